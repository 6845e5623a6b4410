import { compareText } from '../collections';
import { knownStairs } from '../edit/stairs';
import { playOf } from '../logic/plays';
import { colorOf, isSolid } from '../logic/rules';
import { overlaps, type Place, type Rect } from '../math/geometry';
import { cellsIn } from '../sim/cells';
import { CHUNK_CELLS, chunkArea, chunkKeysIn } from '../world/chunk';
import { COINS, keyName } from '../world/condition';
import { cellsOf, type Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import { kindOf } from '../world/kinds';
import { stairDestination, type WorldSource } from '../world/source';
import { onceEvery, type Steps } from './steps';

export interface Thing {
  readonly entity: Entity;
  readonly cells: Rect;
}

export interface Door extends Thing {
  readonly color: string;
}

/** A key or a coin. */
export interface Item extends Thing {
  /** As a condition calls it. */
  readonly name: string;
  /** Of a key. */
  readonly color?: string;
}

/** Things are in the order of their ids, so that results do not depend on the order of edits. */
export interface Survey {
  /** The cells of the stairs that have a partner, and of those that have none. */
  readonly stairs: Place[];
  readonly loneStairs: Place[];
  /** All that fills cells when play begins, and that part of it which does so for good. */
  readonly solids: Thing[];
  readonly obstacles: Thing[];
  readonly doors: Door[];
  readonly items: Item[];
  readonly exits: Thing[];
  readonly crates: Entity[];
}

export function placeKey({ x, y, z }: Place): string {
  return `${Math.floor(x)},${Math.floor(y)},${z}`;
}

/** The cells of a thing that lie in painted chunks. An area may be far larger than its floor. */
export function* paintedCells(
  world: WorldSource,
  { entity: { z }, cells }: Thing,
): Generator<Place> {
  const grid = world.grid(z, TERRAIN);
  const isVast = cells.width * cells.height > CHUNK_CELLS;
  for (const key of isVast ? grid.keys() : chunkKeysIn(cells)) {
    if (!grid.has(key) || !overlaps(cells, chunkArea(key))) continue;
    for (const cell of cellsIn(cells, chunkArea(key))) yield { ...cell, z };
  }
}

function* findStairs(world: WorldSource, { stairs, loneStairs }: Survey): Steps<void> {
  const due = onceEvery(64);
  for (const { z } of world.floors) {
    for (const [key, cells] of world.grid(z, TERRAIN)) {
      for (const index of knownStairs(cells)) {
        const corner = chunkArea(key);
        const [x, y] = [corner.x + (index & 15), corner.y + (index >> 4)];
        (stairDestination(world, x, y, z) === undefined ? loneStairs : stairs).push({ x, y, z });
      }
      if (due()) yield;
    }
  }
}

/** Finds the stairs of a map, and those of its entities that bear on walking. */
export function* survey(world: WorldSource, entities: readonly Entity[]): Steps<Survey> {
  const found: Survey = {
    stairs: [],
    loneStairs: [],
    solids: [],
    obstacles: [],
    doors: [],
    items: [],
    exits: [],
    crates: [],
  };
  yield* findStairs(world, found);
  const due = onceEvery(256);
  for (const entity of entities.toSorted((a, b) => compareText(a.id, b.id))) {
    const kind = kindOf(world.settings, entity.kind);
    const thing = { entity, cells: cellsOf(kind, entity) };
    const color = colorOf(kind, entity);
    if (isSolid(kind, entity)) found.solids.push(thing);
    if (playOf(kind, entity)?.bars === 'always') found.obstacles.push(thing);
    if (kind?.plays === 'pickup' && playOf(kind, entity)?.does?.length)
      found.items.push({ ...thing, name: COINS });
    if (kind?.plays === 'key') found.items.push({ ...thing, name: keyName(color), color });
    if (kind?.plays === 'door') found.doors.push({ ...thing, color });
    if (kind?.plays === 'exit') found.exits.push(thing);
    if (kind?.plays === 'crate') found.crates.push(entity);
    if (due()) yield;
  }
  return found;
}
