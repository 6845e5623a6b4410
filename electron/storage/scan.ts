import { TABLES } from '@shared/document/patch';
import { InputError } from '@shared/errors';
import { isProjectFile, recordAt, SETTINGS_FILE } from '@shared/formats/project/layout';
import type { FileSource } from '@shared/formats/project/read';
import fs from 'node:fs';
import { basename, join, sep } from 'node:path';
import { haveSameStamp, isSettled, type FileFacts } from '../files/stamp';
import { isOvertaken, targetFinder } from './commit';
import { codeOf, fileError } from './errors';
import { checkPlainFile, readTextBytes, statOf, streamOf } from './io';
import { readJournal, stagedPath } from './journal';

export interface FoundFile {
  readonly path: string;
  readonly stats: FileFacts;
}

/** A project's own files, by relative path, as they stood at one moment. Images are not among them. */
export type Scan = ReadonlyMap<string, FoundFile>;

function namesIn(folder: string): string[] {
  if (statOf(folder)?.isSymbolicLink())
    throw new InputError('is a link, which is not followed', folder);
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
    throw fileError(folder, 'read', error);
  }
}

/**
 * Sees a save that is past its commit point as finished, without writing anything. `entities` names
 * the only ones to look for.
 */
export function scanProject(dir: string, entities?: readonly string[]): Scan {
  const found = new Map<string, FoundFile>();
  const add = (file: string, path: string): void => {
    const stats = statOf(path);
    if (!stats) return;
    const { ino, mode, size, mtimeMs, ctimeMs } = stats;
    found.set(file, { path, stats: { ino, mode, size, mtimeMs, ctimeMs } });
  };
  const pending = readJournal(dir) ?? [];
  const targetOf = targetFinder(dir);
  const removed = new Set<string>();
  // Staged files first: one that is moved meanwhile is then met in its new place.
  for (const entry of pending.filter(({ file }) => isProjectFile(file))) {
    const staged = stagedPath(dir, entry);
    if ((entry.staged !== null && !staged) || isOvertaken(targetOf(entry.file), entry)) continue;
    if (staged) add(entry.file, staged);
    else removed.add(entry.file);
  }
  const addUnlessPending = (file: string, path: string): void => {
    if (!found.has(file) && !removed.has(file)) add(file, path);
  };
  addUnlessPending(SETTINGS_FILE, join(dir, SETTINGS_FILE));
  for (const table of TABLES) {
    const folder = join(dir, table);
    for (const name of (table === 'entities' && entities) || namesIn(folder)) {
      const file = `${table}/${name}`;
      if (recordAt(file)) addUnlessPending(file, folder + sep + name);
    }
  }
  return found;
}

export function isSameFile(a: FoundFile | undefined, b: FoundFile | undefined): boolean {
  return a && b ? haveSameStamp(a.stats, b.stats) : a === b;
}

/** The files that were added, removed or written to between two scans. */
export function touchedFiles(before: Scan, after: Scan): string[] {
  const touched: string[] = [];
  after.forEach((found, file) => isSameFile(before.get(file), found) || touched.push(file));
  if (touched.length > 0 || before.size !== after.size)
    before.forEach((_, file) => after.has(file) || touched.push(file));
  return touched;
}

/**
 * Whether a save of these files can go ahead on an earlier scan. Entities are many, so those that it
 * leaves alone are not looked at: a change to one stays on disk, as if it had come just after the save.
 */
export function isCurrentFor(dir: string, scan: Scan, written: ReadonlySet<string>): boolean {
  const isEntity = (file: string): boolean => file.startsWith('entities/');
  const before = new Map<string, FoundFile>();
  scan.forEach((found, file) => (!isEntity(file) || written.has(file)) && before.set(file, found));
  const entities = [...written].filter(isEntity).map((file) => basename(file));
  return touchedFiles(before, scanProject(dir, entities)).length === 0;
}

/**
 * Saves and git replace files, which shows in the times of their folders. Undefined while a folder
 * has changed so lately that a coarse clock could hide a further change.
 */
export function settledFolders(dir: string): string | undefined {
  const times = ['.', ...TABLES].map((name) => statOf(`${dir}/${name}`)?.mtimeMs ?? 0);
  return times.every((time) => isSettled(time)) ? times.join() : undefined;
}

/** `onFault` hears of files that the system would not read, as against ones that do not parse. */
export function sourceOf(scan: Scan, onFault?: (error: InputError) => void): FileSource {
  const plain = (file: string): FoundFile => {
    const found = scan.get(file)!;
    checkPlainFile(found.stats, file);
    return found;
  };
  const failure = (file: string, error: unknown): InputError => {
    const named = fileError(file, 'read', error);
    if (named !== error) onFault?.(named);
    return named;
  };
  return {
    files: [...scan.keys()],
    read: (file) => {
      const { path, stats } = plain(file);
      try {
        return readTextBytes(path, stats.size);
      } catch (error) {
        throw failure(file, error);
      }
    },
    stream: (file) =>
      function* () {
        const { path, stats } = plain(file);
        try {
          yield* streamOf(path, stats.size)();
        } catch (error) {
          throw failure(file, error);
        }
      },
  };
}
