import { IMPORTERS } from '@shared/importers/list';
import { problemIn, type FileProblem } from '@shared/importing/problem';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { isClutter } from '../files/folderWatcher';
import { fileError } from '../storage/errors';

export interface FoundFile {
  /** Absolute. */
  readonly path: string;
  readonly bytes: number;
  /** The folders below art/ that a copy goes in. */
  readonly folders: readonly string[];
  /** A file that the user named must import. One that was only in a folder may be passed over. */
  readonly named: boolean;
}

export interface Collection {
  readonly files: FoundFile[];
  readonly problems: FileProblem[];
  readonly passedOver: string[];
}

/** In a folder only these are opened, so that backups such as `hero.png~` stay out. */
const SEARCHED = IMPORTERS.flatMap((each) => (each.searchesFolders ? each.extensions : []));

export function problemOf(file: string, error: unknown): FileProblem {
  return problemIn(file, fileError(file, 'read', error));
}

let collator: Intl.Collator | undefined;

/** A collator is slow to make, and an import of one file needs none. */
function byName(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}

/** Lists files, and the art in folders, each once and in a stable order. */
export async function collectFiles(
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<Collection> {
  const found: Collection = { files: [], problems: [], passedOver: [] };
  const seen = new Set<string>();
  const isNew = (path: string): boolean => !seen.has(path) && Boolean(seen.add(path));

  async function visit(path: string, folders: readonly string[], named: boolean): Promise<void> {
    signal?.throwIfAborted();
    const wanted = named || SEARCHED.includes(extname(path).slice(1).toLowerCase());
    try {
      const info = await stat(path);
      if (info.isDirectory()) await visitFolder(path, folders);
      else if (!wanted) found.passedOver.push(path);
      else if (!info.isFile()) found.problems.push({ file: path, message: 'this is not a file' });
      else {
        const real = named ? join(await realpath(dirname(path)), basename(path)) : path;
        if (isNew(real)) found.files.push({ path: real, bytes: info.size, folders, named });
      }
    } catch (error) {
      signal?.throwIfAborted();
      if (wanted) found.problems.push(problemOf(path, error));
      else found.passedOver.push(path);
    }
  }

  async function visitFolder(path: string, folders: readonly string[]): Promise<void> {
    // By its real path, so that a link back to a parent ends.
    const real = await realpath(path);
    if (!isNew(real)) return;
    const names = (await readdir(real)).filter((name) => !isClutter(name)).sort(byName);
    const below = folders.length === 0 && basename(real) === 'art' ? [] : [basename(real)];
    for (const name of names) await visit(join(real, name), [...folders, ...below], false);
  }

  // Many folders have a `1.png`, which says nothing without the folder's name.
  for (const path of paths)
    await visit(
      path,
      /^\d+\.\w+$/.test(basename(path)) ? [basename(dirname(resolve(path)))] : [],
      true,
    );
  return found;
}
