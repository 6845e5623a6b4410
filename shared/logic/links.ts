import { cellOf, type Place } from '../math/geometry';
import { fieldOf } from './rules';
import type { Entity } from '../world/entity';
import { kindOf } from '../world/kinds';
import { isInMap, type GameWorld } from '../world/source';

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
