import { InputError } from '../../errors';
import { pixelsOf, type Image } from '../image';
import { packedSample, rgba } from '../pixel';
import type { PngChunks, PngHeader } from './chunks';

/** Turns `count` pixels at `from` into the image's pixels `to`, `to + step` and so on. */
export type RowWriter = (from: number, count: number, to: number, step: number) => void;

type PixelReader = (row: number, x: number) => number;

function indexedReader(raw: Uint8Array, depth: number, chunks: PngChunks): PixelReader {
  const { palette, transparency } = chunks;
  if (!palette) throw new InputError('the indexed PNG has no palette');
  const colors = new Uint32Array(256).fill(rgba(0, 0, 0));
  for (let i = 0; i < 256 && i * 3 + 2 < palette.length; i++) {
    colors[i] = rgba(palette[i * 3]!, palette[i * 3 + 1]!, palette[i * 3 + 2]!, transparency?.[i]);
  }
  return (row, x) => colors[packedSample(raw, row, x, depth)]!;
}

function sampleReader(raw: Uint8Array, header: PngHeader, key?: Uint8Array): PixelReader {
  const { depth, channels } = header;
  const max = 2 ** depth - 1;
  const sample: PixelReader =
    depth === 16
      ? (row, index) => (raw[row + index * 2]! << 8) | raw[row + index * 2 + 1]!
      : (row, index) => packedSample(raw, row, index, depth);
  const scaled = (value: number): number => Math.round((value * 255) / max);
  const next = channels >= 3 ? 1 : 0;
  // The transparent colour is matched at the file's own depth.
  const [keyRed, keyGreen, keyBlue] = [0, 2 * next, 4 * next].map((at) =>
    key && at + 1 < key.length ? ((key[at]! << 8) | key[at + 1]!) & max : -1,
  );
  return (row, x) => {
    const first = x * channels;
    const red = sample(row, first);
    const green = sample(row, first + next);
    const blue = sample(row, first + 2 * next);
    const keyed = red === keyRed && green === keyGreen && blue === keyBlue;
    const alpha = channels % 2 === 0 ? sample(row, first + channels - 1) : keyed ? 0 : max;
    return rgba(scaled(red), scaled(green), scaled(blue), scaled(alpha));
  };
}

export function rowWriter(
  raw: Uint8Array,
  header: PngHeader,
  chunks: PngChunks,
  image: Image,
): RowWriter {
  const { depth, channels, indexed, interlaced } = header;
  const pixels = pixelsOf(image);
  if (depth === 8 && channels === 4 && !interlaced) {
    return (from, count, to) => image.data.set(raw.subarray(from, from + count * 4), to * 4);
  }
  if (depth === 8 && channels === 3 && !chunks.transparency) {
    return (from, count, to, step) => {
      for (let at = from; at < from + count * 3; at += 3, to += step) {
        pixels[to] = rgba(raw[at]!, raw[at + 1]!, raw[at + 2]!);
      }
    };
  }
  const read = indexed
    ? indexedReader(raw, depth, chunks)
    : sampleReader(raw, header, chunks.transparency);
  return (from, count, to, step) => {
    for (let x = 0; x < count; x++) pixels[to + x * step] = read(from, x);
  };
}
