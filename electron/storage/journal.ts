// The journal lists the files of a save. Once it exists the save has happened: whatever is still
// staged counts as being in its place, and the next writer puts it there.
import { InputError } from '@shared/errors';
import { isInsidePath, isProjectFile } from '@shared/formats/project/layout';
import { FORMAT_VERSION, refuseNewer } from '@shared/formats/project/version';
import { decodeText, parseJson } from '@shared/formats/text';
import { join } from 'node:path';
import { codeOf, fileError } from './errors';
import { checkPlainFile, readTextBytes, statOf } from './io';

/** Holds the lock, the staged files and the journal. It is gone again after a save. */
export const WORK_FOLDER = '.undercroft-save';
export const JOURNAL_FILE = 'journal.json';

export interface JournalEntry {
  readonly file: string;
  /** The new content's name in the work folder. Null deletes the file. */
  readonly staged: string | null;
  /** The checksum of what the save replaces. Null where there was nothing. */
  readonly replaces: number | null;
}

export function workFolder(dir: string): string {
  const folder = join(dir, WORK_FOLDER);
  if (statOf(folder)?.isDirectory() === false)
    throw new InputError('is a link or a file, where only a folder may be; delete it', folder);
  return folder;
}

/** By any of the spellings that Windows and macOS take for `.git`. */
export function isInGitFolder(path: string): boolean {
  return /(?:^|[\\/])(?:\.git|git~\d)[. ]*(?:[\\/:]|$)/i.test(path);
}

/** Saves keep out of their own folder and of git's, whose hooks are programs. */
export function isSavePath(file: string): boolean {
  return (
    isInsidePath(file) &&
    !isInGitFolder(file) &&
    !/(?:^|[\\/])\.undercroft-save[. ]*(?:[\\/:]|$)/i.test(file)
  );
}

function isEntry(value: unknown): value is JournalEntry {
  const { file, staged, replaces } = (value ?? {}) as Record<string, unknown>;
  if (typeof file !== 'string' || !isSavePath(file)) return false;
  // Any other file, such as an image, can only be added.
  if (!isProjectFile(file) && (staged === null || replaces !== null)) return false;
  const stagedWell = staged === null || (typeof staged === 'string' && /^new-[\w-]+$/.test(staged));
  return stagedWell && (replaces === null || typeof replaces === 'number');
}

export function encodeJournal(entries: readonly JournalEntry[]): Uint8Array {
  return Buffer.from(JSON.stringify({ version: FORMAT_VERSION, entries }));
}

/** Undefined when no save is waiting to be finished. */
export function readJournal(dir: string): JournalEntry[] | undefined {
  const path = join(workFolder(dir), JOURNAL_FILE);
  const stats = statOf(path);
  if (!stats) return undefined;
  checkPlainFile(stats, path);
  let bytes: Uint8Array;
  try {
    bytes = readTextBytes(path, stats.size);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw fileError(path, 'read', error);
  }
  const json = parseJson(decodeText(bytes, path), path) ?? {};
  const { version, entries } = json as Record<string, unknown>;
  if (typeof version === 'number') refuseNewer(version, path);
  if (Array.isArray(entries) && entries.every(isEntry)) return entries;
  throw new InputError(`is not a journal that Undercroft wrote; delete ${WORK_FOLDER}`, path);
}

/** Where an entry's new content waits. Undefined once it has been moved into place. */
export function stagedPath(dir: string, { staged }: JournalEntry): string | undefined {
  if (staged === null) return undefined;
  const path = join(dir, WORK_FOLDER, staged);
  return statOf(path)?.isFile() ? path : undefined;
}
