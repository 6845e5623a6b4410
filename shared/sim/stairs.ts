import type { Place } from '../math/geometry';
import { stairDestination, terrainAt, type WorldSource } from '../world/source';
import { stairStep } from '../world/terrain';
import { centreOf, firstCellAlong } from './cells';
import type { Ground } from './ground';
import type { Mover } from './mover';
import { MAX_SPEED, TICK } from './rules';

/** In cells. It covers the longest step, and the solver's corrections. */
const STEP_REACH = Math.ceil(MAX_SPEED * TICK) + 1;

/** The other ends of the stairs that the hero could enter in one tick, whether they are there or not. */
export function landingsNear(world: WorldSource, ground: Ground, hero: Place): Place[] {
  const landings: Place[] = [];
  const [heroX, heroY] = [Math.floor(hero.x), Math.floor(hero.y)];
  for (let y = heroY - STEP_REACH; y <= heroY + STEP_REACH; y++) {
    for (let x = heroX - STEP_REACH; x <= heroX + STEP_REACH; x++) {
      if (!ground.stairs(x, y)) continue;
      landings.push({ x, y, z: hero.z + stairStep(terrainAt(world, x, y, hero.z)) });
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
