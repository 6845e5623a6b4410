import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { grow, type Point, type Rect } from '../math/geometry';
import {
  CHUNK_CELLS,
  CHUNK_SIZE,
  cellIndex,
  chunkArea,
  chunkKey,
  chunkKeyAt,
  chunkKeysIn,
  isEmptyChunk,
  type Cells,
  type Grid,
} from '../world/chunk';
import { createCells } from '../world/floor';

/** A set of cells, as sparse as the world is: a cell that is not 0 belongs to it. */
export type Region = Grid;

/** Shared by every chunk that a region covers whole, so that large regions cost little. */
export const WHOLE_CHUNK: Cells = new Uint8Array(CHUNK_CELLS).fill(1);

/** From a chunk's key to its own and its eight neighbours'. */
const AROUND = [...chunkKeysIn({ x: -1, y: -1, width: 18, height: 18 })];

export function checkCellCount(cells: number): void {
  if (cells > LIMITS.gestureCells) {
    throw new InputError(
      `One edit can change at most ${LIMITS.gestureCells.toLocaleString('en')} cells.`,
    );
  }
}

export class RegionBuilder {
  readonly region = new Map<number, Cells>();

  add(x: number, y: number): this {
    this.chunk(chunkKeyAt(x, y))[cellIndex(x, y)] = 1;
    return this;
  }

  addRect(rect: Rect): this {
    if (rect.width <= 0 || rect.height <= 0) return this;
    for (const key of chunkKeysIn(rect)) this.addRectInChunk(rect, key);
    return this;
  }

  /** Adds the part of a rectangle that lies in one chunk, which it must touch. */
  addRectInChunk(rect: Rect, key: number): void {
    const { x, y } = chunkArea(key);
    const [left, right] = [Math.max(0, rect.x - x), Math.min(CHUNK_SIZE, rect.x + rect.width - x)];
    const [top, bottom] = [Math.max(0, rect.y - y), Math.min(CHUNK_SIZE, rect.y + rect.height - y)];
    if ((right - left) * (bottom - top) === CHUNK_CELLS)
      return void this.region.set(key, WHOLE_CHUNK);
    const cells = this.chunk(key);
    for (let row = top; row < bottom; row++)
      cells.fill(1, row * CHUNK_SIZE + left, row * CHUNK_SIZE + right);
  }

  /** It may be `WHOLE_CHUNK`, where writing a 1 does no harm. */
  private chunk(key: number): Cells {
    let cells = this.region.get(key);
    if (!cells) {
      // A thin shape touches many more chunks than it would fill.
      checkCellCount((this.region.size * CHUNK_CELLS) / 4);
      this.region.set(key, (cells = new Uint8Array(CHUNK_CELLS)));
    }
    return cells;
  }
}

export function rectRegion(rect: Rect): Region {
  checkCellCount(rect.width * rect.height);
  return new RegionBuilder().addRect(rect).region;
}

export function unite(grids: Iterable<Grid>): Region {
  const region = new Map<number, Cells>();
  for (const grid of grids) {
    for (const [key, cells] of grid) {
      const held = region.get(key);
      if (held === WHOLE_CHUNK) continue;
      if (!cells.includes(0)) region.set(key, WHOLE_CHUNK);
      else region.set(key, held ? WHOLE_CHUNK.map((_, i) => (held[i] || cells[i] ? 1 : 0)) : cells);
    }
  }
  return region;
}

function masked(cells: Cells, mask: Cells, keep: boolean): Cells | undefined {
  if (mask === WHOLE_CHUNK) return keep ? cells : undefined;
  const result = cells.slice();
  for (let i = 0; i < CHUNK_CELLS; i++) if ((mask[i] !== 0) !== keep) result[i] = 0;
  return isEmptyChunk(result) ? undefined : result;
}

/** The cells of a grid that lie in a region, with their values. */
export function inside(grid: Grid, region: Region): Grid {
  const result = new Map<number, Cells>();
  for (const key of (grid.size < region.size ? grid : region).keys()) {
    const [cells, mask] = [grid.get(key), region.get(key)];
    const kept = cells && mask && masked(cells, mask, true);
    if (kept) result.set(key, kept);
  }
  return result;
}

/** The cells of a grid that lie outside a region, with their values. */
export function outside(grid: Grid, region: Region): Grid {
  const result = new Map<number, Cells>();
  for (const [key, cells] of grid) {
    const mask = region.get(key);
    const kept = mask ? masked(cells, mask, false) : cells;
    if (kept) result.set(key, kept);
  }
  return result;
}

export function cellsWhere(grid: Grid, test: (value: number) => boolean): Region {
  const region = new Map<number, Cells>();
  for (const [key, cells] of grid) {
    const mask = WHOLE_CHUNK.map((_, i) => (test(cells[i]!) ? 1 : 0));
    if (!isEmptyChunk(mask)) region.set(key, mask);
  }
  return region;
}

/** A grid with one value in every cell of a region. Its whole chunks are one shared array. */
export function filled(region: Region, plane: string, value: number): Grid {
  const whole = createCells(plane).fill(value);
  const grid = new Map<number, Cells>();
  for (const [key, mask] of region) grid.set(key, masked(whole, mask, true)!);
  return grid;
}

/** Visits each unbroken run of cells in a row of a chunk, or a whole chunk at once. */
export function forEachRun(region: Region, visit: (run: Rect) => void): void {
  for (const [key, cells] of region) {
    const area = chunkArea(key);
    if (cells === WHOLE_CHUNK) {
      visit(area);
      continue;
    }
    for (let i = 0; i < CHUNK_CELLS; i++) {
      if (cells[i] === 0) continue;
      const start = i;
      while ((i & 15) < 15 && cells[i + 1] !== 0) i++;
      visit({
        x: area.x + (start & 15),
        y: area.y + (start >> 4),
        width: i - start + 1,
        height: 1,
      });
    }
  }
}

/** A region with all eight neighbours of each of its cells. */
export function dilate(region: Region): Region {
  const builder = new RegionBuilder();
  const rim = new Map<number, Cells>();
  for (const [key, cells] of region) {
    if (AROUND.every((step) => region.get(key + step) === WHOLE_CHUNK))
      builder.region.set(key, WHOLE_CHUNK);
    else rim.set(key, cells);
  }
  forEachRun(rim, (run) => builder.addRect(grow(run, 1)));
  return builder.region;
}

/** The cells round a region whose value in a grid passes a test. */
export function beside(grid: Grid, region: Region, test: (value: number) => boolean): Region {
  return cellsWhere(inside(grid, outside(dilate(region), region)), test);
}

export function shiftRegion(region: Region, by: Point): Region {
  const builder = new RegionBuilder();
  forEachRun(region, (run) => builder.addRect({ ...run, x: run.x + by.x, y: run.y + by.y }));
  return builder.region;
}

/** Fills a new grid. It is quickest when one cell follows another nearby. */
export class GridWriter {
  readonly grid = new Map<number, Cells>();
  private chunkX = NaN;
  private chunkY = NaN;
  private cells = WHOLE_CHUNK;

  constructor(private readonly Storage: typeof Uint8Array | typeof Uint32Array) {}

  set(x: number, y: number, value: number): void {
    if (value === 0) return;
    if (x >> 4 !== this.chunkX || y >> 4 !== this.chunkY) {
      [this.chunkX, this.chunkY] = [x >> 4, y >> 4];
      const key = chunkKey(this.chunkX, this.chunkY);
      this.cells = this.grid.get(key) ?? new this.Storage(CHUNK_CELLS);
      this.grid.set(key, this.cells);
    }
    this.cells[cellIndex(x, y)] = value;
  }
}
