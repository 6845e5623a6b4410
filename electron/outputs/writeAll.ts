import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ignoringErrors, writing } from '../storage/errors';
import { createFiles, holds, statOf, syncFolder, type NewFile } from '../storage/io';
import { newOwner, ownerState } from '../storage/owner';
import { replaceOpenFile } from '../storage/replace';
import { byteLengthOf, partsOf, type OutputFile } from './file';

const TEMPORARY = /^\..+\.([0-9a-z]+-\d+-\d+-[0-9a-z]+)\.tmp(?:\.old)?$/;

/** The temporary files in a folder whose writer was killed. */
export function leftoversIn(folder: string): string[] {
  let names: string[] = [];
  ignoringErrors(() => (names = fs.readdirSync(folder)));
  return names.flatMap((name) => {
    const owner = TEMPORARY.exec(name)?.[1];
    return owner && ownerState(owner) === 'ended' ? join(folder, name) : [];
  });
}

function isThere(file: OutputFile): boolean {
  const old = statOf(file.path);
  let same = false;
  if (old?.isFile() && old.size === byteLengthOf(file))
    ignoringErrors(() => (same = holds(file.path, () => partsOf(file))));
  return same;
}

/**
 * Files that belong together: none is replaced until all are on the disk under temporary names. One
 * that would not change is left alone, since engines and bundlers reload whatever is written.
 */
export async function writeAll(all: readonly OutputFile[], signal?: AbortSignal): Promise<void> {
  const folders = new Set(all.map(({ path }) => dirname(path)));
  const files = all.filter((file) => !isThere(file));
  const staged = files.map((file, index): NewFile => {
    const target = file.path;
    const name = `.${basename(target).slice(0, 40)}.${index}.${newOwner()}.tmp`;
    const path = join(dirname(target), name);
    return { path, content: () => partsOf(file), target, old: statOf(target) };
  });
  try {
    for (const { target } of staged)
      await writing(target, () => fs.mkdirSync(dirname(target), { recursive: true }));
    await createFiles(staged);
    signal?.throwIfAborted();
    for (const { path, target } of staged)
      await writing(target, () => replaceOpenFile(path, target));
  } catch (error) {
    for (const { path } of staged) ignoringErrors(() => fs.unlinkSync(path));
    throw error;
  }
  for (const folder of folders) {
    for (const leftover of leftoversIn(folder)) ignoringErrors(() => fs.unlinkSync(leftover));
    syncFolder(folder);
  }
}
