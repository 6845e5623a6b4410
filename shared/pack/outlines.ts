import { InputError } from '../errors';
import type { Point } from '../math/geometry';
import type { Outline } from '../sim/outline';

const IS_OPEN = 1 << 31;

/** A point is one word: two 16-bit numbers, counted from the region's corner. */
export function encodeOutlines(outlines: readonly Outline[], origin: Point): Uint8Array {
  const words = [outlines.length];
  for (const { points, before, after } of outlines) {
    const all = before && after ? [before, ...points, after] : points;
    words.push(all.length | (before ? IS_OPEN : 0));
    for (const { x, y } of all) words.push(((x - origin.x) & 0xffff) | ((y - origin.y) << 16));
  }
  return new Uint8Array(Int32Array.from(words).buffer);
}

export function decodeOutlines(bytes: Uint8Array, origin: Point): Outline[] {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let at = 0;
  const take = (count: number): Int32Array => {
    if (at + count > words.length) throw new InputError('too short for its outlines');
    return words.subarray(at, (at += count));
  };
  const pointOf = (word: number): Point => ({
    x: origin.x + ((word << 16) >> 16),
    y: origin.y + (word >> 16),
  });
  const outlines: Outline[] = [];
  for (let left = take(1)[0]! >>> 0; left > 0; left--) {
    const head = take(1)[0]!;
    const points = Array.from(take(head & ~IS_OPEN), pointOf);
    outlines.push(
      head & IS_OPEN
        ? { points: points.slice(1, -1), before: points[0], after: points.at(-1) }
        : { points },
    );
  }
  return outlines;
}
