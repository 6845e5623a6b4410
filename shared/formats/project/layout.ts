import type { Table } from '../../document/patch';
import type { UnreadFile } from '../../document/project';
import { InputError } from '../../errors';

export const SETTINGS_FILE = 'undercroft.json';

/** Lower case and no device names, so that an id names the same file on every system. */
export const ID_PATTERN = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[0-9a-z][0-9a-z_-]{0,63}$/;

const EXTENSIONS = {
  assets: 'json',
  entities: 'json',
  floors: 'floor',
  maps: 'json',
  stamps: 'json',
};

/** A file that could not be read. The rest of the project is usable, and saves leave it alone. */
export interface DamagedFile extends UnreadFile {
  /** The file, relative to the project folder, with the line and the reason. */
  readonly message: string;
}

export function recordFile(table: Table, id: string): string {
  const file = `${table}/${id}.${EXTENSIONS[table]}`;
  if (ID_PATTERN.test(id)) return file;
  throw new InputError('is not named by an id: lower-case letters, digits, - and _', file);
}

/** The record that a path would hold. Other files, such as images, may share the folders. */
export function recordAt(file: string): { table: Table; id: string } | undefined {
  const parts = /^(\w+)\/([^./][^/]*)\.(\w+)$/.exec(file);
  if (!parts || !Object.hasOwn(EXTENSIONS, parts[1]!)) return undefined;
  const table = parts[1] as Table;
  return EXTENSIONS[table] === parts[3]!.toLowerCase() ? { table, id: parts[2]! } : undefined;
}

export function isProjectFile(file: string): boolean {
  return file === SETTINGS_FILE || recordAt(file) !== undefined;
}

/** Whether a path, as it is written, stays under the folder that it is relative to. */
export function isInsidePath(path: string): boolean {
  return path !== '' && !/^[\\/]|^[a-z]:|\0|(?:^|[\\/])\.\.[. ]*(?:[\\/]|$)/i.test(path);
}
