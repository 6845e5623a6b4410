import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { clearReferences } from '../edit/entities';
import { landingOf, stairsOn, type Stair } from '../edit/stairs';
import { plural } from '../words';
import type { Entity } from '../world/entity';
import { floorLabel, TERRAIN, type Floor } from '../world/floor';
import { behaviourOf, isHeroStart } from '../world/kinds';
import { entitiesOf } from '../world/source';
import { Terrain } from '../world/terrain';

/** What has to make way for a generated dungeon. */
export interface Replaced {
  /** With their layers and entities. */
  readonly floors: readonly Floor[];
  /** Stairs on the floors that stay, which led to the generated ones. */
  readonly stairs: readonly Stair[];
  /** Hero starts and exits on the floors that stay. */
  readonly starts: readonly Entity[];
  readonly exits: readonly Entity[];
}

/** `clear` takes every floor, and not just the first `floors` from 0 up. */
export function findReplaced(project: Project, floors: number, clear = false): Replaced {
  const goes = ({ z }: { z: number }): boolean => clear || (z >= 0 && z < floors);
  const bordering = clear ? [] : [-1, floors];
  const staying = entitiesOf(project).filter((entity) => !goes(entity));
  return {
    floors: project.floors.filter(goes),
    stairs: bordering.flatMap((z) => stairsOn(project, z)).filter((at) => goes(landingOf(at))),
    starts: staying.filter((entity) => isHeroStart(project.settings, entity)),
    exits: staying.filter((entity) => behaviourOf(project.settings, entity) === 'exit'),
  };
}

/** Such as `["Floor 0", "1 stair and 1 exit on other floors"]`. */
export function describeReplaced({ floors, stairs, starts, exits }: Replaced): string[] {
  const others = Object.entries({
    stair: stairs.length,
    'hero start': starts.length,
    exit: exits.length,
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => plural(count, noun));
  return [
    ...(floors.length > 6
      ? [plural(floors.length, 'floor')]
      : floors.length > 0
        ? [floors.map(floorLabel).join(', ')]
        : []),
    ...(others.length > 0 ? [`${others.join(' and ')} on other floors`] : []),
  ];
}

export function removeReplaced(tx: Transaction, { floors, stairs, starts, exits }: Replaced): void {
  const before = new Set(tx.project.entities.keys());
  for (const { z } of floors) tx.removeFloor(z);
  for (const { x, y, z } of stairs) tx.setCell(z, TERRAIN, x, y, Terrain.Floor);
  for (const { id } of [...starts, ...exits]) tx.remove('entities', id);
  clearReferences(tx, (id) => before.has(id) && !tx.project.entities.has(id));
}
