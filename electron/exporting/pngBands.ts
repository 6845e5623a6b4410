import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import type { Image } from '@shared/image/image';
import { PNG_SIGNATURE } from '@shared/image/png/chunks';
import type { Size } from '@shared/math/geometry';

const BANDS_AT_ONCE = 3;
const ZLIB_HEADER = [0x78, 0x01];
const EMPTY_FINAL_BLOCK = [0x03, 0x00];
const ADLER_MODULUS = 65521;
/** The sums stay within 31 bits for this many bytes. */
const ADLER_RUN = 3800;

function adler32(bytes: Uint8Array, sum: number): number {
  let low = sum & 0xffff;
  let high = sum >>> 16;
  for (let at = 0; at < bytes.length;) {
    for (const end = Math.min(bytes.length, at + ADLER_RUN); at < end; at++) {
      low = (low + bytes[at]!) | 0;
      high = (high + low) | 0;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return ((high << 16) | low) >>> 0;
}

/** Encodes a picture that comes as bands of rows. Each is deflated on a thread while the next is made. */
export async function encodePngBands(size: Size, bands: AsyncIterable<Image>): Promise<Uint8Array> {
  const pieces: Promise<Buffer>[] = [];
  let sum = 1;
  for await (const band of bands) {
    const rows = pngRows(band);
    const options = {
      level: 1,
      finishFlush: constants.Z_SYNC_FLUSH,
      chunkSize: rows.length + 1024,
    };
    // A copy, which lets go of zlib's far larger buffer.
    pieces.push(promisify(deflateRaw)(rows, options).then((piece) => Buffer.from(piece)));
    sum = adler32(rows, sum);
    await pieces.at(-1 - BANDS_AT_ONCE);
  }
  const end = Buffer.from([...EMPTY_FINAL_BLOCK, 0, 0, 0, 0]);
  end.writeUInt32BE(sum, EMPTY_FINAL_BLOCK.length);
  return assemblePng(
    size,
    Buffer.concat([Buffer.from(ZLIB_HEADER), ...(await Promise.all(pieces)), end]),
  );
}

function pngRows({ width, height, data }: Image): Uint8Array {
  const stride = width * 4;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(data.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  }
  return rows;
}

function assemblePng({ width, height }: Size, zlibData: Uint8Array): Uint8Array {
  const word = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type: string, data: Uint8Array): Uint8Array[] => [
    word(data.length),
    Buffer.from(type),
    data,
    word(data.length > 0 ? crc32(data, crc32(type)) : crc32(type)),
  ];
  return Buffer.concat([
    Uint8Array.from(PNG_SIGNATURE),
    ...chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.of(8, 6, 0, 0, 0)])),
    ...chunk('IDAT', zlibData),
    ...chunk('IEND', new Uint8Array()),
  ]);
}
