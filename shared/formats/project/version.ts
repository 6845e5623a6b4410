import { InputError } from '../../errors';

/** A project's files, by relative path, as one version of the format has them. */
export type Files = ReadonlyMap<string, Uint8Array>;
export type Migration = (files: Files) => Files;

/** The first entry turns version 1 into version 2, and so on. Add one with each new version. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function refuseNewer(version: number, file: string): void {
  if (version <= FORMAT_VERSION) return;
  throw new InputError(
    `is in format version ${version}, from a newer Undercroft; this one reads up to version ${FORMAT_VERSION}. Update Undercroft to open it`,
    file,
  );
}

export function migrate(files: Files, version: number, migrations = MIGRATIONS): Files {
  return migrations.slice(version - 1).reduce((older, step) => step(older), files);
}
