import { readFileSync, statSync } from 'node:fs';
import { InputError } from '@shared/errors';
import type { Image } from '@shared/image/image';
import { LIMITS } from '@shared/limits';
import { fileError } from '../storage/errors';
import { resolveInside } from '../storage/paths';
import { decodeImages } from './decode';

/** Reads a whole file, unless it is over the limit. `file` is what errors call it. */
export function readLimited(path: string, file = path): Uint8Array {
  try {
    const info = statSync(path);
    if (!info.isFile()) throw new InputError('this is not a file', file);
    if (info.size > LIMITS.fileBytes) {
      throw new InputError(`the file is over the limit of ${LIMITS.fileBytes >> 20} MB`, file);
    }
    return readFileSync(path);
  } catch (error) {
    throw fileError(file, 'read', error);
  }
}

export async function readProjectBytes(dir: string, file: string): Promise<Uint8Array> {
  return readLimited(await resolveInside(dir, file), file);
}

/** The pages of a source file, by its path in the project. */
export async function readProjectImage(dir: string, file: string): Promise<Image[]> {
  return decodeImages(await readProjectBytes(dir, file), file);
}
