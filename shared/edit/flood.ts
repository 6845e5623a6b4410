import { getOrCreate } from '../collections';
import { LIMITS } from '../limits';
import type { Point } from '../math/geometry';
import {
  CHUNK_CELLS,
  cellAt,
  cellIndex,
  chunkKey,
  chunkKeyAt,
  chunkPosition,
  type Cells,
  type Grid,
} from '../world/chunk';
import { WHOLE_CHUNK, type Region } from './region';

/** Why a flood gave up. */
export type FloodFailure = 'unbounded' | 'too large';

interface FloodOptions {
  readonly maxCells?: number;
  /** Makes several values count as one. */
  readonly classOf?: (value: number) => number;
}

const NO_CELLS: Cells = new Uint8Array(CHUNK_CELLS);
const NEXT_ROW = chunkKey(0, 1);
const TOP = Array.from({ length: 16 }, (_, i) => i);
const BOTTOM = TOP.map((i) => i + 240);
const LEFT = TOP.map((i) => i * 16);
const RIGHT = LEFT.map((i) => i + 15);

/** For each side of a chunk: the step to its neighbour's key, its own cells, and the facing ones. */
const SIDES = [
  { step: -1, cells: LEFT, facing: RIGHT },
  { step: 1, cells: RIGHT, facing: LEFT },
  { step: -NEXT_ROW, cells: TOP, facing: BOTTOM },
  { step: NEXT_ROW, cells: BOTTOM, facing: TOP },
];

/** Tells an empty chunk with a clear line to infinity, from the span of each row and column. */
function openSkyTest(grids: readonly Grid[]): (key: number) => boolean {
  type Spans = Map<number, { min: number; max: number }>;
  const rows: Spans = new Map();
  const columns: Spans = new Map();
  const widen = (spans: Spans, line: number, at: number): void => {
    const span = getOrCreate(spans, line, () => ({ min: at, max: at }));
    span.min = Math.min(span.min, at);
    span.max = Math.max(span.max, at);
  };
  const isBeyond = (spans: Spans, line: number, at: number): boolean => {
    const span = spans.get(line);
    return !span || at < span.min || at > span.max;
  };
  for (const grid of grids) {
    for (const key of grid.keys()) {
      const { x, y } = chunkPosition(key);
      widen(rows, y, x);
      widen(columns, x, y);
    }
  }
  return (key) => {
    const { x, y } = chunkPosition(key);
    return isBeyond(rows, y, x) || isBeyond(columns, x, y);
  };
}

/** Marks the cells of a chunk that hold each grid's wanted value. */
function matchingCells(
  grids: readonly Grid[],
  wanted: readonly number[],
  key: number,
  classOf: (value: number) => number,
): Cells {
  let matching = WHOLE_CHUNK;
  for (let plane = 0; plane < grids.length; plane++) {
    const cells = grids[plane]!.get(key);
    const value = wanted[plane]!;
    if (!cells && value !== 0) return NO_CELLS;
    if (!cells) continue;
    for (let i = 0; i < CHUNK_CELLS; i++) {
      if (cells[i] === value || classOf(cells[i]!) === value) continue;
      if (matching === WHOLE_CHUNK) matching = WHOLE_CHUNK.slice();
      matching[i] = 0;
    }
  }
  return matching;
}

/** Spreads from seeds within one chunk. Returns whether it reached a new cell. */
function spread(matching: Cells, reached: Cells, seeds: number[]): boolean {
  let grew = false;
  for (let i = seeds.pop(); i !== undefined; i = seeds.pop()) {
    if (reached[i] || !matching[i]) continue;
    reached[i] = 1;
    grew = true;
    if (i & 15) seeds.push(i - 1);
    if (~i & 15) seeds.push(i + 1);
    if (i >= 16) seeds.push(i - 16);
    if (i < 240) seeds.push(i + 16);
  }
  return grew;
}

/**
 * The cells joined to `start`, side by side, that agree with it in every grid. It works a chunk at a
 * time, and notices open void without walking it.
 */
export function flood(
  grids: readonly Grid[],
  start: Point,
  options: FloodOptions = {},
): Region | FloodFailure {
  const { maxCells = LIMITS.gestureCells, classOf = (value) => value } = options;
  const wanted = grids.map((grid) => classOf(cellAt(grid, start.x, start.y)));
  const isOpenSky = wanted.every((value) => value === 0) ? openSkyTest(grids) : undefined;
  const region = new Map<number, Cells>();
  const queue = new Map([[chunkKeyAt(start.x, start.y), [[cellIndex(start.x, start.y)]]]]);
  for (const [key, seeds] of queue) {
    queue.delete(key);
    if (isOpenSky?.(key)) return 'unbounded';
    const matching = matchingCells(grids, wanted, key, classOf);
    const reached = matching === WHOLE_CHUNK ? matching : (region.get(key) ?? NO_CELLS.slice());
    if (matching !== WHOLE_CHUNK && !spread(matching, reached, seeds.flat())) continue;
    region.set(key, reached);
    // A square of the largest size touches a few more chunks than it would fill.
    if (region.size * CHUNK_CELLS > maxCells * 1.05) return 'too large';
    for (const { step, cells, facing } of SIDES) {
      const beyond = region.get(key + step);
      if (beyond === WHOLE_CHUNK) continue;
      const entries =
        reached === WHOLE_CHUNK && !beyond
          ? facing
          : facing.filter((i, along) => reached[cells[along]!] && !beyond?.[i]);
      if (entries.length === 0) continue;
      const waiting = queue.get(key + step);
      if (waiting) waiting.push(entries);
      else queue.set(key + step, [entries]);
    }
  }
  return region;
}
