import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@shared/errors';
import { fold } from '@shared/words';

/** A URL, or a share on another computer, which Windows would sign in to. */
const REMOTE = /^(\/\/|[a-z][a-z0-9+.-]+:\/\/)/i;
const ABSOLUTE = /^([a-z]:)?\//i;

/** Maps that were made on Windows or macOS may spell a name in another letter case. */
function inAnyCase(path: string): string | undefined {
  if (existsSync(path)) return path;
  const folder = dirname(path) === path ? undefined : inAnyCase(dirname(path));
  if (folder === undefined) return undefined;
  try {
    const name = readdirSync(folder).find((entry) => fold(entry) === fold(basename(path)));
    return name && join(folder, name);
  } catch {
    return undefined;
  }
}

/** The file that a map, a tileset or a template refers to. */
export function locate(reference: string, from: string): string {
  const path = reference.replaceAll('\\', '/');
  const quoted = JSON.stringify(reference.slice(0, 300));
  if (REMOTE.test(path)) throw new InputError(`${quoted} is not a file on this computer`, from);
  const beside = (name: string): string | undefined => inAnyCase(resolve(dirname(from), name));
  // An absolute path is often the author's own, with the file sent along beside the map.
  const found =
    path.length > 4096
      ? undefined
      : (beside(path) ?? (ABSOLUTE.test(path) && beside(basename(path))));
  if (!found) throw new InputError(`refers to ${quoted}, which is missing`, from);
  return found;
}
