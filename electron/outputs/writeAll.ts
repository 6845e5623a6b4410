import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError, ignoringErrors } from '../storage/errors';
import { createFile, holds, inParallel, statOf, syncFolder } from '../storage/io';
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

async function stage(file: OutputFile, temporary: string): Promise<void> {
  const old = statOf(file.path);
  fs.mkdirSync(dirname(file.path), { recursive: true });
  await createFile(temporary, () => partsOf(file), old?.isFile() ? old.mode : undefined);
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
  const temporaries = files.map(({ path }, index) =>
    join(dirname(path), `.${basename(path).slice(0, 40)}.${index}.${newOwner()}.tmp`),
  );
  const naming = (path: string, step: Promise<void>): Promise<void> =>
    step.catch((error: unknown) => {
      throw fileError(path, 'written', error);
    });
  try {
    await inParallel(files, (file, index) => naming(file.path, stage(file, temporaries[index]!)));
    signal?.throwIfAborted();
    for (const [index, { path }] of files.entries())
      await naming(path, replaceOpenFile(temporaries[index]!, path));
  } catch (error) {
    for (const temporary of temporaries) ignoringErrors(() => fs.unlinkSync(temporary));
    throw error;
  }
  for (const folder of folders) {
    for (const leftover of leftoversIn(folder)) ignoringErrors(() => fs.unlinkSync(leftover));
    syncFolder(folder);
  }
}
