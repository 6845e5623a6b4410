import { cellOf, contains, type Place } from '../math/geometry';
import type { Condition } from '../world/condition';
import { cellsOf, type Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import { entitiesOf, isInMap, stairDestination, type GameWorld } from '../world/source';
import { playOf } from './plays';
import { fieldOf } from './rules';

/** A cell, in the map of an id. */
export interface Destination extends Place {
  readonly map: string;
}

/** The cell of an entity on any map. */
export function whereIs(world: GameWorld, id: string): Destination | undefined {
  const entity = world.entities.get(id);
  const map = entity && world.maps.find((each) => isInMap(world.inMap(each.id), entity));
  return entity && map && { map: map.id, ...cellOf(entity), z: entity.z };
}

/** Undefined for an entity that is no portal, or has no target. */
export function portalDestination(world: GameWorld, portal: Entity): Destination | undefined {
  const to = fieldOf(kindOf(world.settings, portal.kind), portal, 'to');
  return typeof to === 'string' ? whereIs(world, to) : undefined;
}

/** Where the portal or the stair under a position leads. It loads what it must read. */
export async function linkAt(
  world: GameWorld,
  at: Place,
): Promise<(Destination & { readonly needs: Condition }) | undefined> {
  const { x, y } = cellOf(at);
  const cell = { x, y, width: 1, height: 1 };
  await Promise.all([
    world.loadEntities(),
    ...[-1, 0, 1].map((step) => world.load(at.z + step, cell)),
  ]);
  for (const entity of entitiesOf(world, at.z)) {
    const kind = kindOf(world.settings, entity.kind);
    const to = contains(cellsOf(kind, entity), x, y) && portalDestination(world, entity);
    if (to) return { ...to, needs: playOf(kind, entity)!.needs! };
  }
  const z = stairDestination(world, x, y, at.z);
  return z === undefined ? undefined : { map: world.map.id, x, y, z, needs: [] };
}
