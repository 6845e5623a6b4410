import { sameFloor, type Rulebook, type Spot } from '../logic/rulebook';
import { MAX_SPEED, TICK } from '../logic/rules';
import { beside, portalAt, steps } from '../logic/ways';
import { isStairs, stairStep } from '../world/terrain';
import { centreOf, firstCellAlong, inSameCell } from './cells';
import type { Ground } from './ground';
import type { Hero } from './hero';
import type { Progress } from './progress';
import { chunkOf } from './range';

/** In cells. It covers the longest step, and the solver's corrections. */
const STEP_REACH = Math.ceil(MAX_SPEED * TICK) + 1;

/** A stair, a portal or a pit took the hero somewhere. With no `landing`, a pit had nowhere to put him. */
export interface Crossing {
  readonly landing?: Spot;
  readonly fell: boolean;
}

/** Has the rules take each cell that the hero's centre entered in this tick. One that they refuse puts him back. */
export function crossCells(hero: Hero, progress: Progress): Crossing | undefined {
  const { book } = progress;
  let crossing: Crossing | undefined;
  firstCellAlong(hero.last, hero, (_x, _y, x, y) => {
    const from = progress.spot;
    const fell = book.rowAt(beside(from, { x, y })).drops === true;
    const deed = steps(book, from, { x, y }).find((each) => progress.attempt(each));
    if (deed?.cells.length === 1) return false;
    const portal = deed && !deed.unless && portalAt(book, deed.toward);
    if (portal) progress.events.push({ type: 'entered', entity: portal.entity });
    if (deed || fell) crossing = { landing: deed?.to, fell };
    else {
      hero.jumpTo(inSameCell(hero.last, from) ? hero.last : centreOf(from));
      hero.halt();
    }
    return true;
  });
  return crossing;
}

/** A cell, and those that pits lead down to from it, as far as they have loaded. */
export function withFalls(book: Rulebook, spot: Spot): Spot[] {
  const isHere = book.worlds
    .get(spot.map)!
    .ready(spot.z, { x: spot.x, y: spot.y, width: 1, height: 1 });
  return [
    spot,
    ...(isHere && book.rowAt(spot).drops ? withFalls(book, { ...spot, z: spot.z - 1 }) : []),
  ];
}

/** Where the stairs, pits and portals that the hero could enter in one tick lead, whether that is there or not. */
export function landingsNear(ground: Ground, { book, spot: here }: Progress): Spot[] {
  const { map, z } = here;
  const landings: Spot[] = [];
  const note = (first: Spot): void => {
    for (const end of withFalls(book, first)) {
      const isKnown = (other: Spot): boolean =>
        sameFloor(other, end) && chunkOf(other) === chunkOf(end);
      if (!landings.some(isKnown)) landings.push(end);
    }
  };
  for (let y = here.y - STEP_REACH; y <= here.y + STEP_REACH; y++) {
    for (let x = here.x - STEP_REACH; x <= here.x + STEP_REACH; x++) {
      if (!ground.leadsOff(x, y)) continue;
      const { drops, value } = ground.row(x, y);
      const portal = portalAt(book, { map, x, y, z });
      if (portal) note(book.destinationOf(portal)!);
      if (drops ?? isStairs(value)) note({ map, x, y, z: z + (drops ? -1 : stairStep(value)) });
    }
  }
  return landings;
}
