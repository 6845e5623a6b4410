import { InputError } from '@shared/errors';
import { isInsidePath } from '@shared/formats/project/layout';
import fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { codeOf, fileError } from './errors';
import { statOf } from './io';
import { readJournal, stagedPath } from './journal';

/** Holds `assets/` and `dist/`. This module lies two folders down, as source and when bundled. */
export const PACKAGE_ROOT = resolve(dirname(fileURLToPath(import.meta.url)), '../..');

/** Follows the links in as much of the path as exists. A link to nothing gives undefined. */
export function realPathOf(path: string): string | undefined {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error)) || dirname(path) === path) throw error;
    const parent = statOf(path)?.isSymbolicLink() ? undefined : realPathOf(dirname(path));
    return parent && join(parent, basename(path));
  }
}

/** The real path of a file in a folder, whether or not the file exists. */
export function pathInside(dir: string, relativePath: string): string {
  if (!isInsidePath(relativePath))
    throw new InputError('the path leads outside the project folder', relativePath);
  let root, path;
  try {
    root = realPathOf(resolve(dir));
    path = realPathOf(resolve(dir, relativePath.replaceAll('\\', '/')));
  } catch (error) {
    throw fileError(relativePath, 'read', error);
  }
  if (root && path && (path + sep).startsWith(join(root, sep))) return path;
  throw new InputError('a link leads outside the project folder', relativePath);
}

/**
 * Where to find a file that a project names. Refuses paths and links that leave the folder. The
 * file need not exist; one that an interrupted save has yet to move into place is found too.
 */
export async function resolveInside(dir: string, relativePath: string): Promise<string> {
  const path = pathInside(dir, relativePath);
  if (statOf(path)) return path;
  const entry = readJournal(dir)?.find(({ file }) => file === relativePath);
  return (entry && stagedPath(dir, entry)) ?? path;
}
