import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import { TERRAIN, THEME, type Floor } from '../world/floor';
import { isHeroStart } from '../world/kinds';
import { entitiesOf, stairDestination } from '../world/source';
import { oppositeStairs, Terrain } from '../world/terrain';
import { duplicateEntities } from './entities';
import { landingOf, removeStairs, stairsOn, type Stair } from './stairs';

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
function pairsAbove(tx: Transaction, lower: number): Stair[] {
  tx.flush();
  return stairsOn(tx.project, lower)
    .filter(({ x, y }) => stairDestination(tx.project, x, y, lower) === lower + 1)
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

function severAbove(tx: Transaction, lower: number): Stair[] {
  const pairs = pairsAbove(tx, lower);
  for (const stair of pairs) removeStairs(tx, stair);
  return pairs;
}

function renumber(tx: Transaction, newZ: (z: number) => number): void {
  for (const floor of tx.project.floors) {
    if (newZ(floor.z) !== floor.z) tx.put('floors', { ...floor, z: newZ(floor.z) });
  }
}

/** Adds a floor just above (1) or below (-1) another. Floors move away from floor 0 to make room. */
export function insertFloor(tx: Transaction, beside: number, side: 1 | -1): FloorChange {
  const theme = tx.project.floor(beside)?.theme;
  const lower = Math.min(beside, beside + side);
  const severed = severAbove(tx, lower);
  let z = beside + side;
  if (tx.project.floor(z)) {
    z = lower >= 0 ? lower + 1 : lower;
    renumber(tx, (other) => (lower >= 0 ? other + Number(other >= z) : other - Number(other <= z)));
  }
  updateFloor(tx, z, theme === undefined ? {} : { theme });
  return { z, severed };
}

/** The copy goes above. It has no stairs, which would have no partners, and no second hero start. */
export function duplicateFloor(tx: Transaction, from: number): FloorChange {
  const { project } = tx;
  const original = tx.ensureFloor(from);
  const change = insertFloor(tx, from, 1);
  const { z } = change;
  const layers = original.layers.map((layer) => ({ ...layer, id: newId() }));
  tx.put('floors', {
    ...original,
    id: project.floor(z)!.id,
    z,
    name: original.name && `${original.name} copy`,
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
  for (const copy of duplicateEntities(project.settings, standing))
    tx.put('entities', { ...copy, z });
  return change;
}

/** The floors beyond it move towards floor 0 to close the gap. */
export function deleteFloor(tx: Transaction, z: number): FloorChange {
  const severed = [...severAbove(tx, z - 1), ...severAbove(tx, z)];
  tx.removeFloor(z);
  renumber(tx, (other) => (z >= 0 ? other - Number(other > z) : other + Number(other < z)));
  const nearest = tx.project.floors.toSorted((a, b) => Math.abs(a.z - z) - Math.abs(b.z - z))[0];
  return { z: nearest?.z ?? 0, severed };
}

/** Swaps a floor with the one above (1) or below (-1). Stairs between the two turn round, and stay. */
export function moveFloor(tx: Transaction, z: number, side: 1 | -1): FloorChange {
  const lower = Math.min(z, z + side);
  const severed = [...severAbove(tx, lower - 1), ...severAbove(tx, lower + 1)];
  for (const end of pairsAbove(tx, lower).flatMap((stair) => [stair, landingOf(stair)])) {
    tx.setCell(end.z, TERRAIN, end.x, end.y, oppositeStairs(end.terrain));
  }
  renumber(tx, (other) => (other === z ? z + side : other === z + side ? z : other));
  return { z: z + side, severed };
}
