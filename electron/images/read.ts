import { inFile, InputError } from '@shared/errors';
import type { Image } from '@shared/image/image';
import type { UnreadImport } from '@shared/importing/importer';
import { END_BYTES } from '@shared/importing/sample';
import { LIMITS } from '@shared/limits';
import { closeSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { fileError } from '../storage/errors';
import { streamOf } from '../storage/io';
import { resolveInside } from '../storage/paths';
import { checkImageHeader, decodeImages } from './decode';

export interface Peeked extends UnreadImport {
  readonly whole: () => Uint8Array;
}

function endsOf(path: string, size: number): Uint8Array {
  const ends = Buffer.alloc(2 * END_BYTES);
  const fd = openSync(path, 'r');
  try {
    readSync(fd, ends, 0, END_BYTES, 0);
    readSync(fd, ends, END_BYTES, END_BYTES, size - END_BYTES);
    return ends;
  } finally {
    closeSync(fd);
  }
}

/** Looks at a file without holding more than its ends. `file` is what errors call it. */
export function peek(path: string, file = path): Peeked {
  const reading = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw fileError(file, 'read', error);
    }
  };
  const info = reading(() => statSync(path));
  if (!info.isFile()) throw new InputError('this is not a file', file);
  const { size } = info;
  if (size > LIMITS.fileBytes)
    throw new InputError(`the file is over the limit of ${LIMITS.fileBytes >> 20} MB`, file);
  const isSmall = size <= 2 * END_BYTES;
  const ends = reading(() => (isSmall ? readFileSync(path) : endsOf(path, size)));
  return {
    path: file,
    size,
    ends,
    stream: () => streamOf(realpathSync(path))(),
    whole: () => (isSmall ? ends : reading(() => readFileSync(path))),
  };
}

/** Reads a whole file, unless it is over the limit or `checkEnds` throws. */
export function readLimited(
  path: string,
  file = path,
  checkEnds?: (ends: Uint8Array) => unknown,
): Uint8Array {
  const { ends, whole } = peek(path, file);
  try {
    checkEnds?.(ends);
  } catch (error) {
    throw inFile(file, error);
  }
  return whole();
}

export function readImageBytes(path: string, file = path): Uint8Array {
  return readLimited(path, file, checkImageHeader);
}

export async function readProjectBytes(dir: string, file: string): Promise<Uint8Array> {
  return readImageBytes(await resolveInside(dir, file), file);
}

/** The pages of a source file, by its path in the project. */
export async function readProjectImage(dir: string, file: string): Promise<Image[]> {
  return decodeImages(await readProjectBytes(dir, file), file);
}
