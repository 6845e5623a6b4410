import RBush, { type BBox } from 'rbush';
import type { PixelMask } from './pixelMask';
import { checkFrameCount, type Piece } from './pieces';

/** Clears the pixels that touch `start`, corners included, and returns their bounds. */
function flood({ width, height, marks }: PixelMask, start: number): BBox {
  const box = { minX: width, minY: height, maxX: 0, maxY: 0 };
  const seeds = [start];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!marks[seed]) continue;
    const y = Math.floor(seed / width);
    const row = y * width;
    let [left, right] = [seed - row, seed - row];
    while (left > 0 && marks[row + left - 1]) left--;
    while (right < width - 1 && marks[row + right + 1]) right++;
    marks.fill(0, row + left, row + right + 1);
    extend(box, { minX: left, minY: y, maxX: right, maxY: y });
    const [first, last] = [Math.max(0, left - 1), Math.min(width - 1, right + 1)];
    for (const next of [row - width, row + width]) {
      for (let x = first; x <= last; x++) {
        if (marks[next + x] && (x === first || !marks[next + x - 1])) seeds.push(next + x);
      }
    }
  }
  return box;
}

function extend(box: BBox, other: BBox): void {
  box.minX = Math.min(box.minX, other.minX);
  box.minY = Math.min(box.minY, other.minY);
  box.maxX = Math.max(box.maxX, other.maxX);
  box.maxY = Math.max(box.maxY, other.maxY);
}

/** Frames are rectangles, so islands whose bounds overlap would show each other: they become one. */
function separateBoxes(mask: PixelMask, gap: number): BBox[] {
  const left = { ...mask, marks: mask.marks.slice() };
  const boxes = new RBush<BBox>();
  const reach = gap > 0 ? gap + 1 : 0;
  const near = ({ minX, minY, maxX, maxY }: BBox): BBox[] =>
    boxes.search({
      minX: minX - reach,
      minY: minY - reach,
      maxX: maxX + reach,
      maxY: maxY + reach,
    });
  let count = 0;
  for (let at = left.marks.indexOf(1); at >= 0; at = left.marks.indexOf(1, at)) {
    const box = flood(left, at);
    for (let others = near(box); others.length > 0; others = near(box)) {
      for (const other of others) extend(box, other);
      for (const other of others) boxes.remove(other);
      count -= others.length;
    }
    boxes.insert(box);
    checkFrameCount(++count);
  }
  return boxes.all();
}

/** Groups of touching pixels, in reading order. Those up to `gap` pixels apart count as one. */
export function islandPieces(mask: PixelMask, gap = 0): Piece[] {
  const rows: BBox[][] = [];
  let bottom = -1;
  for (const box of separateBoxes(mask, gap).sort((a, b) => a.minY - b.minY)) {
    if (box.minY > bottom) rows.push([]);
    rows.at(-1)!.push(box);
    bottom = Math.max(bottom, box.maxY);
  }
  let index = 0;
  return rows.flatMap((boxes, row) =>
    boxes
      .sort((a, b) => a.minX - b.minX)
      .map(({ minX: x, minY: y, maxX, maxY }, column) => {
        return { x, y, width: maxX - x + 1, height: maxY - y + 1, column, row, index: index++ };
      }),
  );
}
