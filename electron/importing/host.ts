import { getOrCreate } from '@shared/collections';
import { InputError } from '@shared/errors';
import type { Page } from '@shared/image/image';
import type { ImportHost } from '@shared/importing/importer';
import { MissingFile } from '@shared/importing/problem';
import { LIMITS } from '@shared/limits';
import { fold } from '@shared/words';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unzipSync } from 'node:zlib';
import { checkImageHeader, decodeImages } from '../images/decode';
import { readLimited } from '../images/read';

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

/** The disk, for the reading of one file and all that it refers to. */
export class DiskHost implements ImportHost {
  /** These very bytes were decoded, so they are the ones to copy. */
  readonly images = new Map<string, { bytes: Uint8Array; pages: Page[] }>();
  private held = 0;

  constructor(private readonly file: { readonly path: string; readonly bytes: Uint8Array }) {}

  locate(reference: string, from: string): string {
    const path = reference.replaceAll('\\', '/');
    const quoted = JSON.stringify(reference.slice(0, 300));
    if (REMOTE.test(path)) throw new InputError(`${quoted} is not a file on this computer`, from);
    // An absolute path is often the author's own, with the file sent along beside the other.
    const names = path.length > 4096 ? [] : ABSOLUTE.test(path) ? [path, basename(path)] : [path];
    for (const name of names) {
      const found = inAnyCase(resolve(dirname(from), name));
      if (found && statSync(found, { throwIfNoEntry: false })?.isFile()) return found;
    }
    throw new MissingFile(reference, from);
  }

  neighbours(path: string): string[] {
    return readdirSync(dirname(path));
  }

  read(path: string, checkEnds: (ends: Uint8Array) => unknown): Uint8Array {
    return path === this.file.path ? this.file.bytes : readLimited(path, path, checkEnds);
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
}
