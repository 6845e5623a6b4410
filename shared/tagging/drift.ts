import { cropImage, pixelsOf, type Image } from '../image/image';
import { encloses, type Point, type Rect } from '../math/geometry';
import { shifted } from './slices';

const MOST_SAMPLES = 64;

function holds({ width, height }: Image, rect: Rect): boolean {
  return encloses({ x: 0, y: 0, width, height }, rect);
}

/** A sheet gains room at its start, at its end, or as much at both. */
function offsets(growth: number): number[] {
  return [...new Set([0, growth, Math.trunc(growth / 2)])];
}

/** How far a sheet's slices have moved in a version of another size, as when it gains a column on the left. */
export function findDrift(before: Image, after: Image, rects: readonly Rect[]): Point | undefined {
  const by = findSlices(before, after, rects);
  return by?.x || by?.y ? by : undefined;
}

/** The shift, which may be none, at which most slices are in the new picture as they were. */
export function findSlices(before: Image, after: Image, rects: readonly Rect[]): Point | undefined {
  // Slices that lie outside the old picture have been moved for the new one already.
  if (!rects.every((rect) => holds(before, rect))) return undefined;
  const every = Math.ceil(rects.length / MOST_SAMPLES);
  const samples = rects.filter((_, at) => at % every === 0);
  const isSame = (rect: Rect, moved: Rect): boolean => {
    if (!holds(after, moved)) return false;
    const now = pixelsOf(cropImage(after, moved));
    return pixelsOf(cropImage(before, rect)).every(
      (pixel, at) => pixel === now[at] || (pixel | now[at]!) >>> 24 === 0,
    );
  };
  const [best] = offsets(after.width - before.width)
    .flatMap((x) => offsets(after.height - before.height).map((y) => ({ x, y })))
    .filter((by) => rects.every(({ x, y }) => x + by.x >= 0 && y + by.y >= 0))
    .map((by) => ({ by, kept: samples.filter((rect) => isSame(rect, shifted(rect, by))).length }))
    .sort((a, b) => b.kept - a.kept);
  return best && best.kept > samples.length / 2 ? best.by : undefined;
}
