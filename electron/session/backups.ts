// A backup is a list of a project's files as they were before a save. Each version of a file, or of
// a bundle of records, is kept once and shared by every backup that has it.
import { InputError } from '@shared/errors';
import { readProject, type ReadProject } from '@shared/formats/project/read';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { pauseIfBusy } from '../files/pause';
import { stampOf } from '../files/stamp';
import { writeFileAtomic } from '../storage/atomic';
import { ignoringErrors } from '../storage/errors';
import { isPlainFile, listFolder } from '../storage/io';
import type { LoadedProject } from '../storage/load';
import { sourceOf, type FoundFile } from '../storage/scan';
import { bundleUp, isBundle, unbundle } from './bundles';

const NEWEST_KEPT = 10;
const DAYS_KEPT = 7;
const ALWAYS_KEPT = 2;
const MOST_BYTES = 2 ** 30;

type Manifest = [file: string, copy: string, bytes: number][];

/** The newest few, and the first of each of the last days with any. `times` is newest first. */
function worthKeeping(times: readonly number[]): number[] {
  const firstOfDay = new Map(times.map((time) => [new Date(time).toDateString(), time]));
  const daily = [...firstOfDay.values()].slice(0, DAYS_KEPT);
  return times.filter((time, index) => index < NEWEST_KEPT || daily.includes(time));
}

export class Backups {
  private readonly copies: string;

  constructor(
    private readonly folder: string,
    private readonly mostBytes = MOST_BYTES,
  ) {
    this.copies = join(folder, 'files');
  }

  /** When each was made, newest first. */
  list(): number[] {
    const names = listFolder(this.folder).filter((name) => /^\d+\.json$/.test(name));
    return names.map((name) => parseInt(name)).sort((a, b) => b - a);
  }

  /** Call it under the project's lock, so that the files hold still. */
  async add(loaded: LoadedProject, now = Date.now()): Promise<void> {
    fs.mkdirSync(this.copies, { recursive: true });
    const manifest: Manifest = [];
    const keep = async (entry: Manifest[0], write: (path: string) => unknown): Promise<void> => {
      manifest.push(entry);
      const path = join(this.copies, entry[1]);
      if (fs.existsSync(path)) return;
      await write(`${path}.partial`);
      fs.renameSync(`${path}.partial`, path);
      await pauseIfBusy();
    };

    const { bundles, loose } = bundleUp(loaded);
    for (const [file, records] of bundles) {
      const bytes = Buffer.from(JSON.stringify(records));
      const name = `${createHash('sha1').update(bytes).digest('hex')}.json`;
      await keep([file, name, bytes.length], (to) => fs.writeFileSync(to, bytes));
    }
    for (const [file, { path, stats }] of loose) {
      if (!isPlainFile(stats)) continue;
      const name = `${stampOf(stats)}-${file.replace('/', '-').slice(-100)}`;
      await keep([file, name, stats.size], (to) =>
        stats.size < 2 ** 20
          ? fs.copyFileSync(path, to)
          : fs.promises.copyFile(path, to, fs.constants.COPYFILE_FICLONE),
      );
    }
    const time = Math.max(now, (this.list()[0] ?? 0) + 1);
    await writeFileAtomic(this.manifestPath(time), JSON.stringify(manifest));
    this.rotate();
  }

  read(time: number): ReadProject {
    if (!this.list().includes(time)) throw new InputError('That backup is no longer kept.');
    const [records, loose] = [new Map<string, Uint8Array>(), new Map<string, FoundFile>()];
    for (const [file, copy] of this.manifest(time)) {
      const path = join(this.copies, copy);
      if (!isBundle(file)) loose.set(file, { path, stats: fs.lstatSync(path) });
      else
        for (const record of unbundle(file, fs.readFileSync(path, 'utf8'))) records.set(...record);
    }
    const { read, stream } = sourceOf(loose);
    return readProject({
      files: [...loose.keys(), ...records.keys()],
      read: (file) => records.get(file) ?? read(file),
      stream,
    });
  }

  private rotate(): void {
    const times = this.list();
    const kept = new Set<number>();
    const needed = new Set<string>();
    let bytes = 0;
    for (const time of worthKeeping(times)) {
      ignoringErrors(() => {
        const fresh = this.manifest(time).filter(([, copy]) => !needed.has(copy));
        bytes += fresh.reduce((sum, [, , size]) => sum + size, 0);
        if (kept.size >= ALWAYS_KEPT && bytes > this.mostBytes) return;
        kept.add(time);
        for (const [, copy] of fresh) needed.add(copy);
      });
    }
    for (const time of times) if (!kept.has(time)) fs.unlinkSync(this.manifestPath(time));
    for (const name of listFolder(this.copies))
      if (!needed.has(name)) fs.unlinkSync(join(this.copies, name));
  }

  private manifest(time: number): Manifest {
    return JSON.parse(fs.readFileSync(this.manifestPath(time), 'utf8')) as Manifest;
  }

  private manifestPath(time: number): string {
    return join(this.folder, `${time}.json`);
  }
}
