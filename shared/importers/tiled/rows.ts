// The encodings of a layer's cells.

import { InputError, messageOf } from '../../errors';
import { CONFLICT_REASON } from '../../formats/text';
import type { ImportHost } from '../../importing/importer';
import type { Node } from '../../importing/node';
import { holds, isDigit, skipSpaces } from './bytes';
import { unpackZstd } from './zstd';

const LARGEST_GID = 0xffffffff;

const COMMA = 44;
const ZERO = 48;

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
    const { length } = row;
    // Room for the longest plain cell, so that no read goes past the end.
    const last = bytes.length - 12;
    let x = from;
    let at = this.at;
    // A module's constants would be loaded and checked at each use: 32 is a space, 44 a comma, 48 a zero.
    while (x < length && at < last) {
      const start = bytes[at] === 32 ? at + 1 : at;
      let gid = bytes[start]! - 48;
      if (gid >>> 0 > 9) break;
      let next = start + 1;
      let digit = bytes[next]! - 48;
      for (; digit >>> 0 <= 9 && next - start < 9; digit = bytes[++next]! - 48)
        gid = (Math.imul(gid, 10) + digit) | 0;
      if (digit !== 44 - 48) break;
      row[x++] = gid;
      at = next + 1;
    }
    this.at = at;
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
