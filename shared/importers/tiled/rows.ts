// The encodings of a layer's cells.

import { InputError, messageOf } from '../../errors';
import { CONFLICT_REASON } from '../../formats/text';
import type { ImportHost } from '../../importing/importer';
import type { Node } from '../../importing/node';
import { holds, isDigit, skipSpaces } from './bytes';
import { unpackZstd } from './zstd';

const LARGEST_GID = 0xffffffff;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
const NINE = 57;

/** Gives global tile ids, a row at a time. */
export interface Rows {
  fill(row: Int32Array): void;
  isSpent(): boolean;
}

function tooFew(): InputError {
  return new InputError('there are fewer cells than its size says');
}

class CsvRows implements Rows {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  fill(row: Int32Array): void {
    for (let x = this.fillPlain(row, 0); x < row.length; x = this.fillPlain(row, x + 1))
      row[x] = this.next();
  }

  isSpent(): boolean {
    return skipSpaces(this.bytes, this.at) === this.bytes.length;
  }

  /** Nearly every cell is a few digits and a comma. Returns the first column that is not. */
  private fillPlain(row: Int32Array, from: number): number {
    const { bytes } = this;
    const end = bytes.length;
    let x = from;
    let start = this.at;
    let gid = 0;
    for (let at = start; at < end && x < row.length; at++) {
      const byte = bytes[at]!;
      if (byte >= ZERO && byte <= NINE) gid = (Math.imul(gid, 10) + byte - ZERO) | 0;
      else if (byte === COMMA && at > start && at - start < 10) {
        row[x++] = gid;
        gid = 0;
        start = at + 1;
      } else if (byte === SPACE && at === start) start++;
      else break;
    }
    this.at = start;
    return x;
  }

  private next(): number {
    const { bytes } = this;
    const start = skipSpaces(bytes, this.at);
    let at = start;
    let gid = 0;
    while (isDigit(bytes[at])) gid = gid * 10 + bytes[at++]! - ZERO;
    if (at === start || gid > LARGEST_GID) throw this.faultAt(start);
    // Scripts that make maps may write whole numbers as 1.0.
    if (holds(bytes, at, '.0') && !isDigit(bytes[at + 2])) at += 2;
    at = skipSpaces(bytes, at);
    this.at = bytes[at] === COMMA ? at + 1 : at;
    return gid;
  }

  private faultAt(at: number): InputError {
    if (at === this.bytes.length) return tooFew();
    if (holds(this.bytes, at, '<<<<<<<')) return new InputError(CONFLICT_REASON);
    const text = new TextDecoder().decode(this.bytes.subarray(at, at + 16));
    return new InputError(`${JSON.stringify(text.split(/[,\s]/)[0])} is not a tile id`);
  }
}

function listRows(count: number, gidAt: (index: number) => unknown): Rows {
  let at = 0;
  return {
    fill(row) {
      if (at + row.length > count) throw tooFew();
      for (let x = 0; x < row.length; x++) {
        const gid = gidAt(at++);
        if (typeof gid !== 'number' || gid >>> 0 !== gid)
          throw new InputError(`cell ${at} does not hold a tile id`);
        row[x] = gid;
      }
    },
    isSpent: () => at === count,
  };
}

function unpack(data: Uint8Array, compression: string, size: number, host: ImportHost): Uint8Array {
  if (compression === '') return data;
  if (!['zlib', 'gzip', 'zstd'].includes(compression))
    throw new InputError(`the compression "${compression}" is not known`);
  try {
    return compression === 'zstd' ? unpackZstd(data, size) : host.inflate(data, size);
  } catch (error) {
    throw new InputError(`the ${compression} data is damaged (${messageOf(error)})`);
  }
}

/** `data` belongs to the layer or to one of its chunks, and should hold `count` cells. */
export function openRows(layer: Node, data: unknown, count: number, host: ImportHost): Rows {
  if (Array.isArray(data)) return listRows(data.length, (index) => data[index]);
  const text = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  if (!(text instanceof Uint8Array)) throw new InputError('its data is not a list of cells');
  const encoding = layer.text('encoding') || 'csv';
  if (encoding === 'csv') return new CsvRows(text);
  if (encoding !== 'base64') throw new InputError(`the encoding "${encoding}" is not known`);
  const bytes = unpack(host.fromBase64(text), layer.text('compression'), count * 4, host);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return listRows(bytes.length / 4, (index) => view.getUint32(index * 4, true));
}
