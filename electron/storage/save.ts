import type { Project } from '@shared/document/project';
import { InputError } from '@shared/errors';
import { changedFiles } from '@shared/formats/project/diff';
import { isProjectFile } from '@shared/formats/project/layout';
import type { ByteStream } from '@shared/formats/project/lines';
import { FORMAT_VERSION } from '@shared/formats/project/version';
import { projectStreams } from '@shared/formats/project/write';
import { join } from 'node:path';
import { pauseIfBusy } from '../files/pause';
import { commit, targetFinder, type Changes } from './commit';
import { fileError } from './errors';
import { statOf, unlessHeld } from './io';
import type { LoadedProject } from './load';
import type { Lock } from './lock';
import { isSameFile, type FoundFile, type Scan } from './scan';

export interface SaveOptions {
  /** Images and the like, by relative path. */
  readonly newFiles?: ReadonlyMap<string, Uint8Array>;
  /** Also rewrites files whose content is unchanged, where they are not in canonical form. */
  readonly reformat?: boolean;
}

export interface Saved {
  readonly loaded: LoadedProject;
  /** The files that were written or deleted. */
  readonly files: string[];
}

function unlessOnDisk(path: string, content: ByteStream): ByteStream | undefined {
  try {
    return unlessHeld(path, content);
  } catch (error) {
    throw fileError(path, 'read', error);
  }
}

function isSameText(text: Uint8Array, stream: ByteStream): boolean {
  let at = 0;
  for (const piece of stream())
    if (Buffer.compare(piece, text.subarray(at, (at += piece.length))) !== 0) return false;
  return at === text.length;
}

/** Undefined where the file holds the content already. `text` is the file, if it is at hand. */
function changeTo(
  { path }: FoundFile,
  stream: ByteStream,
  text?: Uint8Array,
): ByteStream | undefined {
  if (!text) return unlessOnDisk(path, stream);
  return isSameText(text, stream) ? undefined : stream;
}

/** A file that is already there with the same bytes is left out. None is ever replaced. */
export function additions(dir: string, files: ReadonlyMap<string, Uint8Array>): Changes {
  const targetOf = targetFinder(dir);
  const changes = new Map<string, ByteStream>();
  for (const [file, bytes] of files) {
    if (isProjectFile(file)) throw new InputError('is a name that the project itself uses', file);
    const stats = statOf(targetOf(file));
    if (!stats) changes.set(file, () => [bytes]);
    else if (!stats.isFile() || unlessOnDisk(targetOf(file), () => [bytes]))
      throw new InputError('already exists, and is not replaced', join(dir, file));
  }
  return changes;
}

async function plan(loaded: LoadedProject, project: Project, reformat: boolean): Promise<Changes> {
  const files =
    project === loaded.project ? new Set<string>() : changedFiles(loaded.project, project);
  for (const file of [...(loaded.marked?.files ?? []), ...(loaded.renumbered?.keys() ?? [])])
    files.add(file);
  const damaged = new Set(loaded.damaged.map(({ file }) => file));
  for (const { file, reason, line } of loaded.damaged) {
    if (files.has(file))
      throw new InputError(
        `${reason}. A damaged file is not overwritten; repair it first`,
        file,
        line,
      );
  }
  const isCanonical = !reformat && loaded.version === FORMAT_VERSION;
  const streams = projectStreams(project, isCanonical ? files : undefined);
  const changes = new Map([...files].map((file) => [file, streams.get(file) ?? null]));
  if (isCanonical) return changes;
  for (const file of new Set([...streams.keys(), ...loaded.scan.keys()])) {
    if (damaged.has(file) || changes.has(file)) continue;
    const found = loaded.scan.get(file);
    const stream = streams.get(file);
    const change =
      stream && found ? changeTo(found, stream, loaded.texts?.get(file)) : (stream ?? null);
    if (change !== undefined) changes.set(file, change);
    await pauseIfBusy();
  }
  return changes;
}

function rescan(dir: string, scan: Scan, files: Iterable<string>): Scan {
  const fresh = new Map(scan);
  for (const file of files) {
    const path = join(dir, file);
    const stats = statOf(path);
    if (stats && isProjectFile(file)) fresh.set(file, { path, stats });
    else fresh.delete(file);
  }
  return fresh;
}

/**
 * Writes the files in which `project` differs from what was loaded under this lock, all or nothing.
 * The caller must not change `project` afterwards.
 */
export async function saveProject(
  lock: Lock,
  loaded: LoadedProject,
  project: Project,
  { newFiles = new Map(), reformat = false }: SaveOptions = {},
): Promise<Saved> {
  const { dir } = lock;
  const own = await plan(loaded, project, reformat);
  const changes = new Map([...additions(dir, newFiles), ...own]);
  // Programs such as git know nothing of the lock.
  await commit(lock, changes, () => {
    const now = rescan(dir, new Map(), own.keys());
    const file = [...own.keys()].find((file) => !isSameFile(loaded.scan.get(file), now.get(file)));
    if (file)
      throw new InputError('was changed by another program; nothing was saved', join(dir, file));
  });
  const scan = rescan(dir, loaded.scan, own.keys());
  return {
    loaded: { project, damaged: loaded.damaged, version: FORMAT_VERSION, scan },
    files: [...changes.keys()],
  };
}
