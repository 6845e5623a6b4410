import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import type { Cursor } from '../cursor';
import { rgba } from '../pixel';
import { DIRECTIONS, type AsepriteFile, type AsepriteFrame, type CelContent } from './model';

type ChunkReader = (cursor: Cursor, file: AsepriteFile, frame: AsepriteFrame) => void;

const LAYER_KINDS = ['image', 'group', 'tilemap'] as const;
const [VISIBLE, BACKGROUND, REFERENCE] = [1, 8, 64];
const [RAW_CEL, LINKED_CEL, COMPRESSED_CEL, TILEMAP_CEL] = [0, 1, 2, 3];

function readText(cursor: Cursor): string {
  return new TextDecoder().decode(cursor.take(cursor.u16()));
}

const readLayer: ChunkReader = (cursor, file) => {
  const [flags, type, level] = [cursor.u16(), cursor.u16(), cursor.u16()];
  cursor.skip(4);
  const [blendMode, opacity] = [cursor.u16(), cursor.u8()];
  cursor.skip(3);
  const name = readText(cursor);
  const kind = LAYER_KINDS[type];
  if (!kind) throw new InputError(`layer "${name}" is of the unknown type ${type}`);
  if (level > LIMITS.nesting) throw new InputError(`groups nest more than ${LIMITS.nesting} deep`);
  file.layers.push({
    name,
    kind,
    visible: (flags & (VISIBLE | REFERENCE)) === VISIBLE,
    background: (flags & BACKGROUND) !== 0,
    level,
    blendMode,
    opacity: file.hasLayerOpacity ? opacity : 255,
    tileset: kind === 'tilemap' ? cursor.u32() : undefined,
  });
};

function readContent(cursor: Cursor, type: number): CelContent {
  const [width, height] = [cursor.u16(), cursor.u16()];
  if (type === RAW_CEL || type === COMPRESSED_CEL) {
    return { width, height, data: cursor.take(), compressed: type === COMPRESSED_CEL };
  }
  if (type !== TILEMAP_CEL) throw new InputError(`a cel is of the unknown type ${type}`);
  const bytes = cursor.u16() / 8;
  if (![1, 2, 4].includes(bytes)) throw new InputError(`a tilemap has ${bytes * 8} bits a tile`);
  const [id, flipX, flipY, diagonal] = [cursor.u32(), cursor.u32(), cursor.u32(), cursor.u32()];
  cursor.skip(10);
  const tiles = { bytes, id, flipX, flipY, diagonal };
  return { width, height, data: cursor.take(), compressed: true, tiles };
}

const readCel: ChunkReader = (cursor, file, frame) => {
  const [layer, x, y, opacity] = [cursor.u16(), cursor.i16(), cursor.i16(), cursor.u8()];
  const [type, zIndex] = [cursor.u16(), cursor.i16()];
  cursor.skip(5);
  const content =
    type === LINKED_CEL
      ? file.frames[cursor.u16()]?.cels.get(layer)?.content
      : readContent(cursor, type);
  if (!content) throw new InputError('a cel is linked to one that is not there');
  frame.cels.set(layer, { x, y, opacity, zIndex, content });
};

const readPalette: ChunkReader = (cursor, _file, frame) => {
  cursor.skip(4);
  const [first, last] = [cursor.u32(), cursor.u32()];
  cursor.skip(8);
  frame.palette = frame.palette.slice();
  for (let index = first; index <= Math.min(last, 255); index++) {
    const named = cursor.u16() & 1;
    frame.palette[index] = rgba(cursor.u8(), cursor.u8(), cursor.u8(), cursor.u8());
    if (named) readText(cursor);
  }
};

function oldPaletteReader(max: number): ChunkReader {
  return (cursor, _file, frame) => {
    const channel = (): number => Math.min(255, Math.round((cursor.u8() * 255) / max));
    frame.palette = frame.palette.slice();
    for (let packets = cursor.u16(), index = 0; packets > 0; packets--) {
      index += cursor.u8();
      for (let count = cursor.u8() || 256; count > 0; count--) {
        frame.palette[index++] = rgba(channel(), channel(), channel());
      }
    }
  };
}

const readTags: ChunkReader = (cursor, file) => {
  const count = cursor.u16();
  cursor.skip(8);
  for (let index = 0; index < count; index++) {
    const [from, to] = [cursor.u16(), cursor.u16()];
    const direction = DIRECTIONS[cursor.u8()] ?? 'forward';
    const repeat = cursor.u16();
    cursor.skip(10);
    file.tags.push({ name: readText(cursor), from, to, direction, repeat });
  }
};

const readSlice: ChunkReader = (cursor, file) => {
  const [count, flags] = [cursor.u32(), cursor.u32()];
  cursor.skip(4);
  const name = readText(cursor);
  const keys = [];
  while (keys.length < count) {
    const frame = cursor.u32();
    const bounds = { x: cursor.i32(), y: cursor.i32(), width: cursor.u32(), height: cursor.u32() };
    if (flags & 1) cursor.skip(16); // The centre of a nine-patch.
    keys.push({
      frame,
      bounds,
      pivot: flags & 2 ? { x: cursor.i32(), y: cursor.i32() } : undefined,
    });
  }
  file.slices.push({ name, keys });
};

const readTileset: ChunkReader = (cursor, file) => {
  const [id, flags, count] = [cursor.u32(), cursor.u32(), cursor.u32()];
  const [width, height] = [cursor.u16(), cursor.u16()];
  cursor.skip(16);
  readText(cursor);
  if (flags & 1) cursor.skip(8); // A link to another file.
  const compressed = flags & 2 ? cursor.take(cursor.u32()) : undefined;
  file.tilesets.set(id, { width, height, count, zeroIsEmpty: (flags & 4) !== 0, compressed });
};

export const PALETTE_CHUNK = 0x2019;
export const OLD_PALETTE_CHUNKS = [0x0004, 0x0011];

/** Chunks of any other type have no bearing on the pixels, the animations or the pivots. */
export const CHUNK_READERS = new Map<number, ChunkReader>([
  [0x0004, oldPaletteReader(255)],
  [0x0011, oldPaletteReader(63)],
  [0x2004, readLayer],
  [0x2005, readCel],
  [0x2018, readTags],
  [PALETTE_CHUNK, readPalette],
  [0x2022, readSlice],
  [0x2023, readTileset],
]);
