import { compareText, getOrCreate, groupBy } from '@shared/collections';
import { InputError } from '@shared/errors';
import type { Page } from '@shared/image/image';
import type { ImportHost } from '@shared/importing/importer';
import { MissingFile } from '@shared/importing/problem';
import { LIMITS } from '@shared/limits';
import { fold } from '@shared/words';
import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { unzipSync } from 'node:zlib';
import { isClutter } from '../files/folderWatcher';
import { checkImageHeader, decodeImages } from '../images/decode';
import { readLimited } from '../images/read';
import { soundHeaderOf } from '../images/sound';

/** A URL, or a share on another computer, which Windows would sign in to. */
const REMOTE = /^(\/\/|[a-z][a-z0-9+.-]+:\/\/)/i;
const ABSOLUTE = /^([a-z]:)?\//i;

/** Files that were made on Windows or macOS may spell a name in another letter case. */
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

/** Folders that may hold a map's art, beside its own or those above it. */
const ART_FOLDER = /tile|im(age|g)|art|asset|gfx|graphic|sprite|texture|template|res(ource)?s?$/i;
const FOLDERS_UP = 2;
const FOLDERS_DOWN = 3;
const MOST_LISTED = 20_000;

/** Where the user has pointed, for files that have moved. */
export interface Leads {
  readonly folders?: readonly string[];
  /** By the path that a map gives. */
  readonly files?: ReadonlyMap<string, string>;
}

function isFile(path: string | undefined): path is string {
  return path !== undefined && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? false);
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
  } catch {
    return [];
  }
}

/** The files in some folders and under them, by name, the nearest first. */
function filesUnder(roots: readonly string[]): Map<string, string[]> {
  const files: string[] = [];
  const queue = new Map(roots.map((root) => [root, 0]));
  for (const [folder, depth] of queue) {
    if (files.length + queue.size > MOST_LISTED) break;
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) files.push(path);
      else if (depth < FOLDERS_DOWN && !queue.has(path)) queue.set(path, depth + 1);
    }
  }
  return groupBy(files, (path) => fold(basename(path)));
}

function foldersAbove(folder: string): string[] {
  return Array.from({ length: FOLDERS_UP }, (_, up) => resolve(folder, '../'.repeat(up + 1)));
}

/** The disk, for the reading of one file and all that it refers to. */
export class DiskHost implements ImportHost {
  /** These very bytes were decoded, so they are the ones to copy. */
  readonly images = new Map<string, { bytes: Uint8Array; pages: Page[] }>();
  /** The other files that were read, such as tilesets. */
  readonly opened = new Set<string>();
  /** Where each file that had moved was found, by the path that named it. */
  readonly moved = new Map<string, string>();
  private readonly nearby = new Map<string, Map<string, string[]>>();
  private held = 0;

  constructor(
    private readonly file: { readonly path: string; readonly bytes: Uint8Array },
    private readonly leads: Leads = {},
  ) {}

  locate(reference: string, from: string): string {
    const path = reference.replaceAll('\\', '/');
    const quoted = JSON.stringify(reference.slice(0, 300));
    if (REMOTE.test(path)) throw new InputError(`${quoted} is not a file on this computer`, from);
    // An absolute path is often the author's own, with the file sent along beside the other.
    const names = path.length > 4096 ? [] : ABSOLUTE.test(path) ? [path, basename(path)] : [path];
    for (const name of names) {
      const found = inAnyCase(resolve(dirname(from), name));
      if (isFile(found)) return found;
    }
    const found = this.leads.files?.get(reference) ?? (names[0] && this.lookAround(path, from));
    if (!isFile(found)) throw new MissingFile(reference, from);
    this.moved.set(reference, found);
    return found;
  }

  namesIn(folder: string, from: string): string[] {
    return entriesOf(resolve(dirname(from), folder))
      .map(({ name }) => name)
      .sort(compareText);
  }

  read(path: string, checkEnds: (ends: Uint8Array) => unknown): Uint8Array {
    if (path === this.file.path) return this.file.bytes;
    this.opened.add(path);
    return readLimited(path, path, checkEnds);
  }

  pages(path: string): Page[] {
    return getOrCreate(this.images, path, () => {
      if (this.held > LIMITS.inflatedBytes) {
        const limit = `${LIMITS.inflatedBytes >> 20} MB`;
        throw new InputError(`its images are over the limit of ${limit}`, this.file.path);
      }
      const bytes = this.read(path, checkImageHeader);
      const pages = decodeImages(bytes, path);
      this.held += bytes.length + pages.length * pages[0]!.data.length;
      return { bytes, pages };
    }).pages;
  }

  async soundLength(): Promise<number> {
    const { path, bytes } = this.file;
    const { seconds } = await soundHeaderOf(bytes);
    this.images.set(path, { bytes, pages: [] });
    return seconds;
  }

  fromBase64({ buffer, byteOffset, length }: Uint8Array): Uint8Array {
    return Buffer.from(Buffer.from(buffer, byteOffset, length).toString('latin1'), 'base64');
  }

  inflate(data: Uint8Array, most: number): Uint8Array {
    try {
      return unzipSync(data, { chunkSize: most + 64, maxOutputLength: Math.max(1, most) });
    } catch (error) {
      throw error instanceof RangeError ? new Error('more cells than its size says') : error;
    }
  }

  /** Of the files of that name, the one whose path ends most like it. */
  private lookAround(path: string, from: string): string | undefined {
    const [folder, parts] = [dirname(from), path.split('/').reverse()];
    const files = getOrCreate(this.nearby, folder, () => {
      const beside = foldersAbove(folder).flatMap((above) =>
        entriesOf(above).flatMap(({ name }) => (ART_FOLDER.test(name) ? join(above, name) : [])),
      );
      return filesUnder([
        ...(this.leads.folders ?? []),
        folder,
        dirname(this.file.path),
        ...beside,
      ]);
    });
    const likeness = (file: string): number =>
      file
        .split(sep)
        .reverse()
        .findIndex((name, at) => fold(name) !== fold(parts[at] ?? '/'));
    const above = foldersAbove(folder).map((each) => join(each, parts[0]!));
    return [...(files.get(fold(parts[0]!)) ?? []), ...above]
      .filter(isFile)
      .sort((a, b) => likeness(b) - likeness(a))[0];
  }
}
