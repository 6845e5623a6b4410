import { toRadians } from '../../math/angle';
import type { Point } from '../../math/geometry';

/** Rounds off the noise of turning pixels into tiles, and -0. */
export function tidy(value: number): number {
  return Number(value.toFixed(6)) + 0;
}

/** Reads Tiled's `x,y x,y`. Undefined if the text is anything else. */
export function parsePoints(text: string): Point[] | undefined {
  const pairs = (text.match(/\S+/g) ?? []).map((pair) => pair.split(',').map(parseFloat));
  if (!pairs.every((pair) => pair.length === 2 && pair.every(Number.isFinite))) return undefined;
  return pairs.map(([x, y]) => ({ x: x!, y: y! }));
}

export function formatPoints(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

/** Clockwise, about 0, 0. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
