import { InputError } from '@shared/errors';
import { isInsidePath } from '@shared/formats/project/layout';
import fs from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { codeOf, fileError } from './errors';
import { statOf } from './io';
import { isInGitFolder, readJournal, stagedPath } from './journal';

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

/**
 * macOS may store a name's accents apart where git, a zip or a teammate's disk has them joined. So a
 * name that is not there stands for the one that differs only in that.
 */
function spelledAsOnDisk(dir: string, file: string): string {
  const asWritten = resolve(dir, file);
  if (file.normalize('NFC') === file.normalize('NFD') || fs.existsSync(asWritten)) return asWritten;
  return file.split('/').reduce((folder, name) => {
    const paths = [name, name.normalize('NFC'), name.normalize('NFD')].map((each) =>
      join(folder, each),
    );
    return paths.find((path) => fs.existsSync(path)) ?? paths[0]!;
  }, resolve(dir));
}

/** The real path of a file in a folder, whether or not the file exists. */
export function pathInside(dir: string, relativePath: string): string {
  if (!isInsidePath(relativePath))
    throw new InputError('the path leads outside the project folder', relativePath);
  let root, path;
  try {
    root = realPathOf(resolve(dir));
    path = realPathOf(spelledAsOnDisk(dir, relativePath.replaceAll('\\', '/')));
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

/** The same for every path to one file or folder. Undefined where there is none. */
export function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = fs.statSync(path, { bigint: true });
    // Some network drives number no file.
    return ino === 0n ? fs.realpathSync.native(path) : `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

export function refuseGitFolder(path: string): void {
  if (isInGitFolder(resolve(path)) || isInGitFolder(realPathOf(resolve(path)) ?? ''))
    throw new InputError("is in git's own folder, .git; choose another place", path);
}
