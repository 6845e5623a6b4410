import { spanning, type Point, type Rect } from '../math/geometry';

export const CHUNK_SIZE = 16;
export const CHUNK_CELLS = CHUNK_SIZE * CHUNK_SIZE;
const KEY_STRIDE = 2 ** 26;

/**
 * One chunk, row by row: bytes for terrain, 32-bit cells otherwise. 0 is empty. A chunk is never
 * changed once others have seen it, so caches can compare chunks by identity.
 */
export type Cells = Uint8Array | Uint32Array;

/** One plane of one floor, by `chunkKey`. Empty chunks are absent. */
export type Grid = ReadonlyMap<number, Cells>;

/** Keys sort by row, then by column. */
export function chunkKey(chunkX: number, chunkY: number): number {
  return chunkY * KEY_STRIDE + chunkX;
}

export function chunkKeyAt(x: number, y: number): number {
  return chunkKey(x >> 4, y >> 4);
}

/** The chunk's coordinates, counted in chunks. */
export function chunkPosition(key: number): Point {
  const y = Math.round(key / KEY_STRIDE) + 0;
  return { x: key - y * KEY_STRIDE, y };
}

/** The cells that the chunk covers. */
export function chunkArea(key: number): Rect {
  const { x, y } = chunkPosition(key);
  return { x: x * CHUNK_SIZE, y: y * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE };
}

export function cellIndex(x: number, y: number): number {
  return ((y & 15) << 4) | (x & 15);
}

/** The keys of all the chunks that an area of cells touches, filled or not. */
export function* chunkKeysIn(area: Rect): Generator<number> {
  const lastX = Math.ceil(area.x + area.width - 1) >> 4;
  const lastY = Math.ceil(area.y + area.height - 1) >> 4;
  for (let y = Math.floor(area.y) >> 4; y <= lastY; y++) {
    for (let x = Math.floor(area.x) >> 4; x <= lastX; x++) yield chunkKey(x, y);
  }
}

export function isEmptyChunk(cells: Cells): boolean {
  for (let i = 0; i < CHUNK_CELLS; i++) if (cells[i] !== 0) return false;
  return true;
}

export function sameCells(a: Cells | undefined, b: Cells | undefined): boolean {
  if (!a || !b || a === b) return a === b;
  for (let i = 0; i < CHUNK_CELLS; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function cellAt(grid: Grid, x: number, y: number): number {
  return grid.get(chunkKeyAt(x, y))?.[cellIndex(x, y)] ?? 0;
}

/** Whether the grid has none of the chunks that an area touches. */
export function isUnpainted(grid: Grid, area: Rect): boolean {
  for (const key of chunkKeysIn(area)) if (grid.has(key)) return false;
  return true;
}

/** A quicker `cellAt` for runs of nearby cells. Make a new one after an edit. */
export function cellReader(grid: Grid): (x: number, y: number) => number {
  let [chunkX, chunkY] = [0, 0];
  let cells = grid.get(0);
  return (x, y) => {
    if (x >> 4 !== chunkX || y >> 4 !== chunkY) {
      chunkX = x >> 4;
      chunkY = y >> 4;
      cells = grid.get(chunkKey(chunkX, chunkY));
    }
    return cells ? cells[cellIndex(x, y)]! : 0;
  };
}

/** Visits each cell that is not empty, in no fixed order. */
export function forEachCell(
  grid: Grid,
  visit: (x: number, y: number, value: number) => void,
): void {
  for (const [key, cells] of grid) {
    const { x, y } = chunkArea(key);
    for (let i = 0; i < CHUNK_CELLS; i++)
      if (cells[i] !== 0) visit(x + (i & 15), y + (i >> 4), cells[i]!);
  }
}

/** The smallest area that holds every cell that is not empty. */
export function gridBounds(grid: Grid): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const key of grid.keys()) {
    const { x, y } = chunkPosition(key);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const rim = new Map<number, Cells>();
  grid.forEach((cells, key) => {
    const { x, y } = chunkPosition(key);
    if (x === left || x === right || y === top || y === bottom) rim.set(key, cells);
  });
  [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachCell(rim, (x, y) => {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  });
  return left <= right ? spanning({ x: left, y: top }, { x: right, y: bottom }) : undefined;
}
