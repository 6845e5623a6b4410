import { GENERATED_NOTICE } from '@shared/pack/constants';
import { withSortedKeys } from '@shared/pack/stored';
import { existsSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import * as z from 'zod/mini';
import { readNotes } from '../storage/io';
import type { OutputFile } from './file';
import { leftoversIn } from './writeAll';

export const RECORD_FILE = '.undercroft-export.json';
const schema = z.object({ crc32: z.record(z.string(), z.number()) });

/**
 * The checksums of what was written to a folder. It lies in that folder, so it holds for a copy and
 * for a teammate's clone. It only ever permits a write: no path is taken from it.
 */
export class OutputRecord {
  private readonly path: string;
  private readonly earlier: readonly Map<string, number>[];

  constructor(private readonly folder: string) {
    this.path = join(folder, RECORD_FILE);
    // An export that was killed among its renames has its record still under a temporary name.
    const unfinished = leftoversIn(folder).filter((path) =>
      basename(path).startsWith(`.${RECORD_FILE}.`),
    );
    this.earlier = [this.path, ...unfinished].map(
      (path) => new Map(Object.entries(readNotes(path, schema)?.crc32 ?? {})),
    );
  }

  checksumsOf(path: string): number[] {
    return this.earlier.flatMap((sums) => sums.get(this.nameOf(path)) ?? []);
  }

  /** The record once these are written, by path. Earlier files stay in it while they last. */
  with(written: ReadonlyMap<string, number>): OutputFile {
    const sums = new Map(
      this.earlier
        .flatMap((each) => [...each])
        .filter(([name]) => existsSync(join(this.folder, name))),
    );
    for (const [path, sum] of written) sums.set(this.nameOf(path), sum);
    const crc32 = withSortedKeys(Object.fromEntries(sums));
    const text = JSON.stringify({ generator: GENERATED_NOTICE, crc32 }, undefined, 2);
    return { path: this.path, data: `${text}\n` };
  }

  private nameOf(path: string): string {
    return relative(this.folder, path).replaceAll(sep, '/');
  }
}
