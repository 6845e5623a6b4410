import type { Image } from '@shared/image/image';
import fc from 'fast-check';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { picture, spell } from '../../testing/images/sheet';
import { decodeImages, imageSize } from './decode';
import { assemblePng, encodePng } from './png';

const side = fc.integer({ min: 1, max: 9 });
const images = fc.tuple(side, side).chain(([width, height]) => {
  const length = width * height * 4;
  return fc
    .uint8Array({ minLength: length, maxLength: length })
    .map((data) => ({ width, height, data }));
});

const decode = (bytes: Uint8Array): Image => decodeImages(bytes, 'a.png')[0]!;

/** Random rows under any header, with a full palette where it is indexed. */
function rawPng(
  width: number,
  height: number,
  depth: number,
  colorType: number,
  noise: number[],
): Buffer {
  const stride = 1 + Math.ceil((width * depth * [1, 0, 3, 1, 2, 0, 4][colorType]!) / 8);
  const at = (index: number): number => noise[index % noise.length]!;
  const rows = Buffer.from(
    Array.from({ length: stride * height }, (_, i) => (i % stride ? at(i) : at(i) % 5)),
  );
  const file = Buffer.from(assemblePng({ width, height }, deflateSync(rows)));
  file.set([depth, colorType], 24);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  if (colorType !== 3) return file;
  const palette = Buffer.from([
    0,
    0,
    3,
    0,
    ...Buffer.from('PLTE'),
    ...Array.from({ length: 772 }, (_, i) => at(i)),
  ]);
  palette.writeUInt32BE(crc32(palette.subarray(4, -4)), palette.length - 4);
  return Buffer.concat([file.subarray(0, 33), palette, file.subarray(33)]);
}

describe('PNG', () => {
  it('writes files that pngjs and our decoder both read back exactly', () => {
    fc.assert(
      fc.property(images, (image) => {
        const file = encodePng(image);
        expect(decode(file)).toEqual(image);
        expect(new Uint8Array(PNG.sync.read(Buffer.from(file)).data)).toEqual(image.data);
      }),
    );
  });

  const depths = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
  const forms = Object.entries(depths).flatMap(([type, all]) =>
    all.map((depth) => [Number(type), depth]),
  );
  it.each(forms)(
    'agrees with pngjs on colour type %i at %i bits, under every filter',
    (type, depth) => {
      const noise = fc.array(fc.nat(255), { minLength: 7, maxLength: 41 });
      fc.assert(
        fc.property(side, side, noise, (width, height, values) => {
          const file = rawPng(width, height, depth, type, values);
          expect(decode(file).data).toEqual(new Uint8Array(PNG.sync.read(file).data));
        }),
        { numRuns: 25 },
      );
    },
  );

  it('reads a file with bytes after its end, and one at an odd offset in memory', () => {
    const padded = Buffer.concat([
      Buffer.from([1]),
      encodePng(picture('RG/B.')),
      Buffer.from('tail'),
    ]);
    expect(spell(decode(padded.subarray(1)))).toBe('RG/B.');
  });

  it('refuses a huge size from the header alone', () => {
    const file = assemblePng({ width: 60_000, height: 60_000 }, deflateSync(Buffer.alloc(9)));
    expect(() => decode(file)).toThrow(/a\.png: .*60000×60000.*over the limit/);
    expect(() => imageSize(file, 'a.png')).toThrow(/over the limit/);
  });

  it('stops inflating data that is far larger than the picture', () => {
    const file = assemblePng({ width: 1, height: 1 }, deflateSync(Buffer.alloc(2 ** 24)));
    expect(() => decode(file)).toThrow(/more than the header says/);
  });

  it('refuses every truncation, and a flipped bit in the pixels', () => {
    const file = encodePng(picture('RG/BW'));
    for (let length = 0; length < file.length; length++) {
      expect(() => decode(file.subarray(0, length))).toThrow(/^a\.png: /);
    }
    file[45]! ^= 1;
    expect(() => decode(file)).toThrow(/checksum/);
  });

  it.each([
    ['', /empty/],
    ['\xff\xd8\xff\xe0', /the image is damaged/],
    ['version https://git-lfs.github.com/spec/v1', /git lfs pull/],
    ['hello', /not a PNG, .* or Aseprite/],
  ])('says what %j is instead', (content, message) => {
    expect(() => decode(Buffer.from(content, 'latin1'))).toThrow(message);
  });
});
