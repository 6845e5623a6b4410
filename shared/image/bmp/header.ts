import { InputError } from '../../errors';
import type { Size } from '../../math/geometry';
import { Cursor } from '../cursor';
import { checkImageSize } from '../image';
import { rgba } from '../pixel';

const FILE_HEADER = 14;
const CORE_HEADER = 12;
const INFO_HEADER = 40;
const WINDOWS_HEADERS = [INFO_HEADER, 52, 56, 108, 124];

type Encoding = 'plain' | 'rle' | 'masks' | 'alpha masks' | 'png';

/** By compression number. OS/2 gives 3 and 4 other meanings than Windows. */
const WINDOWS_ENCODINGS = [
  'plain',
  'rle',
  'rle',
  'masks',
  undefined,
  'png',
  'alpha masks',
] as const;
const OS2_ENCODINGS = ['plain', 'rle', 'rle', undefined, 'rle'] as const;

const DEPTHS: Record<Encoding, readonly number[]> = {
  plain: [1, 2, 4, 8, 16, 24, 32],
  rle: [4, 8, 24],
  masks: [16, 24, 32],
  'alpha masks': [16, 32],
  png: [0, 24, 32],
};

export interface BmpHeader extends Size {
  readonly topDown: boolean;
  readonly bits: number;
  readonly encoding: Encoding;
  /** Red, green, blue and alpha. */
  readonly masks: readonly number[];
  /** 256 pixels; an index past the file's own colours is black. */
  readonly palette: Uint32Array;
  readonly pixelOffset: number;
}

function readMasks(bytes: Uint8Array, size: number, encoding: Encoding, bits: number): number[] {
  const cursor = new Cursor(bytes, FILE_HEADER + INFO_HEADER);
  const headerHasAlpha = size >= 56 && WINDOWS_HEADERS.includes(size);
  if (encoding === 'masks' || encoding === 'alpha masks') {
    const colors = [cursor.u32(), cursor.u32(), cursor.u32()];
    return [...colors, headerHasAlpha || encoding === 'alpha masks' ? cursor.u32() : 0];
  }
  if (bits === 16) return [0x7c00, 0x3e0, 0x1f, 0];
  // The fourth byte of a plain pixel is padding, unless a long header claims it for alpha.
  cursor.offset += 12;
  const alpha = bits === 32 && headerHasAlpha ? cursor.u32() & 0xff000000 : 0;
  return [0xff0000, 0xff00, 0xff, alpha >>> 0];
}

function readPalette(entries: Uint8Array, count: number, stride: number): Uint32Array {
  const palette = new Uint32Array(256).fill(rgba(0, 0, 0));
  for (let index = 0, at = 0; index < count && at + 3 <= entries.length; index++, at += stride) {
    palette[index] = rgba(entries[at + 2]!, entries[at + 1]!, entries[at]!);
  }
  return palette;
}

export function readBmpHeader(bytes: Uint8Array): BmpHeader {
  const file = new Cursor(bytes, 10);
  const statedOffset = file.u32();
  const size = file.u32();
  const core = size === CORE_HEADER;
  const windows = WINDOWS_HEADERS.includes(size);
  if (!core && !windows && (size < 16 || size > 64)) {
    throw new InputError(`no kind of BMP has a header of ${size} bytes`);
  }
  // OS/2 may leave out trailing fields, which then count as zero.
  const fields = new Uint8Array(124);
  fields.set(file.take(size - 4));
  const info = new Cursor(fields);
  const [width, rows] = core ? [info.u16(), info.u16()] : [info.i32(), info.i32()];
  checkImageSize(width, Math.abs(rows));
  info.skip(2);
  const bits = info.u16();
  const compression = info.u32();
  info.skip(12);
  const colors = bits > 8 ? 0 : Math.min(info.u32() || 256, 2 ** bits);
  const encoding = (windows ? WINDOWS_ENCODINGS : OS2_ENCODINGS)[compression];
  if (!encoding) throw new InputError(`BMP compression ${compression} is not supported`);
  if (!DEPTHS[encoding].includes(bits)) {
    throw new InputError(`a BMP with compression ${compression} cannot have ${bits} bits a pixel`);
  }
  const stride = core ? 3 : 4;
  const maskBytes = encoding === 'masks' ? 12 : encoding === 'alpha masks' ? 16 : 0;
  const headerEnd = FILE_HEADER + Math.max(size, maskBytes && INFO_HEADER + maskBytes);
  const pixelOffset = statedOffset || headerEnd + colors * stride;
  if (pixelOffset < headerEnd) throw new InputError('the pixels start inside the header');
  return {
    width,
    height: Math.abs(rows),
    topDown: rows < 0,
    bits,
    encoding,
    masks: readMasks(bytes, size, encoding, bits),
    palette: readPalette(bytes.subarray(headerEnd, pixelOffset), colors, stride),
    pixelOffset,
  };
}

/** Where a row, counted in the file's order, starts among the image's pixels. */
export function rowStart(header: BmpHeader, row: number): number {
  return (header.topDown ? row : header.height - 1 - row) * header.width;
}
