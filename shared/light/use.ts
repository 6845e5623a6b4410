import type { GameWorld } from '../world/source';
import { gloomOf } from './sources';

/** Whether any floor of any map is dark. Where none is, lights change nothing. */
export function hasDarkness(world: GameWorld): boolean {
  return world.maps
    .map(({ id }) => world.inMap(id))
    .some((each) => each.floors.some(({ z }) => gloomOf(each, z)));
}
