import fs from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import { getOrCreate } from '@shared/collections';
import { InputError } from '@shared/errors';
import type { ByteStream } from '@shared/formats/project/lines';
import { pauseIfBusy } from '../files/pause';
import { ignoringErrors, writing } from './errors';
import { checksumOf, createFiles, statOf, syncFolder, type NewFile } from './io';
import {
  encodeJournal,
  isSavePath,
  JOURNAL_FILE,
  readJournal,
  stagedPath,
  workFolder,
  type JournalEntry,
} from './journal';
import { waitForLock, type Lock } from './lock';
import { newOwner } from './owner';
import { replaceFile } from './replace';
import { pathInside } from './paths';

/** New content by relative path. Null deletes the file. */
export type Changes = ReadonlyMap<string, ByteStream | null>;

/** Finds targets, checking each folder once. A target that is a link is never followed. */
export function targetFinder(dir: string): (file: string) => string {
  const folders = new Map<string, string>();
  const refusal = (file: string): Error =>
    new InputError('is no place for a project to write', file);
  return (file) => {
    if (!isSavePath(file)) throw refusal(file);
    const folder = getOrCreate(folders, posix.dirname(file), () => {
      const real = pathInside(dir, posix.dirname(file));
      if (!isSavePath(relative(pathInside(dir, '.'), real) || '.')) throw refusal(file);
      return real;
    });
    return join(folder, basename(file));
  };
}

/** Refuses before the commit point what would fail after it. */
function checkWritable(target: string, exists: boolean, checked: Set<string>): void {
  if (exists) fs.accessSync(target, fs.constants.W_OK);
  let folder = dirname(target);
  if (checked.has(folder)) return;
  checked.add(folder);
  while (!statOf(folder)) folder = dirname(folder);
  fs.accessSync(`${folder}/`, fs.constants.W_OK);
}

async function stage(dir: string, changes: Changes): Promise<JournalEntry[]> {
  const [folder, targetOf, owner] = [workFolder(dir), targetFinder(dir), newOwner()];
  const checked = new Set<string>();
  const entries: JournalEntry[] = [];
  const files: NewFile[] = [];
  for (const [file, content] of changes) {
    const target = join(dir, file);
    await writing(target, () => {
      const real = targetOf(file);
      const old = statOf(real);
      checkWritable(real, old !== undefined, checked);
      const staged = content && `new-${owner}-${entries.length}`;
      entries.push({ file, staged, replaces: old ? checksumOf(real) : null });
      if (staged) files.push({ path: join(folder, staged), content, target, old });
    });
    await pauseIfBusy();
  }
  await createFiles(files);
  return entries;
}

/** Whether another program has changed the file since the journal was written. Its change stands. */
export function isOvertaken(target: string, entry: JournalEntry): boolean {
  return checksumOf(target) !== entry.replaces;
}

async function apply(dir: string, entries: JournalEntry[], interrupted: boolean): Promise<void> {
  const targetOf = targetFinder(dir);
  const folders = new Set<string>();
  for (const entry of entries) {
    await writing(join(dir, entry.file), async () => {
      const [target, staged] = [targetOf(entry.file), stagedPath(dir, entry)];
      if (entry.staged !== null && !staged) return;
      const overtaken = interrupted && isOvertaken(target, entry);
      if (!folders.has(dirname(target))) fs.mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      if (staged) await replaceFile(staged, overtaken ? `${target}.interrupted` : target);
      else if (!overtaken && statOf(target)) fs.unlinkSync(target);
    });
    await pauseIfBusy();
  }
  for (const folder of new Set([dir, ...folders])) syncFolder(folder);
  const journal = join(workFolder(dir), JOURNAL_FILE);
  await writing(journal, () => fs.unlinkSync(journal));
}

function clearStaged(dir: string): void {
  const folder = workFolder(dir);
  for (const name of fs.readdirSync(folder)) {
    if (name.startsWith('new-')) ignoringErrors(() => fs.unlinkSync(join(folder, name)));
  }
}

/** Finishes a save that was cut short after its commit point, or clears away one from before it. */
export async function finishInterrupted({ dir }: Lock): Promise<void> {
  const entries = readJournal(dir);
  if (entries) await apply(dir, entries, true);
  ignoringErrors(() => clearStaged(dir));
}

export async function withLock<T>(dir: string, work: (lock: Lock) => Promise<T>): Promise<T> {
  const lock = await waitForLock(dir);
  try {
    await finishInterrupted(lock);
    return await work(lock);
  } finally {
    lock.release();
  }
}

/** Makes all of the changes or none. `lastCheck` may still call the save off, by throwing. */
export async function commit(lock: Lock, changes: Changes, lastCheck?: () => void): Promise<void> {
  if (changes.size === 0) return;
  const { dir } = lock;
  const folder = workFolder(dir);
  const [draft, journal] = [join(folder, `new-${newOwner()}`), join(folder, JOURNAL_FILE)];
  let entries: JournalEntry[];
  try {
    entries = await stage(dir, changes);
    await createFiles([{ path: draft, content: () => [encodeJournal(entries)], target: journal }]);
    syncFolder(folder);
    lock.verify();
    lastCheck?.();
    await writing(journal, () => replaceFile(draft, journal));
  } catch (error) {
    ignoringErrors(() => {
      lock.verify();
      clearStaged(dir);
    });
    throw error;
  }
  syncFolder(folder);
  syncFolder(dir);
  await apply(dir, entries, false).catch((error: InputError) => {
    const reason = `${error.reason}. The save is recorded, and will be completed when the project is next opened or saved`;
    throw new InputError(reason, error.file);
  });
}
