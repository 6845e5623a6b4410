import { PNG_SIGNATURE } from '@shared/image/format';
import type { Image } from '@shared/image/image';
import type { Size } from '@shared/math/geometry';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { buffer } from 'node:stream/consumers';
import { crc32, createDeflate, deflateSync } from 'node:zlib';

/** Above this many bytes the quickest compression is used, since the wait would show. */
const LARGE = 2 ** 22;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Unfiltered rows, which suit pixel art and cost the least time. */
function pngRows({ width, height, data }: Image): Uint8Array {
  const stride = width * 4;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(data.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  }
  return rows;
}

/** An 8-bit RGBA file, from rows that zlib has compressed. */
export function assemblePng({ width, height }: Size, compressed: Uint8Array): Uint8Array {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Uint8Array.from(PNG_SIGNATURE),
    chunk('IHDR', header),
    chunk('IDAT', compressed),
    chunk('IEND', new Uint8Array()),
  ]);
}

export function encodePng(image: Image): Uint8Array {
  const rows = pngRows(image);
  return assemblePng(image, deflateSync(rows, { level: rows.length > LARGE ? 1 : 6 }));
}

/** For a picture that comes as bands of rows. Each is deflated on a thread while the next is made. */
export async function encodePngBands(size: Size, bands: AsyncIterable<Image>): Promise<Uint8Array> {
  const deflater = createDeflate({ level: 1, chunkSize: 2 * LARGE });
  const compressed = buffer(deflater);
  let written: Promise<unknown> | undefined;
  for await (const band of bands) {
    const rows = pngRows(band);
    await written;
    written = new Promise((done) => deflater.write(rows, done));
  }
  deflater.end();
  return assemblePng(size, await compressed);
}

/** The signature and the header chunk. */
const HEADER_END = 33;
/** Private, and by its last capital unsafe to copy: a program that changes the pixels must drop it. */
const MARK = chunk('ucMK', Buffer.from(GENERATED_NOTICE));

/** For a picture that no record of an export lists, so that it says itself whose it is. */
export function withMark(png: Uint8Array): Uint8Array {
  return Buffer.concat([png.subarray(0, HEADER_END), MARK, png.subarray(HEADER_END)]);
}

export function withoutMark(png: Uint8Array): Uint8Array {
  const end = HEADER_END + MARK.length;
  if (!MARK.equals(png.subarray(HEADER_END, end))) return png;
  return Buffer.concat([png.subarray(0, HEADER_END), png.subarray(end)]);
}
