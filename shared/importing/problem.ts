import type { InputError } from '../errors';

export interface FileProblem {
  readonly file: string;
  readonly message: string;
}

/** An error in another file, such as a map's tileset, keeps that file's name. */
export function problemIn(file: string, error: InputError): FileProblem {
  if (error.file !== undefined && error.file !== file) return { file, message: error.message };
  const { line, reason } = error;
  return { file, message: line === undefined ? reason : `line ${line}: ${reason}` };
}
