import { InputError } from '../../errors';
import type { Size } from '../../math/geometry';
import { Cursor } from '../cursor';
import { checkImageSize } from '../image';
import { CHUNK_READERS, OLD_PALETTE_CHUNKS, PALETTE_CHUNK } from './chunks';
import type { AsepriteFile, AsepriteFrame } from './model';

const HEADER_BYTES = 128;
const FRAME_MAGIC = 0xf1fa;

/** Frames and chunks both start with their own length. */
function takeSized(cursor: Cursor): Cursor {
  return new Cursor(cursor.take(cursor.u32() - 4));
}

function readHeader(cursor: Cursor): { file: AsepriteFile; frameCount: number; speed: number } {
  const header = new Cursor(cursor.take(HEADER_BYTES), 6);
  const [frameCount, width, height] = [header.u16(), header.u16(), header.u16()];
  const [depth, flags, speed] = [header.u16(), header.u32(), header.u16()];
  header.skip(8);
  if (frameCount === 0) throw new InputError('the sprite has no frames');
  checkImageSize(width, height, frameCount);
  if (![8, 16, 32].includes(depth)) throw new InputError(`the sprite has ${depth} bits a pixel`);
  const file: AsepriteFile = {
    width,
    height,
    pixelBytes: depth / 8,
    transparentIndex: header.u8(),
    hasLayerOpacity: (flags & 1) !== 0,
    composesGroups: (flags & 2) !== 0,
    layers: [],
    frames: [],
    tilesets: new Map(),
    tags: [],
    slices: [],
  };
  return { file, frameCount, speed };
}

export function readAsepriteHeader(bytes: Uint8Array): Size {
  return readHeader(new Cursor(bytes)).file;
}

/** Reads the structure and leaves the pixels compressed. */
export function parseAseprite(bytes: Uint8Array): AsepriteFile {
  const cursor = new Cursor(bytes);
  const { file, frameCount, speed } = readHeader(cursor);
  while (file.frames.length < frameCount) readFrame(takeSized(cursor), file, speed);
  return file;
}

function readFrame(cursor: Cursor, file: AsepriteFile, speed: number): void {
  if (cursor.u16() !== FRAME_MAGIC) {
    throw new InputError(`frame ${file.frames.length + 1} is damaged`);
  }
  const [oldCount, duration] = [cursor.u16(), cursor.u16()];
  cursor.skip(2);
  const palette = file.frames.at(-1)?.palette ?? new Uint32Array(256);
  const frame: AsepriteFrame = { duration: duration || speed, cels: new Map(), palette };
  file.frames.push(frame);
  let hasPalette = false;
  for (let count = cursor.u32() || oldCount; count > 0; count--) {
    const chunk = takeSized(cursor);
    const type = chunk.u16();
    // An old palette that follows the new one repeats it, without alpha.
    if (hasPalette && OLD_PALETTE_CHUNKS.includes(type)) continue;
    hasPalette ||= type === PALETTE_CHUNK;
    CHUNK_READERS.get(type)?.(chunk, file, frame);
  }
}
