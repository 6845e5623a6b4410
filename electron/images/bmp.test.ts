import { describe, expect, it } from 'vitest';
import { bmpFile, type BmpSpec } from '../../testing/images/bmp';
import { picture, spell } from '../../testing/images/sheet';
import { decodeImages } from './decode';
import { encodePng } from './png';

const [R, G, B, W, K] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
] as const;
const palette = [R, G, B, W, K];
const TOP = [R, G, B];
const BOTTOM = [W, K, R];

const bgr = (row: (readonly number[])[]): number[] => [
  ...row.flatMap((c) => c.toReversed()),
  9,
  9,
  9,
];
const rgba = [...BOTTOM, ...TOP].flatMap((color) => [...color, 255]);
const bgrx = [...BOTTOM, ...TOP].flatMap((color) => [...color.toReversed(), 0]);
const rgbaMasks = [0xff, 0xff00, 0xff0000, 0xff000000];
const indices = [3, 4, 0, 9, 0, 1, 2, 9];

function decode(spec: Partial<BmpSpec>): ReturnType<typeof decodeImages>[number] {
  return decodeImages(bmpFile({ width: 3, height: 2, bits: 24, pixels: [], ...spec }), 'a.bmp')[0]!;
}

describe('BMP', () => {
  it.each<[string, Partial<BmpSpec>]>([
    ['bottom-up', { pixels: [...bgr(BOTTOM), ...bgr(TOP)] }],
    ['top-down', { height: -2, pixels: [...bgr(TOP), ...bgr(BOTTOM)] }],
    ['a 124-byte header', { header: 124, pixels: [...bgr(BOTTOM), ...bgr(TOP)] }],
    ['a gap before the pixels', { gap: 7, pixels: [...bgr(BOTTOM), ...bgr(TOP)] }],
    ['no padding after the last row', { pixels: [...bgr(BOTTOM), ...bgr(TOP).slice(0, 9)] }],
    ['a fourth byte that is padding', { bits: 32, pixels: bgrx }],
    [
      'masks after the header',
      { bits: 32, compression: 3, masks: rgbaMasks.slice(0, 3), pixels: rgba },
    ],
    ['alpha masks', { bits: 32, compression: 6, masks: rgbaMasks, pixels: rgba }],
    [
      'masks in the header',
      { header: 108, bits: 32, compression: 3, masks: rgbaMasks, pixels: rgba },
    ],
    [
      '5 bits a channel',
      { bits: 16, pixels: [255, 127, 0, 0, 0, 124, 9, 9, 0, 124, 224, 3, 31, 0, 9, 9] },
    ],
    ['OS/2 1.x', { header: 12, bits: 8, palette, pixels: indices }],
    ['OS/2 2.x', { header: 64, bits: 8, palette, pixels: indices }],
    ['a shortened OS/2 header', { header: 16, bits: 8, palette, pixels: indices }],
    ['4 bits', { bits: 4, palette, pixels: [0x34, 0, 9, 9, 0x01, 0x20, 9, 9] }],
    [
      'RLE8',
      {
        bits: 8,
        compression: 1,
        palette,
        pixels: [0, 3, 3, 4, 0, 0, 0, 0, 1, 0, 1, 1, 1, 2, 0, 1],
      },
    ],
    [
      'RLE4',
      { bits: 4, compression: 2, palette, pixels: [2, 0x34, 1, 0, 0, 0, 0, 3, 0x01, 0x20, 0, 1] },
    ],
    ['a PNG inside', { bits: 0, compression: 5, pixels: encodePng(picture('RGB/WKR')) }],
  ])('gives the same picture with %s', (_, spec) => {
    expect(spell(decode(spec))).toBe('RGB/WKR');
  });

  it('keeps partial alpha exactly', () => {
    const spec = { width: 1, height: 1, header: 124, bits: 32, compression: 3, masks: rgbaMasks };
    expect([...decode({ ...spec, pixels: [201, 99, 7, 3] }).data]).toEqual([201, 99, 7, 3]);
  });

  it('leaves what the runs jump over transparent', () => {
    const pixels = [1, 0, 0, 2, 1, 1, 1, 2, 0, 1];
    expect(spell(decode({ bits: 8, compression: 1, palette, pixels }))).toBe('..B/R..');
  });

  it.each<[RegExp, Partial<BmpSpec>]>([
    [/a\.bmp: the file is cut short/, { pixels: bgr(TOP) }],
    [/cut short/, { bits: 8, compression: 1, palette, pixels: [3, 0, 0, 0] }],
    [/cut short/, { width: 11_000, height: 11_000 }],
    [/over the limit/, { width: 100_000, height: 100_000 }],
    [/compression 4 is not supported/, { compression: 4 }],
    [/7 bits/, { bits: 7 }],
  ])('refuses with %s', (message, spec) => {
    expect(() => decode(spec)).toThrow(message);
  });
});
