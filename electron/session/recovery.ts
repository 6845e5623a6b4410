// A recovery log holds the edits since the last save, as deltas with a length and a checksum each.
// A crash in the middle of a write costs that one delta.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { getOrCreate } from '@shared/collections';
import type { Delta } from '@shared/document/delta';
import { CHUNK_CELLS } from '@shared/world/chunk';
import { writeFileAtomic } from '../storage/atomic';
import { ignoringErrors } from '../storage/errors';
import { listFolder, statOf } from '../storage/io';
import { isIdReused, newOwner, ownerState } from '../storage/owner';

/** An older Undercroft leaves a log of a newer version alone. */
const EXTENSION = '.v2.log';
const READABLE = /\.v[12]\.log$/;
const HEADER_BYTES = 8;
/** A log is written afresh once it is this much over twice the size that a fresh one would have. */
const SLACK_BYTES = 2 ** 24;

/** `before` holds what the delta replaced, which is the base for a merge. Version 1 logs have none. */
export interface LoggedDelta extends Delta {
  readonly before?: Delta;
}

function frameOf(delta: LoggedDelta): Buffer {
  const body = serialize(delta);
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(body.length, 0);
  header.writeUInt32LE(crc32(body), 4);
  return Buffer.concat([header, body]);
}

function* deltasIn(log: Buffer): Generator<LoggedDelta> {
  for (let at = 0; at + HEADER_BYTES <= log.length;) {
    const [length, checksum] = [log.readUInt32LE(at), log.readUInt32LE(at + 4)];
    const body = log.subarray(at + HEADER_BYTES, (at += HEADER_BYTES + length));
    if (length === 0 || body.length < length || crc32(body) !== checksum) return;
    yield deserialize(body) as LoggedDelta;
  }
}

export class RecoveryLog {
  private readonly path: string;
  private bytes = 0;
  private limit = SLACK_BYTES;
  /** The keys of the chunks that the log holds, by grid. */
  private readonly chunks = new Map<string, Set<number>>();

  /** `unsaved` gives all of the edits since the last save, or nothing where there are none. */
  constructor(
    private readonly folder: string,
    private readonly unsaved: () => LoggedDelta | undefined,
  ) {
    this.path = join(folder, newOwner() + EXTENSION);
  }

  append(delta: LoggedDelta): void {
    if (this.bytes > this.limit) return this.rewrite();
    const frame = frameOf(delta);
    const bytes = this.bytes + frame.length;
    // Half a frame would hide all later ones, so a failure leads to a fresh log next time.
    this.bytes = Infinity;
    fs.mkdirSync(this.folder, { recursive: true });
    fs.appendFileSync(this.path, frame);
    this.bytes = bytes;
    // A fresh log holds each chunk twice: as it is, and as it was.
    this.limit += (delta.before ? 4 : 2) * this.noteChunks(delta);
  }

  rewrite(): void {
    const delta = this.unsaved();
    if (!delta) return this.remove();
    const frame = frameOf(delta);
    this.bytes = Infinity;
    fs.mkdirSync(this.folder, { recursive: true });
    fs.writeFileSync(`${this.path}.new`, frame);
    fs.renameSync(`${this.path}.new`, this.path);
    [this.bytes, this.limit] = [frame.length, 2 * frame.length + SLACK_BYTES];
    this.chunks.clear();
    this.noteChunks(delta);
  }

  remove(): void {
    removeLogs([this.path, `${this.path}.new`]);
    [this.bytes, this.limit] = [0, SLACK_BYTES];
    this.chunks.clear();
  }

  /** Returns the bytes of the chunks that are new to the log, which a fresh log would hold too. */
  private noteChunks({ grids }: Delta): number {
    let added = 0;
    for (const { floorId, plane, keys, cells } of grids) {
      const held = getOrCreate(this.chunks, `${floorId}/${plane}`, () => new Set<number>());
      const before = held.size;
      for (const key of keys) held.add(key);
      added += (held.size - before) * CHUNK_CELLS * cells.BYTES_PER_ELEMENT;
    }
    return added;
  }
}

export interface AbandonedLog {
  readonly path: string;
  readonly time: number;
}

function isAbandoned({ path, time }: AbandonedLog): boolean {
  const owner = basename(path);
  const state = ownerState(owner);
  return state === 'running' ? isIdReused(owner, time) : state !== 'self';
}

/** The logs of editors that are no longer running, oldest first. */
export function abandonedLogs(folder: string): AbandonedLog[] {
  return listFolder(folder)
    .filter((name) => READABLE.test(name))
    .flatMap((name) => {
      // A running editor may remove its log at any moment.
      const info = statOf(join(folder, name));
      return info ? [{ path: join(folder, name), time: info.mtimeMs }] : [];
    })
    .filter(isAbandoned)
    .sort((a, b) => a.time - b.time);
}

export function readLog({ path }: AbandonedLog): LoggedDelta[] {
  return [...deltasIn(fs.readFileSync(path))];
}

/** Leaves only these in an abandoned log, which keeps its time. */
export async function cutLog(
  { path, time }: AbandonedLog,
  deltas: readonly LoggedDelta[],
): Promise<void> {
  await writeFileAtomic(path, Buffer.concat(deltas.map(frameOf)));
  fs.utimesSync(path, time / 1000, time / 1000);
}

export function removeLogs(paths: readonly string[]): void {
  for (const path of paths) ignoringErrors(() => fs.unlinkSync(path));
}
