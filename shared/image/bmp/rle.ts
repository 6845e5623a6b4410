import type { Cursor } from '../cursor';
import { createImage, pixelsOf, type Image } from '../image';
import { packedSample, rgba } from '../pixel';
import { rowStart, type BmpHeader } from './header';

const END_OF_ROW = 0;
const END_OF_IMAGE = 1;
const MOVE = 2;

/** Decodes RLE4, RLE8 and OS/2's RLE24. Pixels that the runs jump over stay transparent. */
export function decodeRuns(header: BmpHeader, cursor: Cursor): Image {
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
