import type { Point, Rect } from '../math/geometry';

/**
 * Walks the cells that a line enters, in order, and returns the first that passes the test. The cell
 * that it starts in is left out, and it never slips between two cells that meet at a corner. The test
 * is also given the step by which the cell is entered.
 */
export function firstCellAlong(
  from: Point,
  to: Point,
  test: (x: number, y: number, stepX: number, stepY: number) => boolean,
): Point | undefined {
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  const [endX, endY] = [Math.floor(to.x), Math.floor(to.y)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  while (x !== endX || y !== endY) {
    const crossesX = x === endX ? Infinity : (x + (dx > 0 ? 1 : 0) - from.x) / dx;
    const crossesY = y === endY ? Infinity : (y + (dy > 0 ? 1 : 0) - from.y) / dy;
    const stepX = crossesX <= crossesY ? Math.sign(dx) : 0;
    const stepY = crossesX <= crossesY ? 0 : Math.sign(dy);
    x += stepX;
    y += stepY;
    if (test(x, y, stepX, stepY)) return { x, y };
  }
  return undefined;
}

export function centreOf(position: Point): Point {
  return { x: Math.floor(position.x) + 0.5, y: Math.floor(position.y) + 0.5 };
}

export function inSameCell(a: Point, b: Point): boolean {
  return Math.floor(a.x) === Math.floor(b.x) && Math.floor(a.y) === Math.floor(b.y);
}

/** The cells of an area in reading order, or those of them that lie within another. */
export function* cellsIn(area: Rect, within = area): Generator<Point> {
  const right = Math.min(area.x + area.width, within.x + within.width);
  const bottom = Math.min(area.y + area.height, within.y + within.height);
  for (let y = Math.max(area.y, within.y); y < bottom; y++) {
    for (let x = Math.max(area.x, within.x); x < right; x++) yield { x, y };
  }
}
