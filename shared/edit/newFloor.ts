import type { Transaction } from '../document/transaction';
import { createFloor, type Floor } from '../world/floor';
import type { WorldSource } from '../world/source';

/** A floor as it is, or as painting there would make it: in the theme of the nearest one. */
export function floorAt(world: WorldSource, z: number): Floor {
  const existing = world.floor(z);
  if (existing) return existing;
  const [nearest] = [...world.floors].sort((a, b) => Math.abs(a.z - z) - Math.abs(b.z - z));
  return nearest?.theme ? { ...createFloor(z), theme: nearest.theme } : createFloor(z);
}

/** Makes the floor that an edit is about to write on, if it is not there. */
export function prepareFloor(tx: Transaction, z: number): void {
  if (tx.project.floor(z)) return;
  const { theme } = floorAt(tx.project, z);
  const floor = tx.ensureFloor(z);
  if (theme) tx.put('floors', { ...floor, theme });
}
