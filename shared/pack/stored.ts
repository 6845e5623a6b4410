import { deflateSync, Inflate } from 'fflate';
import { compareText } from '../collections';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { crc32 } from './crc32';
import { deflateWords } from './deflate';
import type { Stored } from './format';

/** DEFLATE cannot shrink anything more than this many times. */
const GREATEST_RATIO = 1032;
/** Input goes in by pieces, so that a stream that lies about its size is stopped early. */
const PIECE = 2 ** 16;

/** A block's deflated bytes, ready to write. */
export interface Encoded extends Omit<Stored, 'size'> {
  readonly data: Uint8Array;
}

/** Sorted keys make the bytes independent of the order of edits. */
export function withSortedKeys<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys) as T;
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, item]) => [key, withSortedKeys(item)])) as T;
}

export function encodeJson(value: unknown): Encoded {
  const raw = new TextEncoder().encode(JSON.stringify(value));
  const data = deflateSync(raw, { level: 3 });
  return { data, rawSize: raw.length, crc: crc32(data) };
}

/** For bytes that would hardly shrink. */
export function encodeAsIs(raw: Uint8Array): Encoded {
  const data = deflateSync(raw, { level: 0 });
  return { data, rawSize: raw.length, crc: crc32(data) };
}

export function encodeWords(raw: Uint8Array, stride?: number): Encoded {
  const data = deflateWords(raw, stride);
  return { data, rawSize: raw.length, crc: crc32(data) };
}

/** Checks and inflates a block or the index. */
export function inflateStored(data: Uint8Array, { rawSize, crc }: Stored): Uint8Array {
  if (crc32(data) !== crc) throw new InputError('wrong checksum');
  if (rawSize > Math.min(LIMITS.inflatedBytes, data.length * GREATEST_RATIO)) {
    throw new InputError(`a size of ${rawSize} bytes is over the limit`);
  }
  const raw = new Uint8Array(rawSize);
  let filled = 0;
  const inflater = new Inflate((piece) => {
    if (filled + piece.length > rawSize) throw new InputError('longer than its stated size');
    raw.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < data.length; at += PIECE) {
    inflater.push(data.subarray(at, at + PIECE), at + PIECE >= data.length);
  }
  if (filled < rawSize) throw new InputError('shorter than its stated size');
  return raw;
}
