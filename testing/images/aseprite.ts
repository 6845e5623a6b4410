import { deflateSync } from 'node:zlib';

type Part = Buffer | readonly number[];

const join = (...parts: Part[]): Buffer => Buffer.concat(parts.map((part) => Buffer.from(part)));
const words = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
const dwords = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
const zeros = (count: number): Buffer => Buffer.alloc(count);
const text = (value: string): Buffer => join(words(Buffer.byteLength(value)), Buffer.from(value));

function sized(...parts: Part[]): Buffer {
  const body = join(...parts);
  return join(dwords(body.length + 4), body);
}

export function chunk(type: number, ...parts: Part[]): Buffer {
  return sized(words(type), ...parts);
}

export function layer({
  flags = 1,
  type = 0,
  level = 0,
  blend = 0,
  opacity = 255,
  name = 'L',
} = {}): Buffer {
  const tileset = type === 2 ? dwords(0) : [];
  return chunk(
    0x2004,
    words(flags, type, level, 0, 0, blend),
    [opacity, 0, 0, 0],
    text(name),
    tileset,
  );
}

function celStart(
  index: number,
  type: number,
  { x = 0, y = 0, opacity = 255, z = 0 } = {},
): Buffer {
  return join(words(index, x, y), [opacity], words(type, z), zeros(5));
}

/** One row of `width` pixels. */
export function cel(index: number, width: number, pixels: number[], place = {}): Buffer {
  return chunk(
    0x2005,
    celStart(index, 2, place),
    words(width, 1),
    deflateSync(Buffer.from(pixels)),
  );
}

export function linkedCel(index: number, frame: number): Buffer {
  return chunk(0x2005, celStart(index, 1), words(frame));
}

/** One row of tiles. The top three bits of each flip it: diagonal, y and x. */
export function tilemapCel(index: number, tiles: number[]): Buffer {
  const masks = dwords(0x1fffffff, 0x20000000, 0x40000000, 0x80000000);
  const data = deflateSync(dwords(...tiles));
  return chunk(0x2005, celStart(index, 3), words(tiles.length, 1, 32), masks, zeros(10), data);
}

export function tileset(side: number, count: number, pixels: number[]): Buffer {
  const data = deflateSync(Buffer.from(pixels));
  const start = join(dwords(0, 6, count), words(side, side), zeros(16), text(''));
  return chunk(0x2023, start, dwords(data.length), data);
}

export function palette(colors: number[][]): Buffer {
  const entries = colors.map((color) => join(words(0), color));
  return chunk(0x2019, dwords(colors.length, 0, colors.length - 1), zeros(8), ...entries);
}

export function tags(
  ...list: [name: string, from: number, to: number, direction?: number][]
): Buffer {
  const entries = list.map(([name, from, to, direction = 0]) =>
    join(words(from, to), [direction], zeros(12), text(name)),
  );
  return chunk(0x2018, words(list.length), zeros(8), ...entries);
}

/** A key is a frame, a rectangle and a pivot: seven numbers. */
export function slice(name: string, ...keys: number[][]): Buffer {
  return chunk(0x2022, dwords(keys.length, 2, 0), text(name), dwords(...keys.flat()));
}

/** Each frame is a list of chunks. Frame `n` lasts 100 + 10n milliseconds. */
export function asepriteFile(
  frames: Buffer[][],
  { width = 1, height = 1, depth = 32, flags = 1, transparent = 0 } = {},
): Buffer {
  const header = join(
    words(0xa5e0, frames.length, width, height, depth),
    dwords(flags),
    words(100),
  );
  const bodies = frames.map((chunks, index) =>
    sized(words(0xf1fa, chunks.length, 100 + 10 * index, 0), dwords(chunks.length), ...chunks),
  );
  return sized(header, zeros(8), [transparent], zeros(99), ...bodies);
}
