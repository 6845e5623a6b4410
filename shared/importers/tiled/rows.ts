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
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  fill(row: Int32Array): void {
    for (let x = this.fillPlain(row, 0); x < row.length; x = this.fillPlain(row, x + 1))
      row[x] = this.next();
  }

  isSpent(): boolean {
    return skipSpaces(this.bytes, this.at) === this.bytes.length;
  }

  /**
   * Nearly every cell is a few digits and a comma. Returns the first column that is not. Digits are read
   * four at a time, since a loop over each would guess wrong at the end of most ids.
   */
  private fillPlain(row: Int32Array, from: number): number {
    const { view } = this;
    const { length } = row;
    // Room for the longest plain cell, so that no read goes past the end.
    const last = view.byteLength - 6;
    let x = from;
    let at = this.at;
    // A module's constants would be loaded and checked at each use: 0x30 is a zero, 44 a comma, 32 a space.
    while (x < length && at < last) {
      const start = view.getUint8(at) === 32 ? at + 1 : at;
      const digits = view.getInt32(start, true) ^ 0x30303030;
      const others = (digits | (digits + 0x06060606)) & 0xf0f0f0f0;
      const count = (32 - Math.clz32(~others & (others - 1))) >> 3;
      if (count === 0 || view.getUint8(start + count) !== 44) break;
      const padded = digits << (32 - 8 * count);
      const pairs = (Math.imul(padded, 10) + (padded >>> 8)) & 0x00ff00ff;
      row[x++] = (pairs & 0xff) * 100 + (pairs >>> 16);
      at = start + count + 1;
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
