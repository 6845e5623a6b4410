import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import manifest from '../../../package.json' with { type: 'json' };
import { cacheFolder } from '../../launch/cache';

/** Raise this when an entry's form changes, or the bytes that an input gives, between two releases. */
const REVISION = 4;
const MOST_BYTES = 2 ** 30;
const MOST_ENTRIES = 4000;
/** The only files that pruning may remove, since the folder may hold others. */
const ENTRY_NAME = /^[0-9a-f]{40}\.(entry|[0-9a-f-]{36})$/;

export function cacheKey(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha1').update(`${manifest.version} ${REVISION}`);
  for (const part of parts) hash.update(`\0${part.length}\0`).update(part);
  return hash.digest('hex');
}

function checksum(key: string, bytes: Uint8Array): number {
  return crc32(bytes, crc32(key));
}

/** Results of earlier exports. It only ever saves time, so each failure counts as a miss. */
export class ExportCache {
  private readonly writes: Promise<unknown>[] = [];

  constructor(
    private readonly folder = join(cacheFolder(), 'export'),
    private readonly mostBytes = MOST_BYTES,
  ) {}

  async get<T>(key: string): Promise<T | undefined> {
    const path = join(this.folder, `${key}.entry`);
    try {
      const entry = await readFile(path);
      const bytes = entry.subarray(4);
      if (entry.readUInt32LE() !== checksum(key, bytes)) return undefined;
      this.inBackground(utimes(path, new Date(), new Date()));
      return deserialize(bytes) as T;
    } catch {
      return undefined;
    }
  }

  set(key: string, value: unknown): void {
    this.inBackground(this.write(key, serialize(value)));
  }

  delete(key: string): void {
    const path = join(this.folder, `${key}.entry`);
    this.inBackground(Promise.all(this.writes).then(() => rm(path, { force: true })));
  }

  /** Finishes the writes, then drops the least recently used entries beyond the size limit. */
  async close(): Promise<void> {
    await Promise.all(this.writes);
    await this.prune().catch(() => undefined);
  }

  private inBackground(write: Promise<unknown>): void {
    this.writes.push(write.catch(() => undefined));
  }

  private async write(key: string, bytes: Uint8Array): Promise<void> {
    const partial = join(this.folder, `${key}.${randomUUID()}`);
    await mkdir(this.folder, { recursive: true });
    try {
      await writeFile(partial, [
        new Uint8Array(Uint32Array.of(checksum(key, bytes)).buffer),
        bytes,
      ]);
      await rename(partial, join(this.folder, `${key}.entry`));
    } finally {
      await rm(partial, { force: true });
    }
  }

  private async prune(): Promise<void> {
    const names = (await readdir(this.folder)).filter((name) => ENTRY_NAME.test(name));
    const paths = names.map((name) => join(this.folder, name));
    const entries = await Promise.all(
      paths.map(async (path) => ({ path, info: await stat(path) })),
    );
    let kept = 0;
    for (const [index, { path, info }] of entries
      .sort((a, b) => b.info.mtimeMs - a.info.mtimeMs)
      .entries()) {
      kept += info.size;
      if (kept > this.mostBytes || index >= MOST_ENTRIES) await rm(path, { force: true });
    }
  }
}
