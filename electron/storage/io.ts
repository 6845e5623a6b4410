// Small files go much faster through synchronous calls than through a promise each. Long runs of
// such calls pause now and then, so that the editor's main process keeps answering.
import fs from 'node:fs';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import type { ZodMiniType } from 'zod/mini';
import { InputError } from '@shared/errors';
import type { ByteStream } from '@shared/formats/project/lines';
import { checkTextSize } from '@shared/formats/text';
import { pauseIfBusy } from '../files/pause';
import type { FileFacts } from '../files/stamp';
import { codeOf, fileError, ignoringErrors, writing } from './errors';

const BLOCK_BYTES = 2 ** 18;
const MOST_OPEN_FILES = 512;
/** Neither follows a link nor waits on a pipe. Windows has neither flag. */
const READ_FLAGS =
  fs.constants.O_RDONLY | (fs.constants.O_NOFOLLOW ?? 0) | (fs.constants.O_NONBLOCK ?? 0);

/** Describes the entry itself, never what a link points to. */
export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw fileError(path, 'read', error);
  }
}

/** For the editor's own notes, which it can do without: any fault gives undefined. */
export function readNotes<T>(path: string, schema: Pick<ZodMiniType<T>, 'parse'>): T | undefined {
  try {
    return schema.parse(JSON.parse(fs.readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return fs.existsSync(path) && statOf(path)?.isDirectory() === true;
}

/** Nothing, where the folder has not been made yet. */
export function listFolder(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

export function isPlainFile({ mode }: FileFacts): boolean {
  return (mode & fs.constants.S_IFMT) === fs.constants.S_IFREG;
}

export function checkPlainFile(stats: FileFacts, file: string): void {
  if (isPlainFile(stats)) return;
  const isLink = (stats.mode & fs.constants.S_IFMT) === fs.constants.S_IFLNK;
  throw new InputError(
    isLink ? 'is a link, which is not followed' : 'is not an ordinary file',
    file,
  );
}

export function readTextBytes(path: string, size: number): Buffer {
  checkTextSize(size, path);
  const bytes = Buffer.allocUnsafe(size);
  const fd = fs.openSync(path, READ_FLAGS);
  try {
    return bytes.subarray(0, readFully(fd, bytes));
  } finally {
    fs.closeSync(fd);
  }
}

function readFully(fd: number, into: Uint8Array): number {
  let filled = 0;
  for (let read = 1; read > 0 && filled < into.length; filled += read)
    read = fs.readSync(fd, into, filled, into.length - filled, null);
  return filled;
}

/** `size` only sets how much is read at a time. */
export function streamOf(path: string, size = BLOCK_BYTES): ByteStream {
  return function* () {
    const block = Buffer.allocUnsafe(Math.min(size + 1, BLOCK_BYTES));
    const fd = fs.openSync(path, READ_FLAGS);
    try {
      for (let read = block.length; read === block.length;)
        yield block.subarray(0, (read = readFully(fd, block)));
    } finally {
      fs.closeSync(fd);
    }
  };
}

/**
 * Undefined if an ordinary file holds exactly these bytes. Otherwise the same bytes, to be read once:
 * as far as the two agree they come from the file, so that none is made twice or kept.
 */
export function unlessHeld(path: string, content: ByteStream): ByteStream | undefined {
  const pieces = content()[Symbol.iterator]();
  let next = pieces.next();
  let agreed = 0;
  const fd = fs.openSync(path, READ_FLAGS);
  try {
    let held = Buffer.allocUnsafe(1);
    for (; !next.done; agreed += next.value.length, next = pieces.next()) {
      const { length } = next.value;
      if (held.length < length) held = Buffer.allocUnsafe(2 * length);
      const part = held.subarray(0, length);
      if (readFully(fd, part) < length || !part.equals(next.value)) break;
    }
    if (next.done && readFully(fd, held.subarray(0, 1)) === 0) return undefined;
  } finally {
    fs.closeSync(fd);
  }
  return function* () {
    for (const piece of streamOf(path, agreed)()) {
      yield piece.subarray(0, agreed);
      if ((agreed -= piece.length) <= 0) break;
    }
    for (; !next.done; next = pieces.next()) yield next.value;
  };
}

export function holds(path: string, content: ByteStream): boolean {
  return !unlessHeld(path, content);
}

/** Null where there is no such file, and -1 for anything but an ordinary one. */
export function checksumOf(path: string): number | null {
  const stats = statOf(path);
  if (!stats?.isFile()) return stats ? -1 : null;
  let sum = 0;
  for (const piece of streamOf(path, stats.size)()) if (piece.length > 0) sum = crc32(piece, sum);
  return sum;
}

export interface NewFile {
  /** Nothing may be there yet. */
  readonly path: string;
  readonly content: ByteStream;
  /** The file that it is to become, which an error names. */
  readonly target: string;
  /** What is there now, whose permissions it takes. */
  readonly old?: fs.Stats;
}

async function fill(fd: number, { content, old }: NewFile): Promise<void> {
  if (old?.isFile()) ignoringErrors(() => fs.fchmodSync(fd, old.mode & 0o777));
  for (const piece of content()) {
    for (let at = 0; at < piece.length;) at += fs.writeSync(fd, piece, at);
    await pauseIfBusy();
  }
}

/**
 * Makes files, and waits until they are on the disk. Each is flushed while the next are written. A batch
 * is opened first: a flush holds up the making of other files in its folder.
 */
export async function createFiles(files: readonly NewFile[]): Promise<void> {
  const flush = promisify(fs.fsync);
  for (let start = 0; start < files.length; start += MOST_OPEN_FILES) {
    const open = new Map<number, NewFile>();
    const flushes: Promise<unknown>[] = [];
    try {
      for (const file of files.slice(start, start + MOST_OPEN_FILES))
        await writing(file.target, () => open.set(fs.openSync(file.path, 'wx'), file));
      for (const [fd, file] of open) {
        await writing(file.target, () => fill(fd, file));
        flushes.push(flush(fd).catch((error) => fileError(file.target, 'written', error)));
      }
    } finally {
      await Promise.all(flushes);
      for (const [fd, { target }] of open) await writing(target, () => fs.closeSync(fd));
    }
    for (const fault of await Promise.all(flushes)) if (fault instanceof Error) throw fault;
  }
}

/** Puts a folder's renames on the disk. Windows and some network drives cannot, and need not. */
export function syncFolder(path: string): void {
  ignoringErrors(() => {
    const fd = fs.openSync(path, 'r');
    try {
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
  });
}
