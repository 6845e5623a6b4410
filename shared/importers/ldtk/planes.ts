import { getOrCreate, sameValue } from '../../collections';
import { InputError } from '../../errors';
import { overlaps, type Point, type Rect } from '../../math/geometry';
import { cellAt, cellIndex, CHUNK_CELLS, chunkKeyAt } from '../../world/chunk';
import type { Layer } from '../../world/floor';
import type { LdtkPart } from './model';

export const MOST_CELLS = 2 ** 26;
const PART_CHUNKS = 1024;
/** Layers that one of LDtk's may take. */
const MOST_SLOTS = 64;
/** A tile's order is kept among this many near it. */
const MOST_NEIGHBOURS = 256;

/** Counts chunks before they are made, since one tile can cost a whole chunk. */
export class ChunkBudget {
  cells = 0;

  spend(chunks: number): void {
    this.cells += chunks * CHUNK_CELLS;
    if (this.cells > MOST_CELLS)
      throw new InputError(`the levels are over the limit of ${MOST_CELLS} cells`);
  }
}

export class Plane {
  readonly grid = new Map<number, Uint32Array>();

  constructor(private readonly budget: ChunkBudget) {}

  set(x: number, y: number, value: number): void {
    const chunk = getOrCreate(this.grid, chunkKeyAt(x, y), () => {
      this.budget.spend(1);
      return new Uint32Array(CHUNK_CELLS);
    });
    chunk[cellIndex(x, y)] = value;
  }

  *parts(floor: number, layer?: number): Generator<LdtkPart> {
    const all = [...this.grid.keys()];
    for (let start = 0; start < all.length; start += PART_CHUNKS) {
      const keys = all.slice(start, start + PART_CHUNKS);
      const cells = new Uint32Array(keys.length * CHUNK_CELLS);
      keys.forEach((key, index) => cells.set(this.grid.get(key)!, index * CHUNK_CELLS));
      yield { floor, layer, keys, cells };
    }
  }
}

export type SlotStyle = Pick<Layer, 'visible' | 'opacity' | 'offset'>;

export interface Placement {
  readonly cell: Point;
  /** The world pixels that it covers, which are a square. */
  readonly area: Rect;
  readonly style: SlotStyle;
}

/** LDtk draws a list of tiles, any number to a cell. This deals them out to the fewest layers that draw alike. */
export class TileStack {
  /** From the bottom up. */
  readonly slots: { readonly style: SlotStyle; readonly plane: Plane }[] = [];
  private readonly placed = new Map<string, (Placement & { readonly slot: number })[]>();

  constructor(private readonly budget: ChunkBudget) {}

  /** Puts a tile over those so far. False if the stack is too deep for that. */
  add(tile: Placement, value: number): boolean {
    const { cell, area, style } = tile;
    const buckets = this.bucketsOf(area);
    let lowest = 0;
    for (const under of buckets.flat()) {
      // Within a layer, cells are drawn in reading order.
      const follows = (cell.y - under.cell.y || cell.x - under.cell.x) > 0;
      if (overlaps(area, under.area)) lowest = Math.max(lowest, under.slot + Number(!follows));
    }
    let slot = this.freeSlot(tile, lowest);
    if (slot < 0 && this.slots.length < MOST_SLOTS)
      slot = this.slots.push({ style, plane: new Plane(this.budget) }) - 1;
    const isInOrder = slot >= 0;
    if (!isInOrder) slot = this.freeSlot(tile, 0);
    if (slot < 0) return false;
    this.slots[slot]!.plane.set(cell.x, cell.y, value);
    for (const bucket of buckets)
      if (bucket.push({ cell, area, style, slot }) > MOST_NEIGHBOURS) bucket.shift();
    return isInOrder;
  }

  private freeSlot({ cell, style }: Placement, lowest: number): number {
    return this.slots.findIndex(
      (slot, index) =>
        index >= lowest &&
        cellAt(slot.plane.grid, cell.x, cell.y) === 0 &&
        sameValue(slot.style, style),
    );
  }

  /** The tiles in each of the squares, of the tile's own size, that it touches. */
  private bucketsOf({ x, y, width }: Rect): (Placement & { readonly slot: number })[][] {
    const lines = (at: number): number[] =>
      at % width === 0 ? [at / width] : [Math.floor(at / width), Math.ceil(at / width)];
    return lines(y).flatMap((row) =>
      lines(x).map((column) => getOrCreate(this.placed, `${column} ${row} ${width}`, () => [])),
    );
  }
}
