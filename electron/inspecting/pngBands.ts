import { promisify } from 'node:util';
import { constants, deflateRaw } from 'node:zlib';
import type { Image } from '@shared/image/image';
import type { Size } from '@shared/math/geometry';
import { assemblePng, pngRows } from '../images/png';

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
