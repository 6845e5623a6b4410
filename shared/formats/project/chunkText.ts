// The cells of one chunk, to and from the bytes of one line. These loops run once a cell.
import { InputError } from '../../errors';
import { CHUNK_CELLS, CHUNK_SIZE, type Cells } from '../../world/chunk';
import { KEY_LENGTH, keyWord, type KeyTable } from './keys';

const SPACE = 0x20;
const STAR = 0x2a;
const COMMA = 0x2c;
const DOT = 0x2e;
const ZERO = 0x30;
const CARET = 0x5e;

/** By value, whatever the project's table says, so that a change there rewrites no floor. */
const TERRAIN_SYMBOLS = Uint8Array.from(
  '_.#<>~O!*]^[v}A{VX' +
    'abcdefghijklmnopqrstuwxyzBCDEFGHIJKLMNPQRSTUWYZ0123456789"$%&\'()+,-/:;=@\\`|',
  (symbol) => symbol.charCodeAt(0),
);
const TERRAIN_BY_SYMBOL = new Int8Array(256).fill(-1);
TERRAIN_SYMBOLS.forEach((symbol, terrain) => (TERRAIN_BY_SYMBOL[symbol] = terrain));

/** Room for the longest line: coordinates, and a key and a flip for each cell. */
export const MAX_CHUNK_LINE = 32 + CHUNK_CELLS * (KEY_LENGTH + 2);

/** Bytes, with a view for reading and writing whole keys. */
export interface Block {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

/** Always a plain array: a loop that meets one of Node's buffers too has to be compiled again. */
export function blockOf({ buffer, byteOffset, length }: Uint8Array): Block {
  return {
    bytes: new Uint8Array(buffer, byteOffset, length),
    view: new DataView(buffer, byteOffset, length),
  };
}

function quote({ bytes }: Block, start: number, end: number): string {
  return JSON.stringify(String.fromCharCode(...bytes.subarray(start, end)));
}

function wrongCount(): InputError {
  return new InputError(`a chunk must have ${CHUNK_CELLS} cells`);
}

/** Returns where the text ends. */
export function writeWhole({ bytes }: Block, at: number, value: number): number {
  const text = String(value);
  for (let i = 0; i < text.length; i++) bytes[at++] = text.charCodeAt(i);
  return at;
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

/** Returns whether any cell is not void. */
export function readTerrain(block: Block, at: number, end: number, cells: Uint8Array): boolean {
  const { bytes } = block;
  const bySymbol = TERRAIN_BY_SYMBOL;
  let count = 0;
  let any = 0;
  for (; at < end; at++) {
    const terrain = bySymbol[bytes[at]!]!;
    if (terrain >= 0) any |= cells[count++] = terrain;
    else if (bytes[at] !== SPACE)
      throw new InputError(`unknown terrain symbol ${quote(block, at, at + 1)}`);
  }
  if (count !== CHUNK_CELLS) throw wrongCount();
  return any !== 0;
}

/** Whether a block has the same text at two places, which is at least a word long. */
export function isRepeated(
  { view }: Block,
  first: number,
  second: number,
  length: number,
): boolean {
  const last = length - 4;
  for (let i = 0; i < last; i += 4)
    if (view.getInt32(first + i, true) !== view.getInt32(second + i, true)) return false;
  return view.getInt32(first + last, true) === view.getInt32(second + last, true);
}

/** By the length of a run: its digits and its comma, as one word. */
const RUN_WORDS = Int32Array.from({ length: CHUNK_CELLS + 1 }, (_, run) => keyWord(`${run},`));

/** `words` holds the key of each palette index but the empty one, whose cell is a dot. Returns where the text ends. */
export function writeTiles(block: Block, at: number, cells: Cells, words: Int32Array): number {
  const { bytes, view } = block;
  const { length } = cells;
  bytes[at++] = SPACE;
  for (let i = 0; i < length;) {
    const cell = cells[i]! | 0;
    let run = 1;
    while (++i < length && (cells[i]! | 0) === cell) run++;
    // Branches that a full layer never takes would have this compiled again for the next layer.
    view.setInt32(at, words[cell >>> 3]! || 0x2e, true);
    at += cell < 8 ? 1 : 4;
    if (cell > 8 && cell & 7) {
      bytes[at++] = CARET;
      bytes[at++] = ZERO + (cell & 7);
    }
    if (run > 1) {
      bytes[at] = STAR;
      view.setInt32(at + 1, RUN_WORDS[run]!, true);
      at += 3 + +(run >= 10) + +(run >= 100);
    }
  }
  return at;
}

/** `cells` must be empty. Returns whether any has a tile. */
export function readTiles(
  block: Block,
  at: number,
  end: number,
  cells: Uint32Array,
  keys: KeyTable,
): boolean {
  const { bytes, view } = block;
  const { slots, multiplier, shift } = keys;
  const lastWord = bytes.length - KEY_LENGTH;
  const { length } = cells;
  let count = 0;
  let cell = 0;
  let any = 0;
  while (at < end && count <= length) {
    const word = view.getInt32(at < lastWord ? at : lastWord, true);
    // Nearly every key is in its first slot, and is read here without a call.
    const slot = (Math.imul(word, multiplier) >>> shift) << 1;
    if (slots[slot] === word && word !== 0) {
      cells[count++] = any = cell = slots[slot + 1]!;
      at += 4;
      continue;
    }
    const symbol = bytes[at]!;
    if (symbol === STAR) {
      const start = at++;
      let run = 0;
      while (bytes[at]! >= ZERO && bytes[at]! <= ZERO + 9) run = run * 10 + bytes[at++]! - ZERO;
      if (bytes[at++] !== COMMA || run < 1 || count < 1) throw badSuffix(block, start, end);
      const stop = count + run - 1;
      if (stop > length) throw wrongCount();
      while (count < stop) cells[count++] = cell;
    } else if (symbol === CARET) {
      const flip = bytes[at + 1]! - ZERO;
      if (!(flip >= 1 && flip <= 7 && cell !== 0)) throw badSuffix(block, at, end);
      cells[count - 1] = cell |= flip;
      at += 2;
    } else {
      const isKey = symbol !== DOT;
      cell = isKey ? keys.cellOf(word) || keys.cellOfKey(keyAt(block, at, end)) : 0;
      any |= cells[count++] = cell;
      at += isKey ? KEY_LENGTH : 1;
    }
  }
  if (count !== CHUNK_CELLS || at !== end) throw wrongCount();
  return any !== 0;
}

function keyAt({ bytes }: Block, at: number, end: number): string {
  const key = String.fromCharCode(...bytes.subarray(at, Math.min(end, at + KEY_LENGTH)));
  if (/^[0-9A-Za-z]{4}$/.test(key)) return key;
  throw new InputError(`expected a key, not ${JSON.stringify(key)}`);
}

function badSuffix(block: Block, at: number, end: number): InputError {
  return new InputError(
    `a flip or a repeat is malformed at ${quote(block, at, Math.min(end, at + 6))}`,
  );
}
