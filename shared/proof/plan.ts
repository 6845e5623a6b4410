import { getOrCreate } from '../collections';
import { knownStairs } from '../edit/stairs';
import { spotKey, type Rulebook, type Spot, type Thing } from '../logic/rulebook';
import { beside, DIRECTIONS, isFilled, partnerOf, push } from '../logic/ways';
import { overlaps } from '../math/geometry';
import { cellsIn } from '../sim/cells';
import { cellIndex, CHUNK_CELLS, chunkArea, chunkKeyAt, chunkKeysIn } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import type { WorldSource } from '../world/source';
import { Mark } from './patches';
import { findRegions, type Marks, type Regions } from './regions';
import { onceEvery, type Steps } from './steps';

/** A block that can be pushed to more cells than this is not followed. */
const LARGEST_YARD = 1500;

/** One map, cut into regions within which the hero goes where he likes and nothing happens. */
export interface Plan {
  readonly regions: Regions;
  readonly things: readonly Thing[];
  /** The cells of the stairs that have a partner, and of those that have none. */
  readonly stairs: readonly Spot[];
  readonly loneStairs: readonly Spot[];
  /** For each block, the cells that it might be pushed to, by `spotKey`. None where they are too many. */
  readonly yards: ReadonlyMap<Thing, ReadonlyMap<string, Spot>>;
}

function* findStairs(world: WorldSource, map: string): Steps<Spot[]> {
  const found: Spot[] = [];
  const due = onceEvery(64);
  for (const { z } of world.floors) {
    for (const [key, cells] of world.grid(z, TERRAIN)) {
      for (const index of knownStairs(cells)) {
        const { x, y } = chunkArea(key);
        found.push({ map, x: x + (index & 15), y: y + (index >> 4), z });
      }
      if (due()) yield;
    }
  }
  return found;
}

/** The cells of a thing that lie in painted chunks. An area may be far larger than its floor. */
export function* paintedCells(
  book: Rulebook,
  { home, cells }: Pick<Thing, 'home' | 'cells'>,
): Generator<Spot> {
  const { map, z } = home;
  const grid = book.worlds.get(map)!.grid(z, TERRAIN);
  const isVast = cells.width * cells.height > CHUNK_CELLS;
  for (const key of isVast ? grid.keys() : chunkKeysIn(cells)) {
    if (!grid.has(key) || !overlaps(cells, chunkArea(key))) continue;
    for (const { x, y } of cellsIn(cells, chunkArea(key))) yield { map, x, y, z };
  }
}

function* yardOf(book: Rulebook, block: Thing): Steps<Map<string, Spot>> {
  const yard = new Map([[spotKey(block.home), block.home]]);
  const due = onceEvery(32);
  for (const at of yard.values()) {
    for (const way of DIRECTIONS) {
      const deed = push(book, block, at, way);
      if (deed && !isFilled(book, deed.to)) yard.set(spotKey(beside(at, way)), beside(at, way));
    }
    if (yard.size > LARGEST_YARD) return new Map();
    if (due()) yield;
  }
  return yard;
}

/** Whether the rules look at the hero as he steps on or off it. */
function isThreshold({ on, bars, to }: Thing): boolean {
  return (
    on === 'enter' ||
    on === 'weight' ||
    to !== undefined ||
    (bars !== undefined && bars !== 'as-block')
  );
}

/** `walls` are cells to take as blocked. */
export function* planOf(book: Rulebook, map: string, walls: readonly Spot[]): Steps<Plan> {
  const world = book.worlds.get(map)!;
  const marks: Marks = new Map();
  const mark = ({ x, y, z }: Spot, change: (mark: number) => number): void => {
    const chunks = getOrCreate(marks, z, () => new Map<number, Uint32Array>());
    const cells = getOrCreate(chunks, chunkKeyAt(x, y), () => new Uint32Array(CHUNK_CELLS));
    cells[cellIndex(x, y)] = change(cells[cellIndex(x, y)]!);
  };
  const things: Thing[] = [];
  const yards = new Map<Thing, Map<string, Spot>>();
  const due = onceEvery(256);
  let areas = 0;
  for (const { z } of world.floors) {
    for (const thing of book.thingsOn({ map, z }).all) {
      things.push(thing);
      if (thing.bars === 'as-block') yards.set(thing, yield* yardOf(book, thing));
      if (!isThreshold(thing)) continue;
      const flag =
        thing.bars === 'always'
          ? Mark.Blocked
          : thing.cells.width * thing.cells.height === 1 && Mark.Single;
      // Each set of areas that this one overlaps becomes a new set.
      const sets = new Map<number, number>();
      const widen = (old: number): number =>
        (old % Mark.Area) + getOrCreate(sets, old - (old % Mark.Area), () => ++areas * Mark.Area);
      for (const cell of paintedCells(book, thing)) {
        mark(cell, flag ? (old) => old | flag : widen);
        if (due()) yield;
      }
    }
    yield;
  }
  const [stairs, loneStairs]: [Spot[], Spot[]] = [[], []];
  for (const stair of yield* findStairs(world, map))
    (partnerOf(book, stair) ? stairs : loneStairs).push(stair);
  for (const cell of [...stairs, ...[...yards.values()].flatMap((yard) => [...yard.values()])])
    mark(cell, (old) => old | Mark.Single);
  for (const cell of walls) if (cell.map === map) mark(cell, (old) => old | Mark.Blocked);
  return { regions: yield* findRegions(world, marks), things, stairs, loneStairs, yards };
}
