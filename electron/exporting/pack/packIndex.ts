import { crc32 } from 'node:zlib';
import { Deflate } from 'fflate';
import { getOrCreate } from '@shared/collections';
import type { PackIndex } from '@shared/pack/format';
import type { Encoded } from '@shared/pack/stored';
import { cacheKey } from '../core/cache';
import type { ExportJob } from '../core/exporter';

const ASSETS_A_PIECE = 256;
const EMPTY_FINAL_BLOCK = Uint8Array.of(0x03, 0x00);

/** The index's JSON, cut where a change to a few assets leaves the other pieces as they were. */
function* textPieces({ assets, blocks, ...rest }: PackIndex): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"assets":[`;
  for (let at = 0; at < assets.length; at += ASSETS_A_PIECE) {
    yield (at > 0 ? ',' : '') + JSON.stringify(assets.slice(at, at + ASSETS_A_PIECE)).slice(1, -1);
  }
  yield `],"blocks":${JSON.stringify(blocks)}}`;
}

/** Blocks that are not final and that end on a byte, so that others can follow. */
function deflatePiece(text: Uint8Array): Buffer {
  const parts: Uint8Array[] = [];
  const deflater = new Deflate({ level: 3, mem: 4 }, (part) => void parts.push(part));
  deflater.push(text);
  deflater.flush(true);
  return Buffer.concat(parts);
}

/** One DEFLATE stream, of which only the pieces that the last export lacked are compressed anew. */
export async function encodeIndex(job: ExportJob, index: PackIndex): Promise<Encoded> {
  const entry = cacheKey('index', job.dir);
  const known = new Map(await job.cache.getJson<[string, string][]>(entry));
  const pieces: [string, string][] = [];
  let rawSize = 0;
  for (const text of textPieces(index)) {
    const raw = Buffer.from(text);
    const key = cacheKey(raw);
    pieces.push([key, getOrCreate(known, key, () => deflatePiece(raw).toString('base64'))]);
    rawSize += raw.length;
    await job.workers.breathe();
  }
  job.cache.setJson(entry, pieces);
  const data = Buffer.concat([
    ...pieces.map(([, piece]) => Buffer.from(piece, 'base64')),
    EMPTY_FINAL_BLOCK,
  ]);
  return { data, rawSize, crc: crc32(data) };
}
