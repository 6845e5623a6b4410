export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Covers [x, x + width) × [y, y + height). */
export interface Rect extends Point, Size {}

/** A cell, or a position in tiles, on floor `z`. */
export interface Place extends Point {
  readonly z: number;
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** What all of them cover, if anything. */
export function intersection(...rects: readonly Rect[]): Rect | undefined {
  const x = Math.max(...rects.map((rect) => rect.x));
  const y = Math.max(...rects.map((rect) => rect.y));
  const width = Math.min(...rects.map((rect) => rect.x + rect.width)) - x;
  const height = Math.min(...rects.map((rect) => rect.y + rect.height)) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function encloses(outer: Rect, inner: Rect): boolean {
  const { width, height } = union(outer, inner);
  return width <= outer.width && height <= outer.height;
}

export function grow(rect: Rect, by: number): Rect {
  return {
    x: rect.x - by,
    y: rect.y - by,
    width: rect.width + 2 * by,
    height: rect.height + 2 * by,
  };
}

export function union(a: Rect | undefined, b: Rect): Rect {
  if (!a) return b;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

export function unionOf(rects: readonly Rect[]): Rect | undefined {
  return rects.reduce<Rect | undefined>(union, undefined);
}

/** The cells from one corner cell to the other, both included. */
export function spanning(a: Point, b: Point): Rect {
  return union({ x: a.x, y: a.y, width: 1, height: 1 }, { x: b.x, y: b.y, width: 1, height: 1 });
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function cellOf(position: Point): Point {
  return { x: Math.floor(position.x), y: Math.floor(position.y) };
}

/** The whole cells that an area touches. */
export function cellsUnder(area: Rect): Rect {
  const { x, y } = cellOf(area);
  return {
    x,
    y,
    width: Math.ceil(area.x + area.width) - x,
    height: Math.ceil(area.y + area.height) - y,
  };
}

export function scaled({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}
