import { crc32 as nodeCrc32, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crc32 } from './crc32';
import { encodeWords, inflateStored } from './stored';

function roundTrip(words: Uint32Array, stride: number): number {
  const raw = Buffer.from(words.buffer);
  const encoded = encodeWords(raw, stride);
  expect(inflateRawSync(encoded.data).equals(raw)).toBe(true);
  expect(raw.equals(inflateStored(encoded.data, { ...encoded, size: 0 }))).toBe(true);
  return encoded.data.length;
}

test('zlib inflates whatever we deflate', () => {
  const word = fc.oneof(fc.nat(3), fc.nat(2 ** 32 - 1));
  const runs = fc.array(fc.tuple(word, fc.oneof(fc.constant(1), fc.nat(200))), { maxLength: 60 });
  fc.assert(
    fc.property(runs, fc.integer({ min: 1, max: 40 }), (list, stride) => {
      roundTrip(
        Uint32Array.from(list.flatMap(([value, count]) => Array(count).fill(value))),
        stride,
      );
    }),
  );
});

test.each([8191, 8192, 8193])(
  'rows that repeat %i words apart, at the edge of the window',
  (stride) => {
    const words = Uint32Array.from({ length: stride * 3 }, (_, i) =>
      Math.imul(i % stride, 0x01000193),
    );
    const size = roundTrip(words, stride);
    if (stride <= 8192) expect(size).toBeLessThan(words.byteLength / 2);
  },
);

test('counts so skewed that plain Huffman codes would pass 15 bits', () => {
  const words: number[] = [];
  for (let symbol = 0, [a, b] = [1, 1]; symbol < 24; symbol++, [a, b] = [b, a + b]) {
    for (let i = 0; i < a; i++) words.push((symbol << 24) | words.length);
  }
  roundTrip(Uint32Array.from(words), 1);
});

test('an empty page shrinks a hundredfold', () => {
  expect(roundTrip(new Uint32Array(2 ** 20), 1024)).toBeLessThan(2 ** 22 / 100);
});

test('the checksum is the CRC-32 of zlib', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1 }), (bytes) => crc32(bytes) === nodeCrc32(bytes)),
  );
});
