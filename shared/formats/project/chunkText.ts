// The cells of one chunk, to and from the bytes of one line. These loops run once a cell.
import { InputError } from '../../errors';
import { CHUNK_CELLS, CHUNK_SIZE, type Cells } from '../../world/chunk';
import { KEY_LENGTH, type KeyTable } from './keys';

const SPACE = 0x20;
const STAR = 0x2a;
const COMMA = 0x2c;
const DOT = 0x2e;
const ZERO = 0x30;
const CARET = 0x5e;

const TERRAIN_SYMBOLS = Uint8Array.from('_.#<>', (symbol) => symbol.charCodeAt(0));
const TERRAIN_BY_SYMBOL = new Int8Array(256).fill(-1);
TERRAIN_SYMBOLS.forEach((symbol, terrain) => (TERRAIN_BY_SYMBOL[symbol] = terrain));

/** Room for the longest line: coordinates, and a key and a flip for each cell. */
export const MAX_CHUNK_LINE = 32 + CHUNK_CELLS * (KEY_LENGTH + 2);

/** Bytes, with a view for reading and writing whole keys. */
export interface Block {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

export function blockOf(bytes: Uint8Array): Block {
  return { bytes, view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length) };
}

function quote({ bytes }: Block, start: number, end: number): string {
  return JSON.stringify(String.fromCharCode(...bytes.subarray(start, end)));
}

function wrongCount(): InputError {
  return new InputError(`a chunk must have ${CHUNK_CELLS} cells`);
}

/** Returns where the text ends. */
export function writeTerrain({ bytes }: Block, at: number, cells: Cells): number {
  const symbols = TERRAIN_SYMBOLS;
  for (let row = 0; row < cells.length; row += CHUNK_SIZE) {
    bytes[at++] = SPACE;
    for (let i = row, end = row + CHUNK_SIZE; i < end; i++) bytes[at++] = symbols[cells[i]!]!;
  }
  return at;
}

export function readTerrain(block: Block, at: number, end: number, cells: Uint8Array): void {
  const { bytes } = block;
  const bySymbol = TERRAIN_BY_SYMBOL;
  let count = 0;
  for (; at < end; at++) {
    const terrain = bySymbol[bytes[at]!]!;
    if (terrain >= 0) cells[count++] = terrain;
    else if (bytes[at] !== SPACE)
      throw new InputError(`unknown terrain symbol ${quote(block, at, at + 1)}`);
  }
  if (count !== CHUNK_CELLS) throw wrongCount();
}

/** `words` holds the key of each palette index. Returns where the text ends. */
export function writeTiles(block: Block, at: number, cells: Cells, words: Int32Array): number {
  const { bytes, view } = block;
  const { length } = cells;
  bytes[at++] = SPACE;
  for (let i = 0; i < length;) {
    const cell = cells[i]! | 0;
    let run = 1;
    while (++i < length && (cells[i]! | 0) === cell) run++;
    if (cell < 8) {
      bytes[at++] = DOT;
    } else {
      view.setInt32(at, words[cell >>> 3]!, true);
      at += KEY_LENGTH;
      if (cell & 7) {
        bytes[at++] = CARET;
        bytes[at++] = ZERO + (cell & 7);
      }
    }
    if (run > 1) {
      bytes[at++] = STAR;
      if (run >= 100) bytes[at++] = ZERO + Math.floor(run / 100);
      if (run >= 10) bytes[at++] = ZERO + (Math.floor(run / 10) % 10);
      bytes[at++] = ZERO + (run % 10);
      bytes[at++] = COMMA;
    }
  }
  return at;
}

/** Reads keys for as long as they follow one another, and returns the new count of cells. */
function readKeys(
  view: DataView,
  at: number,
  end: number,
  cells: Uint32Array,
  count: number,
  keys: KeyTable,
): number {
  const last = Math.min(CHUNK_CELLS, count + ((end - at) >> 2));
  for (; count < last; count++, at += KEY_LENGTH) {
    const cell = keys.get(view.getInt32(at, true));
    if (cell === 0) break;
    cells[count] = cell;
  }
  return count;
}

export function readTiles(
  block: Block,
  at: number,
  end: number,
  cells: Uint32Array,
  keys: KeyTable,
): void {
  const { bytes, view } = block;
  let count = 0;
  while (at < end && count <= CHUNK_CELLS) {
    const symbol = bytes[at]!;
    if (symbol === DOT) {
      count++;
      at++;
    } else if (symbol === CARET) {
      const flip = bytes[at + 1]! - ZERO;
      if (!(flip >= 1 && flip <= 7 && cells[count - 1])) throw badSuffix(block, at, end);
      cells[count - 1] = cells[count - 1]! | flip;
      at += 2;
    } else if (symbol === STAR) {
      const start = at++;
      let run = 0;
      while (bytes[at]! >= ZERO && bytes[at]! <= ZERO + 9) run = run * 10 + bytes[at++]! - ZERO;
      if (bytes[at++] !== COMMA || run < 1 || count < 1) throw badSuffix(block, start, end);
      if (count + run - 1 > CHUNK_CELLS) throw wrongCount();
      for (const cell = cells[count - 1]!; run > 1; run--) cells[count++] = cell;
    } else {
      const read = readKeys(view, at, end, cells, count, keys) - count;
      if (read === 0) throw count === CHUNK_CELLS ? wrongCount() : unknownKey(block, at, end);
      count += read;
      at += read * KEY_LENGTH;
    }
  }
  if (count !== CHUNK_CELLS) throw wrongCount();
}

function unknownKey(block: Block, at: number, end: number): InputError {
  return new InputError(`no key line for ${quote(block, at, Math.min(end, at + KEY_LENGTH))}`);
}

function badSuffix(block: Block, at: number, end: number): InputError {
  return new InputError(
    `a flip or a repeat is malformed at ${quote(block, at, Math.min(end, at + 6))}`,
  );
}
