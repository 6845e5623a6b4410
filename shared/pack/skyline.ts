import { groupBy } from '../collections';
import type { Point, Size } from '../math/geometry';

// In pixels of a box's height. Found by trial on sprites of mixed sizes.
const CLOSING_BONUS = 100;
const LEVEL_BONUS = 50;
const WASTE_COST = 5;
/** The side of the bin, as a neighbour. */
const WALL = 2 ** 20;

export interface Placed<T> extends Point {
  readonly box: T;
}

export interface Layout<T> extends Size {
  readonly placed: readonly Placed<T>[];
  /** The boxes that did not fit, in their given order. */
  readonly rest: readonly T[];
}

interface Ledge {
  x: number;
  y: number;
  width: number;
}

/** Boxes of one size, the next to place at the end. */
interface Pile<T> extends Size {
  readonly boxes: T[];
}

function pilesOf<T extends Size>(boxes: readonly T[]): Pile<T>[] {
  return [...groupBy(boxes, ({ width, height }) => width * 2 ** 15 + height).values()]
    .map((same) => ({ width: same[0]!.width, height: same[0]!.height, boxes: same.reverse() }))
    .sort((a, b) => b.height - a.height || b.width - a.width);
}

function lowestLedge(ledges: readonly Ledge[]): number {
  let lowest = 0;
  for (let i = 1; i < ledges.length; i++) if (ledges[i]!.y < ledges[lowest]!.y) lowest = i;
  return lowest;
}

/** The lowest ledge, and how far the ledges on either side rise above it. */
interface Gap {
  readonly width: number;
  readonly left: number;
  readonly right: number;
  readonly headroom: number;
}

/** Tall boxes go first, unless another closes the gap or comes level with a side of it. */
function bestPile(piles: readonly Size[], gap: Gap): number {
  let narrowest = Infinity;
  for (let i = 0; i < piles.length; i++) narrowest = Math.min(narrowest, piles[i]!.width);
  let best = -1;
  let bestScore = -Infinity;
  for (let i = 0; i < piles.length; i++) {
    const { width, height } = piles[i]!;
    const spare = gap.width - width;
    if (spare < 0 || height > gap.headroom) continue;
    const closes = spare < narrowest;
    const level = closes
      ? height === gap.left || height === gap.right
      : height === Math.max(gap.left, gap.right);
    const score =
      height + (closes ? CLOSING_BONUS - spare * WASTE_COST : 0) + (level ? LEVEL_BONUS : 0);
    if (score <= bestScore) continue;
    best = i;
    bestScore = score;
  }
  return best;
}

/** Puts a box against the higher side of a gap, and returns the ledges that result, its top first. */
function cover({ x, y, width }: Ledge, box: Size, gap: Gap): [Ledge, Ledge] {
  const spare = width - box.width;
  const onRight = gap.right > gap.left;
  return [
    { x: onRight ? x + spare : x, y: y + box.height, width: box.width },
    { x: onRight ? x : x + box.width, y, width: spare },
  ];
}

function mergeLevel(ledges: Ledge[]): void {
  for (let i = ledges.length - 1; i > 0; i--) {
    if (ledges[i]!.y === ledges[i - 1]!.y) ledges[i - 1]!.width += ledges.splice(i, 1)[0]!.width;
  }
}

/** Fills the lowest gap of the skyline again and again. The layout is cropped to what it holds. */
export function packSkyline<T extends Size>(boxes: readonly T[], bin: Size): Layout<T> {
  const piles = pilesOf(boxes);
  const ledges: Ledge[] = [{ x: 0, y: 0, width: bin.width }];
  const placed: Placed<T>[] = [];
  let width = 0;
  let height = 0;
  while (piles.length > 0) {
    const at = lowestLedge(ledges);
    const ledge = ledges[at]!;
    const gap = {
      width: ledge.width,
      left: (ledges[at - 1]?.y ?? WALL) - ledge.y,
      right: (ledges[at + 1]?.y ?? WALL) - ledge.y,
      headroom: bin.height - ledge.y,
    };
    const index = bestPile(piles, gap);
    if (index < 0 && ledges.length === 1) break;
    if (index < 0) ledge.y += Math.min(gap.left, gap.right);
    else {
      const box = piles[index]!.boxes.pop()!;
      if (piles[index]!.boxes.length === 0) piles.splice(index, 1);
      const [top, beside] = cover(ledge, box, gap);
      placed.push({ box, x: top.x, y: ledge.y });
      width = Math.max(width, top.x + box.width);
      height = Math.max(height, top.y);
      if (beside.width === 0) ledges[at] = top;
      else if (beside.x < top.x) ledges.splice(at, 1, beside, top);
      else ledges.splice(at, 1, top, beside);
    }
    mergeLevel(ledges);
  }
  const left = new Set(piles.flatMap((pile) => pile.boxes));
  return { width, height, placed, rest: boxes.filter((box) => left.has(box)) };
}
