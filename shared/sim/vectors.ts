import type { Point } from '../math/geometry';
import { clamp } from '../math/numbers';

/** Unlike `Math.hypot`, a square root is exactly the same in every engine. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

/** A vector of the given length from one point towards another; zero where they are the same. */
export function toward(from: Point, to: Point, length: number): Point {
  const scale = length / (distance(from, to) || 1);
  return { x: (to.x - from.x) * scale, y: (to.y - from.y) * scale };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, between(from, to, clamp(along, 0, 1)));
}
