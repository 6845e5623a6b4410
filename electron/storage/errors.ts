import { InputError, messageOf } from '@shared/errors';

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file is too large for this disk',
  EIO: 'the disk reported an error',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of the path is not a folder',
  EPERM: 'permission denied, or another program is using it',
  EROFS: 'the disk is read-only',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

/** A failed file operation in plain words, such as `a.json: cannot be written: the disk is full`. */
export function fileError(file: string, action: 'read' | 'written', error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`cannot be ${action}: ${REASONS[codeOf(error)] ?? messageOf(error)}`, file);
}

/** Runs a step in the writing of a file, which any failure then names. */
export async function writing<T>(file: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw fileError(file, 'written', error);
  }
}

/** For tidying up, where a failure costs nothing and must not hide the real result. */
export function ignoringErrors(action: () => void): void {
  try {
    action();
  } catch {
    // The next save tidies up what this one left.
  }
}
