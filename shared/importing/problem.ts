import { InputError } from '../errors';

export interface FileProblem {
  readonly file: string;
  readonly message: string;
  /** The path that it names, if the problem is that no file is there. */
  readonly missing?: string;
}

export class MissingFile extends InputError {
  constructor(
    readonly reference: string,
    from: string,
  ) {
    super(`refers to ${JSON.stringify(reference.slice(0, 300))}, which is missing`, from);
  }
}

/** An error in another file, such as a map's tileset, keeps that file's name. */
export function problemIn(file: string, error: InputError): FileProblem {
  const missing = error instanceof MissingFile && { missing: error.reference };
  if (error.file !== undefined && error.file !== file)
    return { file, message: error.message, ...missing };
  const { line, reason } = error;
  return { file, message: line === undefined ? reason : `line ${line}: ${reason}`, ...missing };
}
