import type { Encoded } from '@shared/pack/stored';
import type { ExportCache } from '../core/cache';

const PREFIX = 12;

/** Each block is its size, raw size and checksum, then its bytes. */
export function rememberBlocks(cache: ExportCache, key: string, blocks: readonly Encoded[]): void {
  const parts = blocks.flatMap(({ data, rawSize, crc }) => [
    new Uint8Array(Uint32Array.of(data.length, rawSize, crc).buffer),
    data,
  ]);
  cache.set(key, Buffer.concat(parts));
}

export async function recallBlocks(
  cache: ExportCache,
  key: string,
): Promise<Encoded[] | undefined> {
  const bytes = await cache.get(key);
  if (!bytes) return undefined;
  const blocks: Encoded[] = [];
  for (let at = 0; at < bytes.length; at += PREFIX + bytes.readUInt32LE(at)) {
    blocks.push({
      data: bytes.subarray(at + PREFIX, at + PREFIX + bytes.readUInt32LE(at)),
      rawSize: bytes.readUInt32LE(at + 4),
      crc: bytes.readUInt32LE(at + 8),
    });
  }
  return blocks;
}
