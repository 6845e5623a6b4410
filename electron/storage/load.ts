import { getOrCreate } from '@shared/collections';
import { InputError } from '@shared/errors';
import { SETTINGS_FILE } from '@shared/formats/project/layout';
import {
  readProject,
  type EarlierReading,
  type FileSource,
  type ReadProject,
} from '@shared/formats/project/read';
import type { Files } from '@shared/formats/project/version';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { finishInterrupted } from './commit';
import { statOf } from './io';
import { readJournal, WORK_FOLDER } from './journal';
import { tryLock, type Lock } from './lock';
import type { Marked } from './marked';
import { isSameFile, scanProject, settledFolders, sourceOf, touchedFiles, type Scan } from './scan';

export type { DamagedFile } from '@shared/formats/project/layout';

const RETRY_MS = 30_000;

/** A project as it is on disk. */
export interface LoadedProject extends ReadProject {
  readonly scan: Scan;
  /** The JSON files as they were read. Only `loadLocked` gives them. */
  readonly texts?: Files;
  /** Only `readMarked` gives it. The project then has this branch's side of the marked files. */
  readonly marked?: Marked;
}

type Reader = (
  dir: string,
  source: FileSource,
  earlier?: EarlierReading,
) => Omit<LoadedProject, 'scan'>;

const readPlain: Reader = (_, source, earlier) => readProject(source, earlier);

/** A project is named by its folder, or by the `undercroft.json` in it. */
export function projectFolderOf(path: string): string {
  return basename(path).toLowerCase() === SETTINGS_FILE ? dirname(path) : path;
}

/** The first of some paths that names a project, as its folder. */
export function projectAmong(paths: readonly string[]): string | undefined {
  const isProject = (dir: string): boolean =>
    [SETTINGS_FILE, WORK_FOLDER].some((name) => existsSync(join(dir, name)));
  return paths.map(projectFolderOf).find(isProject);
}

export function notAProject(dir: string): InputError {
  if (!statOf(dir)) return new InputError('no such folder', dir);
  return new InputError(`is not an Undercroft project: it has no ${SETTINGS_FILE}`, dir);
}

/** Readers need not finish an interrupted save, but git and other tools see it whole only then. */
async function tidyIfAble(dir: string): Promise<void> {
  if (!readJournal(dir)) return;
  let lock: Lock | undefined;
  try {
    lock = tryLock(dir);
    if (lock) await finishInterrupted(lock);
  } catch {
    // The folder is read-only, say. The scan reads through the journal.
  } finally {
    lock?.release();
  }
}

function reusing(earlier: LoadedProject, scan: Scan): EarlierReading {
  const damaged = new Set([
    ...earlier.damaged.map(({ file }) => file),
    ...(earlier.marked?.files ?? []),
    ...(earlier.renumbered?.keys() ?? []),
  ]);
  return {
    project: earlier.project,
    unchanged: (file) => !damaged.has(file) && isSameFile(earlier.scan.get(file), scan.get(file)),
  };
}

function readScan(
  dir: string,
  scan: Scan,
  earlier?: LoadedProject,
  source = sourceOf(scan),
  read = readPlain,
): LoadedProject {
  if (!scan.has(SETTINGS_FILE)) throw notAProject(dir);
  try {
    return { ...read(dir, source, earlier && reusing(earlier, scan)), scan };
  } catch (error) {
    if (!(error instanceof InputError) || error.file !== SETTINGS_FILE) throw error;
    throw new InputError(error.reason, join(dir, SETTINGS_FILE), error.line);
  }
}

/**
 * The lock keeps other writers out, so one reading is enough. A file that the system will not read
 * is an error here: it may be sound, and an edit made without it would be a wrong one.
 */
export function loadLocked({ dir }: Lock): LoadedProject {
  const scan = scanProject(dir);
  const faults: InputError[] = [];
  const source = sourceOf(scan, (fault) => faults.push(fault));
  const texts = new Map<string, Uint8Array>();
  const read = (file: string): Uint8Array => getOrCreate(texts, file, () => source.read(file));
  const loaded = readScan(dir, scan, undefined, { ...source, read });
  if (faults[0]) throw faults[0];
  return { ...loaded, texts };
}

/**
 * Reads a project without a lock, and reads again if a file changed meanwhile, so the result is
 * never a mix of two saves. With `earlier`, only the files that have changed since are parsed.
 */
export async function loadProject(
  dir: string,
  earlier?: LoadedProject,
  read?: Reader,
): Promise<LoadedProject> {
  await tidyIfAble(dir);
  for (const deadline = Date.now() + RETRY_MS; Date.now() < deadline; await setTimeout(10)) {
    const folders = settledFolders(dir);
    const scan = scanProject(dir);
    if (earlier?.damaged.length === 0 && touchedFiles(earlier.scan, scan).length === 0)
      return earlier;
    const isSteady = (): boolean => touchedFiles(scan, scanProject(dir)).length === 0;
    try {
      const loaded = readScan(dir, scan, earlier, undefined, read);
      const undisturbed = loaded.damaged.length === 0 && folders && folders === settledFolders(dir);
      if (undisturbed || isSteady()) return loaded;
    } catch (error) {
      if (isSteady()) throw error;
    }
  }
  throw new InputError('keeps changing while it is being read; try again later', dir);
}
