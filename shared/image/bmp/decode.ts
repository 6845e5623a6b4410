import { Cursor, cutShort } from '../cursor';
import { createImage, pixelsOf, type Image } from '../image';
import { packedSample, rgba } from '../pixel';
import { readBmpHeader, rowStart, type BmpHeader } from './header';

type PixelReader = (row: number, x: number) => number;

const END_OF_ROW = 0;
const END_OF_IMAGE = 1;
const MOVE = 2;

/** Decodes RLE4, RLE8 and OS/2's RLE24. Pixels that the runs jump over stay transparent. */
function decodeRuns(header: BmpHeader, cursor: Cursor): Image {
  const { width, height, bits, palette } = header;
  const image = createImage(width, height);
  const pixels = pixelsOf(image);
  let [x, row] = [0, 0];

  const put = (data: Uint8Array, count: number, period: number): void => {
    const start = rowStart(header, row);
    for (let i = 0; i < count && x < width; i++) {
      const at = i % period;
      pixels[start + x++] =
        bits === 24
          ? rgba(data[at * 3 + 2]!, data[at * 3 + 1]!, data[at * 3]!)
          : palette[packedSample(data, 0, at, bits)]!;
    }
  };

  // Some writers stop at the last pixel, with no mark for the end.
  while (row < height && !(row === height - 1 && x >= width)) {
    const count = cursor.u8();
    if (count > 0) {
      put(cursor.take(Math.ceil(bits / 8)), count, bits === 4 ? 2 : 1);
      continue;
    }
    const code = cursor.u8();
    if (code === END_OF_IMAGE) break;
    if (code === END_OF_ROW) [x, row] = [0, row + 1];
    else if (code === MOVE) [x, row] = [x + cursor.u8(), row + cursor.u8()];
    else put(cursor.take(Math.ceil((code * bits) / 16) * 2), code, code);
  }
  return image;
}

/** Takes a channel of any width out of a pixel, scaled to 8 bits. */
function channelOf(mask: number, absent: number): (value: number) => number {
  if (mask === 0) return () => absent;
  const shift = 31 - Math.clz32(mask & -mask);
  const scale = 255 / (mask >>> shift);
  return (value) => Math.round(((value & mask) >>> shift) * scale);
}

function pixelReader({ bits, palette, masks }: BmpHeader, data: Uint8Array): PixelReader {
  if (bits <= 8) return (row, x) => palette[packedSample(data, row, x, bits)]!;
  const [red, green, blue, alpha] = masks.map((mask, i) => channelOf(mask, i === 3 ? 255 : 0));
  const size = bits / 8;
  return (row, x) => {
    let value = 0;
    for (let byte = 0; byte < size; byte++) value |= data[row + x * size + byte]! << (byte * 8);
    return rgba(red!(value), green!(value), blue!(value), alpha!(value));
  };
}

function decodeRows(header: BmpHeader, data: Uint8Array): Image {
  const { width, height, bits } = header;
  const stride = Math.ceil((width * bits) / 32) * 4;
  // The last row may come without its padding.
  if (data.length < stride * (height - 1) + Math.ceil((width * bits) / 8)) throw cutShort();
  const image = createImage(width, height);
  const pixels = pixelsOf(image);
  const read = pixelReader(header, data);
  for (let row = 0; row < height; row++) {
    const start = rowStart(header, row);
    for (let x = 0; x < width; x++) pixels[start + x] = read(row * stride, x);
  }
  // Many writers declare alpha and leave it all zero. An image with no colour either is truly blank.
  if (bits === 32 && pixels.every((pixel) => pixel >>> 24 === 0) && pixels.some(Boolean))
    for (let i = 0; i < pixels.length; i++) pixels[i]! |= 0xff000000;
  return image;
}

/** A BMP may be no more than a wrapper round a PNG, which goes to `decodePng`. */
export function decodeBmp(bytes: Uint8Array, decodePng: (bytes: Uint8Array) => Image): Image {
  const header = readBmpHeader(bytes);
  const cursor = new Cursor(bytes, header.pixelOffset);
  if (header.encoding === 'png') return decodePng(cursor.take());
  return header.encoding === 'rle' ? decodeRuns(header, cursor) : decodeRows(header, cursor.take());
}
