import { getOrCreate } from '@shared/collections';
import { changedGrids, type Patch, type Swap } from '@shared/document/patch';
import type { Project } from '@shared/document/project';
import { cellOf, type Rect } from '@shared/math/geometry';
import { areaOf } from '@shared/world/entity';
import type { Floor } from '@shared/world/floor';
import { kindOf } from '@shared/world/kinds';
import { changedAreas } from '../../draw/changedAreas';

export interface ChangedFloor {
  readonly floor: Floor;
  /** In cells. None where only its name, its layers or the like changed. */
  readonly areas: readonly Rect[];
}

/** A floor's number is no part of what is on it. */
function isOnlyRenumbered<T extends { z: number }>({ before, after }: Swap<T>): boolean {
  if (!before || !after || before.z === after.z) return false;
  return JSON.stringify({ ...before, z: after.z }) === JSON.stringify(after);
}

/** The floors that a patch changed, of those that the project has now, and where. */
export function changedFloors(project: Project, patch: Patch): ChangedFloor[] {
  const found = new Map<string, Rect[]>();
  const areasOn = (id: string): Rect[] => getOrCreate(found, id, () => []);
  for (const [id, , swaps] of changedGrids(patch)) areasOn(id).push(...changedAreas(swaps));
  for (const swap of patch.records.entities.values()) {
    if (isOnlyRenumbered(swap)) continue;
    for (const entity of [swap.after, swap.before]) {
      if (entity?.floor === undefined) continue;
      const area = areaOf(kindOf(project.settings, entity.kind), entity);
      areasOn(entity.floor).push(area ?? { ...cellOf(entity), width: 1, height: 1 });
    }
  }
  for (const [id, swap] of patch.records.floors) if (!isOnlyRenumbered(swap)) areasOn(id);
  return [...found].flatMap(([id, areas]) => {
    const floor = project.table('floors').get(id);
    return floor ? { floor, areas } : [];
  });
}
