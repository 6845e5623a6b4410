import type { Place } from '../math/geometry';
import { stairDestination, type WorldSource } from '../world/source';
import { stairStep } from '../world/terrain';
import { centreOf, firstCellAlong } from './cells';
import type { Ground } from './ground';
import type { Mover } from './mover';
import { chunkOf } from './range';
import { MAX_SPEED, TICK } from './rules';

/** In cells. It covers the longest step, and the solver's corrections. */
const STEP_REACH = Math.ceil(MAX_SPEED * TICK) + 1;

/** Where the stairs and pits that the hero could enter in one tick lead, whether that is there or not. */
export function landingsNear(ground: Ground, hero: Place): Place[] {
  const landings: Place[] = [];
  const [heroX, heroY] = [Math.floor(hero.x), Math.floor(hero.y)];
  for (let y = heroY - STEP_REACH; y <= heroY + STEP_REACH; y++) {
    for (let x = heroX - STEP_REACH; x <= heroX + STEP_REACH; x++) {
      if (!ground.leadsOff(x, y)) continue;
      const { drops, value } = ground.row(x, y);
      const landing = { x, y, z: hero.z + (drops ? -1 : stairStep(value)) };
      const isKnown = landings.some(
        (other) => other.z === landing.z && chunkOf(other) === chunkOf(landing),
      );
      if (!isKnown) landings.push(landing);
    }
  }
  return landings;
}

/** Where the hero arrives, if his centre entered a stair with a partner during this tick. */
export function stairsTaken(world: WorldSource, hero: Mover): Place | undefined {
  const leadsTo = (x: number, y: number): number | undefined =>
    stairDestination(world, x, y, hero.z);
  const cell = firstCellAlong(hero.last, hero, (x, y) => leadsTo(x, y) !== undefined);
  return cell && { ...centreOf(cell), z: leadsTo(cell.x, cell.y)! };
}
