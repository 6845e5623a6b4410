import { compareText, getOrCreate } from '../collections';
import { knownStairs } from '../edit/stairs';
import { cellOf, type Place } from '../math/geometry';
import { colorOf, isObstacle } from '../sim/rules';
import { chunkArea } from '../world/chunk';
import type { Entity } from '../world/entity';
import { TERRAIN } from '../world/floor';
import { builtInKind } from '../world/kinds';
import { stairDestination, terrainAt, type WorldSource } from '../world/source';
import { blocks } from '../world/terrain';
import { onceEvery, type Steps } from './steps';

/** A cell that is more than plain floor: it holds an obstacle, a door or a stair with a partner. */
export interface Fixture extends Place {
  obstacle?: Entity;
  /** The colours of its doors. */
  readonly locks: string[];
  /** The other end of its stair. */
  partner?: Fixture;
}

export interface Survey {
  /** By `placeKey`. */
  readonly fixtures: ReadonlyMap<string, Fixture>;
  /** These three are in the order of their ids, so that results do not depend on the order of edits. */
  readonly keys: readonly Entity[];
  readonly doors: readonly Entity[];
  readonly exits: readonly Entity[];
}

export function placeKey({ x, y, z }: Place): string {
  return `${Math.floor(x)},${Math.floor(y)},${z}`;
}

export function isInWall(world: WorldSource, place: Place): boolean {
  const { x, y } = cellOf(place);
  return blocks(terrainAt(world, x, y, place.z));
}

function* forEachStair(world: WorldSource, visit: (stair: Place) => void): Steps<void> {
  const due = onceEvery(64);
  for (const { z } of world.floors) {
    for (const [key, cells] of world.grid(z, TERRAIN)) {
      for (const index of knownStairs(cells)) {
        const { x, y } = chunkArea(key);
        visit({ x: x + (index & 15), y: y + (index >> 4), z });
      }
      if (due()) yield;
    }
  }
}

/** Finds all that bears on walking, besides floor and walls. */
export function* survey(world: WorldSource, onLoneStair?: (stair: Place) => void): Steps<Survey> {
  const fixtures = new Map<string, Fixture>();
  const fixtureAt = (place: Place): Fixture =>
    getOrCreate(fixtures, placeKey(place), () => ({ ...cellOf(place), z: place.z, locks: [] }));
  yield* forEachStair(world, (stair) => {
    const z = stairDestination(world, stair.x, stair.y, stair.z);
    if (z === undefined) onLoneStair?.(stair);
    else fixtureAt(stair).partner = fixtureAt({ ...stair, z });
  });

  const found = new Map<string, Entity[]>(['key', 'door', 'exit'].map((kind) => [kind, []]));
  const due = onceEvery(256);
  for (const entity of world.entities.values()) {
    found.get(entity.kind)?.push(entity);
    const isDoor = entity.kind === 'door';
    if ((isDoor || isObstacle(builtInKind(entity.kind), entity)) && !isInWall(world, entity)) {
      if (isDoor) fixtureAt(entity).locks.push(colorOf(builtInKind(entity.kind), entity));
      else fixtureAt(entity).obstacle = entity;
    }
    if (due()) yield;
  }
  const all = (kind: string): Entity[] => found.get(kind)!.sort((a, b) => compareText(a.id, b.id));
  return { fixtures, keys: all('key'), doors: all('door'), exits: all('exit') };
}
