import { getOrCreate } from '../collections';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import type { Place } from '../math/geometry';
import { CHUNK_CELLS, chunkArea, type Cells, type Grid } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import { stairDestination, terrainAt, type WorldSource } from '../world/source';
import { isStairs, oppositeStairs, stairStep } from '../world/terrain';
import { coverCell, digLanding, noteCovered, uncoverCell } from './landings';
import { prepareFloor } from './newFloor';

export interface Stair extends Place {
  /** `Terrain.StairsUp` or `Terrain.StairsDown`. */
  readonly terrain: number;
}

const stairIndices = new WeakMap<Cells, readonly number[]>();
const NONE: readonly number[] = [];

/** Where the stairs lie in a chunk of terrain. */
export function stairsInChunk(cells: Cells): readonly number[] {
  let found: number[] | undefined;
  for (let i = 0; i < CHUNK_CELLS; i++) if (isStairs(cells[i]!)) (found ??= []).push(i);
  return found ?? NONE;
}

/** `stairsInChunk`, remembered. Only for a chunk that is no longer being edited. */
export function knownStairs(cells: Cells): readonly number[] {
  return getOrCreate(stairIndices, cells, () => stairsInChunk(cells));
}

/** Every stair on a floor, in no fixed order. It remembers each chunk, so flush edits first. */
export function stairsOn(world: WorldSource, z: number): Stair[] {
  return stairsInGrid(world.grid(z, TERRAIN), z);
}

export function stairsInGrid(terrain: Grid, z: number): Stair[] {
  const stairs: Stair[] = [];
  for (const [key, cells] of terrain) {
    for (const i of knownStairs(cells)) {
      const { x, y } = chunkArea(key);
      stairs.push({ x: x + (i & 15), y: y + (i >> 4), z, terrain: cells[i]! });
    }
  }
  return stairs;
}

/** The other end of a stair. */
export function landingOf({ x, y, z, terrain }: Stair): Stair {
  return { x, y, z: z + stairStep(terrain), terrain: oppositeStairs(terrain) };
}

/** Why a stair cannot go there, if it cannot. A lone stair that would be its partner is welcome. */
export function stairRefusal(world: WorldSource, stair: Stair): string | undefined {
  const { x, y, z, terrain } = landingOf(stair);
  if (Math.abs(z) > LIMITS.floor) return `There can be no floor ${z}.`;
  const held = terrainAt(world, x, y, z);
  if (!isStairs(held) || held === terrain) return undefined;
  return `The landing at ${x}, ${y} on floor ${z} holds another stair.`;
}

/** The floor of a stair's partner. One in a file that cannot be read could not be taken away with it. */
function partnerFloor(tx: Transaction, { x, y, z }: Place): number | undefined {
  const terrain = terrainAt(tx.project, x, y, z);
  if (isStairs(terrain)) tx.refuseWhileUnread('changing it or its stairs', z + stairStep(terrain));
  return stairDestination(tx.project, x, y, z);
}

/** Takes away the partner of a stair, if it has one. Call it before the stair is overwritten. */
export function releasePartner(tx: Transaction, { x, y, z }: Place): void {
  const other = partnerFloor(tx, { x, y, z });
  if (other !== undefined) uncoverCell(tx, { x, y, z: other });
  noteCovered(tx, { x, y, z });
}

/** Takes both ends away, and puts back what they covered. */
export function removeStairs(tx: Transaction, place: Place): void {
  const { x, y, z } = place;
  if (!isStairs(terrainAt(tx.project, x, y, z))) return;
  const other = partnerFloor(tx, place);
  if (other !== undefined) uncoverCell(tx, { x, y, z: other });
  uncoverCell(tx, place);
}

/** Places both ends, and makes the other floor and a usable landing where they are needed. */
export function placeStairs(tx: Transaction, stair: Stair): void {
  placeAllStairs(tx, [stair]);
}

/** Landings come last, so that none counts on a cell that a later stair takes. */
export function placeAllStairs(tx: Transaction, stairs: readonly Stair[]): void {
  for (const stair of stairs) {
    const refusal = stairRefusal(tx.project, stair);
    if (refusal) throw new InputError(refusal);
    if (terrainAt(tx.project, stair.x, stair.y, stair.z) !== stair.terrain)
      releasePartner(tx, stair);
    for (const end of [stair, landingOf(stair)]) {
      prepareFloor(tx, end.z);
      coverCell(tx, end, end.terrain);
    }
  }
  for (const stair of stairs) digLanding(tx, landingOf(stair));
}
