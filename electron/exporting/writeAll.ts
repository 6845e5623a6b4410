import { mkdirSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@shared/errors';
import { fileError, ignoringErrors } from '../storage/errors';
import { createFile, statOf, syncFolder } from '../storage/io';
import { newOwner } from '../storage/owner';
import { replaceOpenFile } from '../storage/replace';
import type { OutputFile } from './core/exporter';

export function partsOf({ data }: OutputFile): readonly Uint8Array[] {
  if (typeof data === 'string') return [Buffer.from(data)];
  return data instanceof Uint8Array ? [data] : data;
}

async function stage(file: OutputFile, temporary: string): Promise<void> {
  const old = statOf(file.path);
  if (old?.isDirectory()) throw new InputError('cannot be written: it is a folder', file.path);
  mkdirSync(dirname(file.path), { recursive: true });
  await createFile(temporary, () => partsOf(file), old?.isFile() ? old.mode : undefined);
}

/** Files that belong together: none is replaced until all are on the disk under temporary names. */
export async function writeAll(files: readonly OutputFile[], signal?: AbortSignal): Promise<void> {
  const temporaries = files.map(({ path }, index) =>
    join(dirname(path), `.${basename(path).slice(0, 40)}.${index}.${newOwner()}.tmp`),
  );
  const forEach = async (step: typeof stage): Promise<void> => {
    for (const [index, file] of files.entries()) {
      await step(file, temporaries[index]!).catch((error: unknown) => {
        throw fileError(file.path, 'written', error);
      });
    }
  };
  try {
    await forEach(stage);
    signal?.throwIfAborted();
    await forEach(({ path }, temporary) => replaceOpenFile(temporary, path));
  } catch (error) {
    for (const temporary of temporaries) ignoringErrors(() => unlinkSync(temporary));
    throw error;
  }
  for (const folder of new Set(files.map(({ path }) => dirname(path)))) syncFolder(folder);
}
