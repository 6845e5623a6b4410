import { grow, type Point, type Rect } from '../math/geometry';
import { checkCellCount, outside, rectRegion, RegionBuilder, type Region } from './region';

/** Every cell from one to the other, both included, with no gap. */
export function* lineCells(from: Point, to: Point): Generator<Point> {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  checkCellCount(steps * 16);
  yield from;
  for (let step = 1; step <= steps; step++) {
    yield {
      x: from.x + Math.round(((to.x - from.x) * step) / steps),
      y: from.y + Math.round(((to.y - from.y) * step) / steps),
    };
  }
}

/** The square that a brush covers at a cell. */
export function footprint({ x, y }: Point, size: number): Rect {
  const reach = (size - 1) >> 1;
  return { x: x - reach, y: y - reach, width: size, height: size };
}

export function lineRegion(from: Point, to: Point, size: number): Region {
  const builder = new RegionBuilder();
  for (const cell of lineCells(from, to)) builder.addRect(footprint(cell, size));
  return builder.region;
}

export function frameRegion({ x, y, width, height }: Rect, thickness: number): Region {
  const [across, down] = [Math.min(thickness, width), Math.min(thickness, height)];
  return new RegionBuilder()
    .addRect({ x, y, width, height: down })
    .addRect({ x, y: y + height - down, width, height: down })
    .addRect({ x, y, width: across, height })
    .addRect({ x: x + width - across, y, width: across, height }).region;
}

export function rectangleRegion(box: Rect, outline?: number): Region {
  return outline ? frameRegion(box, outline) : rectRegion(box);
}

/** How many cells of a row lie left of the ellipse in a box; as many lie right of it. */
function rowInset({ y, width, height }: Rect, row: number): number {
  if (row < y || row >= y + height) return Infinity;
  const offCentre = (2 * (row - y) + 1 - height) / height;
  // The middle rows reach the sides of the box, however flat it is.
  if (Math.abs(offCentre) <= 1 / height) return 0;
  const inset = Math.round((width / 2) * (1 - Math.sqrt(1 - offCentre ** 2)));
  return Math.min(inset, (width - 1) >> 1);
}

/** An outline is closed even against diagonal steps, so that a wall of it holds. */
export function ellipseRegion(box: Rect, outline?: number): Region {
  checkCellCount(box.width * box.height);
  const [whole, hollow] = [new RegionBuilder(), new RegionBuilder()];
  const rowOf = (y: number, inset: number): Rect => ({ ...grow(box, -inset), y, height: 1 });
  for (let y = box.y; y < box.y + box.height; y++) {
    whole.addRect(rowOf(y, rowInset(box, y)));
    if (outline) {
      hollow.addRect(
        rowOf(y, Math.max(rowInset(box, y - outline), rowInset(box, y + outline)) + outline),
      );
    }
  }
  return outside(whole.region, hollow.region);
}

/** The nearest end that makes a square. */
export function squareEnd(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

/** The nearest end that makes a level, upright or diagonal line. */
export function straightEnd(from: Point, to: Point): Point {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (across > 2 * down) return { x: to.x, y: from.y };
  return down > 2 * across ? { x: from.x, y: to.y } : squareEnd(from, to);
}
