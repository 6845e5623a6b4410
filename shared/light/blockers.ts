import { directionOf } from '../math/angle';
import { cellsUnder, grow, intersection, overlaps, type Point, type Rect } from '../math/geometry';
import { cellReader } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import type { WorldSource } from '../world/source';
import { terrainTable } from '../world/terrain';
import type { Lamp, Obstacle } from './sources';

/** What a cell does to light. */
export const OPEN = 0;
export const POST = 1;
export const WALL = 2;

/** How many cells a light in a wall looks for a way out. */
export const MOST_SHIFT = 2;
/** How far before the wall it then shines from, in tiles. */
const STANDOFF = 0.375;
const WAYS_OUT: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** The cells round one light, row by row. */
export interface Blockers extends Rect {
  readonly cells: Uint8Array;
}

function blockerAt({ x, y, width, height, cells }: Blockers, at: Point): number {
  const [column, row] = [Math.floor(at.x) - x, Math.floor(at.y) - y];
  return column < 0 || row < 0 || column >= width || row >= height
    ? WALL
    : cells[row * width + column]!;
}

/** The cells that decide what a lamp lights. */
export function reachOf({ x, y, light }: Lamp): Rect {
  return cellsUnder(grow({ x, y, width: 0, height: 0 }, light.radius + MOST_SHIFT + 1));
}

/** What bears a light is never in its way. */
export function blockersRound(
  world: WorldSource,
  z: number,
  lamp: Lamp,
  obstacles: readonly Obstacle[],
): Blockers {
  const area = reachOf(lamp);
  const cells = new Uint8Array(area.width * area.height);
  const table = terrainTable(world.settings);
  const terrainAt = cellReader(world.grid(z, TERRAIN));
  const [left, top] = [area.x | 0, area.y | 0];
  for (let y = 0, at = 0, value = -1, cell = OPEN; y < area.height; y++) {
    for (let x = 0; x < area.width; x++, at++) {
      const next = terrainAt(left + x, top + y);
      if (next !== value) cell = table.at((value = next)).blocksSight ? WALL : OPEN;
      cells[at] = cell;
    }
  }
  for (const { id, cells: filled, isRound } of obstacles) {
    if (id === lamp.id || !overlaps(area, filled)) continue;
    const { x, y, width, height } = intersection(area, filled)!;
    for (let row = y; row < y + height; row++) {
      const start = (row - area.y) * area.width + x - area.x;
      if (isRound) cells[start] ||= POST;
      else cells.fill(WALL, start, start + width);
    }
  }
  return { ...area, cells };
}

/** One that hangs on a wall shines from just before it, on the side that it faces if that is open. */
export function shiningPoint(blockers: Blockers, at: Point, facing: number): Point | undefined {
  if (blockerAt(blockers, at) !== WALL) return at;
  const ahead = directionOf(facing);
  const lead = ({ x, y }: Point): number => Math.round((x * ahead.x + y * ahead.y) * 100);
  const ways = WAYS_OUT.toSorted((a, b) => lead(b) - lead(a));
  for (let steps = 1; steps <= MOST_SHIFT; steps++) {
    const along = (from: number, way: number): number =>
      way === 0 ? from : Math.floor(from) + 0.5 + way * (steps - 0.5 + STANDOFF);
    const out = ways
      .map((way) => ({ x: along(at.x, way.x), y: along(at.y, way.y) }))
      .find((point) => blockerAt(blockers, point) !== WALL);
    if (out) return out;
  }
  return undefined;
}
