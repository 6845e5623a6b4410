import { InputError } from '../../errors';
import type { Size } from '../../math/geometry';
import { Cursor } from '../cursor';
import { PNG_SIGNATURE } from '../format';
import { checkImageSize } from '../image';

export type Crc32 = (data: Uint8Array) => number;

/** By colour type: grey, RGB, indexed, grey with alpha, RGBA. */
const COLOR_TYPES = new Map([
  [0, { channels: 1, depths: [1, 2, 4, 8, 16] }],
  [2, { channels: 3, depths: [8, 16] }],
  [3, { channels: 1, depths: [1, 2, 4, 8] }],
  [4, { channels: 2, depths: [8, 16] }],
  [6, { channels: 4, depths: [8, 16] }],
]);

export interface PngHeader extends Size {
  /** Bits a sample. */
  readonly depth: number;
  readonly channels: number;
  readonly indexed: boolean;
  readonly interlaced: boolean;
}

export interface PngChunks {
  readonly palette?: Uint8Array;
  readonly transparency?: Uint8Array;
  readonly compressed: Uint8Array;
}

function typeOf(chunk: Uint8Array): string {
  return String.fromCharCode(chunk[0]!, chunk[1]!, chunk[2]!, chunk[3]!);
}

export function readPngHeader(bytes: Uint8Array): PngHeader {
  const cursor = new Cursor(bytes, PNG_SIGNATURE.length + 4);
  if (typeOf(cursor.take(4)) !== 'IHDR') throw new InputError('the PNG has no header chunk');
  const [width, height] = [cursor.u32BigEndian(), cursor.u32BigEndian()];
  checkImageSize(width, height);
  const [depth, colorType] = [cursor.u8(), cursor.u8()];
  const kind = COLOR_TYPES.get(colorType);
  if (!kind?.depths.includes(depth)) {
    throw new InputError(`no PNG has colour type ${colorType} with ${depth} bits a sample`);
  }
  const [methods, interlace] = [cursor.u16(), cursor.u8()];
  if (methods !== 0 || interlace > 1) throw new InputError('the PNG header is damaged');
  const { channels } = kind;
  return { width, height, depth, channels, indexed: colorType === 3, interlaced: interlace === 1 };
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0]!;
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

/** The chunks that make the pixels. Gamma and colour profiles are passed over on purpose. */
export function readPngChunks(bytes: Uint8Array, crc32: Crc32): PngChunks {
  const cursor = new Cursor(bytes, PNG_SIGNATURE.length);
  const parts: Uint8Array[] = [];
  let palette, transparency;
  for (;;) {
    const chunk = cursor.take(cursor.u32BigEndian() + 4);
    const checksum = cursor.u32BigEndian();
    const type = typeOf(chunk);
    if (type === 'IEND') break;
    if (type === 'IDAT') parts.push(chunk.subarray(4));
    else if (type === 'PLTE') palette = chunk.subarray(4);
    else if (type === 'tRNS') transparency = chunk.subarray(4);
    else if (chunk[0]! & 0x20) continue;
    else if (type !== 'IHDR') throw new InputError('the PNG has an unknown critical chunk');
    if (crc32(chunk) !== checksum) throw new InputError(`the ${type} chunk fails its checksum`);
  }
  if (parts.length === 0) throw new InputError('the PNG holds no pixels');
  return { palette, transparency, compressed: join(parts) };
}
