import { Cursor, cutShort } from '../cursor';
import { createImage, pixelsOf, type Image } from '../image';
import { packedSample, rgba } from '../pixel';
import { readBmpHeader, rowStart, type BmpHeader } from './header';
import { decodeRuns } from './rle';

type PixelReader = (row: number, x: number) => number;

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
  return image;
}

/** A BMP may be no more than a wrapper round a PNG, which goes to `decodePng`. */
export function decodeBmp(bytes: Uint8Array, decodePng: (bytes: Uint8Array) => Image): Image {
  const header = readBmpHeader(bytes);
  const cursor = new Cursor(bytes, header.pixelOffset);
  if (header.encoding === 'png') return decodePng(cursor.take());
  return header.encoding === 'rle' ? decodeRuns(header, cursor) : decodeRows(header, cursor.take());
}
