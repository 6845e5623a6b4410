/** A problem in something that the user supplied. Shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    readonly file?: string,
    readonly line?: number,
  ) {
    const place = line === undefined ? file : `${file}:${line}`;
    super(file === undefined ? reason : `${place}: ${reason}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives an error the name of the file that was being read, unless it has one. */
export function inFile(file: string, error: unknown): InputError {
  if (error instanceof InputError && error.file !== undefined) return error;
  return new InputError(messageOf(error), file);
}
