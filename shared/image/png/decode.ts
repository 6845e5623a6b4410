import type { Inflate } from '../cursor';
import { createImage, type Image } from '../image';
import { readPngChunks, readPngHeader, type Crc32, type PngHeader } from './chunks';
import { unfilter } from './filters';
import { rowWriter } from './rows';

/** The first pixel of each pass, and the steps across and down. */
const WHOLE = [[0, 0, 1, 1]] as const;
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

interface Pass {
  readonly first: number;
  readonly across: number;
  readonly down: number;
  readonly columns: number;
  readonly rows: number;
  readonly stride: number;
}

function passesOf({ width, height, depth, channels, interlaced }: PngHeader): Pass[] {
  return (interlaced ? ADAM7 : WHOLE)
    .map(([x, y, across, down]) => {
      const columns = Math.ceil((width - x) / across);
      const rows = Math.ceil((height - y) / down);
      const stride = 1 + Math.ceil((columns * channels * depth) / 8);
      return { first: y * width + x, across, down, columns, rows, stride };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
}

export function decodePng(bytes: Uint8Array, inflate: Inflate, crc32: Crc32): Image {
  const header = readPngHeader(bytes);
  const chunks = readPngChunks(bytes, crc32);
  const passes = passesOf(header);
  const size = passes.reduce((sum, { rows, stride }) => sum + rows * stride, 0);
  const raw = inflate(chunks.compressed, size);
  const image = createImage(header.width, header.height);
  const write = rowWriter(raw, header, chunks, image);
  const pixelBytes = Math.ceil((header.channels * header.depth) / 8);
  let offset = 0;
  for (const { first, across, down, columns, rows, stride } of passes) {
    unfilter(raw.subarray(offset, offset + rows * stride), stride, pixelBytes);
    for (let row = 0; row < rows; row++, offset += stride) {
      write(offset + 1, columns, first + row * down * header.width, across);
    }
  }
  return image;
}
