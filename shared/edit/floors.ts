import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import { cellOf, samePoint, type Place, type Point } from '../math/geometry';
import { forEachCell } from '../world/chunk';
import { TERRAIN, THEME, type Floor } from '../world/floor';
import { isHeroStart } from '../world/kinds';
import { entitiesOf, stairDestination, terrainAt, type WorldSource } from '../world/source';
import { isStairs, oppositeStairs, Terrain } from '../world/terrain';
import { withFreshCircuits } from './circuitCopies';
import { duplicateEntities } from './entities';
import { freeCellsBeside, isFreeCell, noteCovered } from './landings';
import { pitsOn } from './pits';
import { inside, type Region } from './region';
import {
  landingOf,
  placeAllStairs,
  placeStairs,
  stairRefusal,
  stairsOn,
  type Stair,
} from './stairs';
import { droppingVariables } from './variables';

export interface FloorChange {
  /** The floor to show afterwards. */
  readonly z: number;
  /** The lower ends of the stair pairs that were removed, where they lay before the change. */
  readonly severed: readonly Stair[];
}

export function updateFloor(
  tx: Transaction,
  z: number,
  changes: Partial<Omit<Floor, 'id' | 'z'>>,
): void {
  tx.put('floors', { ...tx.ensureFloor(z), ...changes });
}

/** The pairs that join floor `lower` to the one above, by their lower ends. */
export function pairsAbove(world: WorldSource, lower: number): Stair[] {
  return stairsOn(world, lower)
    .filter(({ x, y }) => stairDestination(world, x, y, lower) === lower + 1)
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Turns both ends of each pair into floor. Their landings stay, since their floors are still wanted. */
function severAbove(tx: Transaction, lower: number): Stair[] {
  tx.flush();
  const pairs = pairsAbove(tx.project, lower);
  for (const end of pairs.flatMap((stair) => [stair, landingOf(stair)])) {
    noteCovered(tx, end);
    tx.setCell(end.z, TERRAIN, end.x, end.y, Terrain.Floor);
  }
  return pairs;
}

function renumber(tx: Transaction, newZ: (z: number) => number): void {
  for (const floor of tx.project.floors) {
    if (newZ(floor.z) !== floor.z) tx.put('floors', { ...floor, z: newZ(floor.z) });
  }
}

/**
 * Leads severed stairs on through the new floor `z`. Its cell cannot hold both flights, so the upper one
 * goes a step aside. Returns the stairs that had no room.
 */
function carryThrough(tx: Transaction, z: number, severed: readonly Stair[]): Stair[] {
  const { project } = tx;
  const taken = [z, z + 1].flatMap((each) => entitiesOf(project, each).map(cellOf));
  taken.push(...severed);
  const roominess = (cell: Place): number =>
    freeCellsBeside(project, cell).length + (isFreeCell(project, { ...cell, z }) ? 4 : 0);
  const flights: Stair[] = [];
  const left = severed.filter(({ x, y }) => {
    const [aside] = freeCellsBeside(project, { x, y, z: z + 1 })
      .filter((cell) => !taken.some((other) => samePoint(other, cell)))
      .sort((a, b) => roominess(b) - roominess(a));
    if (!aside) return true;
    taken.push(aside);
    flights.push(
      { x, y, z: z - 1, terrain: Terrain.StairsUp },
      { ...aside, terrain: Terrain.StairsDown },
    );
    return false;
  });
  placeAllStairs(tx, flights);
  return left;
}

/** Repeats pits on the new floor `z`, so that a fall goes on to where it ended before. */
function carryPits(tx: Transaction, z: number, pits: Region): void {
  forEachCell(inside(tx.project.grid(z + 1, TERRAIN), pits), (x, y, value) => {
    if (!isStairs(terrainAt(tx.project, x, y, z))) tx.setCell(z, TERRAIN, x, y, value);
  });
}

/** Adds a floor just above (1) or below (-1) another. Floors move away from floor 0 to make room. */
export function insertFloor(
  tx: Transaction,
  beside: number,
  side: 1 | -1,
  carry = false,
): FloorChange {
  const theme = tx.project.floor(beside)?.theme;
  const lower = Math.min(beside, beside + side);
  const severed = severAbove(tx, lower);
  const pits = pitsOn(tx.project, lower + 1).leading;
  let z = beside + side;
  if (tx.project.floor(z)) {
    z = lower >= 0 ? lower + 1 : lower;
    renumber(tx, (other) => (lower >= 0 ? other + Number(other >= z) : other - Number(other <= z)));
  }
  updateFloor(tx, z, theme === undefined ? {} : { theme });
  if (!carry) return { z, severed };
  const left = carryThrough(tx, z, severed);
  carryPits(tx, z, pits);
  return { z, severed: left };
}

/** The copy goes above. It has no stairs but those carried through it, and no second hero start. */
export function duplicateFloor(tx: Transaction, from: number, carry = false): FloorChange {
  const { project } = tx;
  const original = tx.ensureFloor(from);
  const { z, severed } = insertFloor(tx, from, 1);
  const layers = original.layers.map((layer) => ({ ...layer, id: newId() }));
  tx.put('floors', {
    ...original,
    source: undefined,
    id: project.floor(z)!.id,
    z,
    name: original.name && `${original.name} copy`,
    covered: undefined,
    layers,
  });
  const copyPlane = (source: string, target: string): void => {
    for (const [key, cells] of project.floorGrid(original.id, source))
      tx.setChunk(z, target, key, cells);
  };
  for (const plane of [TERRAIN, THEME]) copyPlane(plane, plane);
  layers.forEach((layer, index) => copyPlane(original.layers[index]!.id, layer.id));
  for (const { x, y } of stairsOn(project, z)) tx.setCell(z, TERRAIN, x, y, Terrain.Floor);
  const standing = entitiesOf(project, z - 1).filter(
    (entity) => !isHeroStart(project.settings, entity),
  );
  for (const copy of duplicateEntities(project.settings, withFreshCircuits(tx, standing)))
    tx.put('entities', { ...copy, z });
  return { z, severed: carry ? carryThrough(tx, z, severed) : severed };
}

/**
 * Joins floor `lower` to the one above, in place of each stair that led up from it: where that stair was,
 * or where the nearest one came out, whichever is free on both floors. Returns those that had no room.
 */
function joinAcross(
  tx: Transaction,
  lower: number,
  ups: readonly Stair[],
  exits: readonly Stair[],
): Stair[] {
  const isFree = (cell: Point): boolean =>
    [lower, lower + 1].every((z) => isFreeCell(tx.project, { ...cell, z }));
  return ups.filter((up) => {
    const away = ({ x, y }: Point): number => Math.hypot(x - up.x, y - up.y);
    const { x, y } = [up, ...exits.toSorted((a, b) => away(a) - away(b))].find(isFree) ?? up;
    const stair = { x, y, z: lower, terrain: Terrain.StairsUp };
    if (stairRefusal(tx.project, stair)) return true;
    placeStairs(tx, stair);
    return false;
  });
}

/** The floors beyond it move towards floor 0 to close the gap. */
export function deleteFloor(tx: Transaction, z: number, carry = false): FloorChange {
  const [below, above] = [severAbove(tx, z - 1), severAbove(tx, z)];
  const joins = carry && below.length > 0 && above.length > 0;
  droppingVariables(tx, () => tx.removeFloor(z));
  renumber(tx, (other) => (z >= 0 ? other - Number(other > z) : other + Number(other < z)));
  const severed = joins ? joinAcross(tx, z >= 0 ? z - 1 : z, below, above) : [...below, ...above];
  const nearest = tx.project.floors.toSorted((a, b) => Math.abs(a.z - z) - Math.abs(b.z - z))[0];
  return { z: nearest?.z ?? 0, severed };
}

/** Swaps a floor with the one above (1) or below (-1). Stairs between the two turn round, and stay. */
export function moveFloor(tx: Transaction, z: number, side: 1 | -1): FloorChange {
  const lower = Math.min(z, z + side);
  const severed = [...severAbove(tx, lower - 1), ...severAbove(tx, lower + 1)];
  tx.flush();
  for (const end of pairsAbove(tx.project, lower).flatMap((stair) => [stair, landingOf(stair)])) {
    tx.setCell(end.z, TERRAIN, end.x, end.y, oppositeStairs(end.terrain));
  }
  renumber(tx, (other) => (other === z ? z + side : other === z + side ? z : other));
  return { z: z + side, severed };
}
