import { InputError } from '../../errors';

/** Version 2 only adds to version 1, so one reader takes both. */
export const FORMAT_VERSION = 2;

/** A project's files, by relative path. */
export type Files = ReadonlyMap<string, Uint8Array>;

export function refuseNewer(version: number, file: string): void {
  if (version <= FORMAT_VERSION) return;
  throw new InputError(
    `is in format version ${version}, from a newer Undercroft; this one reads up to version ${FORMAT_VERSION}. Update Undercroft to open it`,
    file,
  );
}
