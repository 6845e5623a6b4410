import { InputError } from '@shared/errors';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, it } from 'vitest';
import { ROOT } from '../../testing/files';
import * as ase from '../../testing/images/aseprite';
import { bmpFile } from '../../testing/images/bmp';
import { characterSheet, picture } from '../../testing/images/sheet';
import { decodeBytes } from './decode';
import { encodePng } from './png';

const palette = [
  [255, 0, 0],
  [0, 255, 0],
];
const size = { width: 3, height: 2 };
const SEEDS: Record<string, Uint8Array> = {
  ...Object.fromEntries(
    ['gif', 'jpg', 'webp'].map((kind) => [
      kind,
      readFileSync(`${ROOT}/testing/fixtures/art/images/a.${kind}`),
    ]),
  ),
  PNG: encodePng(characterSheet(1, 1)),
  'masked BMP': bmpFile({
    ...size,
    header: 124,
    bits: 16,
    compression: 3,
    masks: [15, 240, 3840, 61440],
    pixels: Buffer.alloc(16, 7),
  }),
  'run-length BMP': bmpFile({
    ...size,
    bits: 4,
    compression: 2,
    palette,
    pixels: [2, 1, 0, 2, 0, 1, 0, 3, 1, 16, 0, 1],
  }),
  Aseprite: ase.asepriteFile(
    [
      [
        ase.palette([[1, 2, 3, 4]]),
        ase.tileset(1, 2, [...picture('RG').data]),
        ...[ase.layer({ type: 1 }), ase.layer({ level: 1, blend: 12 }), ase.layer({ type: 2 })],
        ...[ase.tags(['walk', 0, 1]), ase.slice('feet', [0, 0, 0, 1, 1, 0, 0])],
        ...[ase.cel(1, 2, [...picture('BW').data]), ase.tilemapCel(2, [1, 0])],
      ],
      [ase.linkedCel(1, 0)],
    ],
    { ...size, flags: 3 },
  ),
};

/** Otherwise nearly every change would stop at a checksum. */
function mendChecksums(png: Buffer): void {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 > png.length) return;
    at = png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
  }
}

it.each(Object.entries(SEEDS))('a damaged %s gives pixels or a plain error', (kind, seed) => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 127, 128, 255));
  const changes = fc.array(fc.tuple(fc.nat(seed.length - 1), byte), { minLength: 1, maxLength: 4 });
  expect(decodeBytes(seed).length).toBeGreaterThan(0);
  fc.assert(
    fc.property(changes, fc.option(fc.nat(seed.length), { freq: 2 }), (edits, end) => {
      const bytes = Buffer.from(seed).subarray(
        0,
        edits.length === 1 ? (end ?? undefined) : undefined,
      );
      for (const [at, value] of edits) bytes[at] = value;
      if (kind === 'PNG') mendChecksums(bytes);
      try {
        for (const { width, height, data } of decodeBytes(bytes))
          expect(data.length).toBe(width * height * 4);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1500 },
  );
});
