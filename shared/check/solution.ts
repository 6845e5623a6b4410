import type { Place } from '../math/geometry';
import { EMPTY_HANDED, reachedSpots, Search } from './explore';
import { findWalk } from './path';
import type { Analysis } from './problems';
import type { Steps } from './steps';
import type { Thing } from './survey';
import type { Step, WalkMap } from './walkMap';

export interface Waypoint extends Place {
  /** The colour of the key that is fetched here, or `coins`. */
  readonly key?: string;
}

export interface Route {
  /**
   * Cells, from the hero start to an exit. Each lies in a straight line from the one before, or is the
   * other end of the stair or the pit there.
   */
  readonly waypoints: readonly Waypoint[];
  /** In cells walked. */
  readonly length: number;
}

/** A route, or why there is none. */
export type Solution = { readonly route: Route } | { readonly route?: undefined; reason: string };

function apart(a: Place, b: Place): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The names of the items that an exit can be reached without, all at once. */
function* needlessNames(map: WalkMap, start: number): Steps<Set<string>> {
  const needless = new Set<string>();
  for (const name of new Set(new Search(map).wanted(EMPTY_HANDED).map((item) => item.name))) {
    const skipped = new Set([...needless, name]);
    if (yield* new Search(map, { skipped }).wins(start, EMPTY_HANDED)) needless.add(name);
  }
  return needless;
}

/** Drops the cells that lie along a straight line. */
function cornersOf(cells: readonly Waypoint[]): Waypoint[] {
  return cells.filter((cell, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    if (!before || !after || cell.key !== undefined) return true;
    if (before.z !== cell.z || after.z !== cell.z) return true;
    return before.x + after.x !== 2 * cell.x || before.y + after.y !== 2 * cell.y;
  });
}

/** Fetches the nearest needed item that leaves a way to win, again and again, until an exit is in reach. */
function* cellsToExit(map: WalkMap, start: Step): Steps<Waypoint[] | undefined> {
  const search = new Search(map, { skipped: yield* needlessNames(map, start.to) });
  const cells: Waypoint[] =
    start.landing.z === start.entered.z ? [start.landing] : [start.entered, start.landing];
  for (let held = search.take(EMPTY_HANDED, start.to); ;) {
    const here = cells.at(-1)!;
    const snares = search.snares(held);
    const visits = yield* search.flood(map.nodeAt(here), held, snares);
    const nearestFirst = <T extends Thing>(things: T[]): { thing: T; cell: Place }[] =>
      things
        .flatMap((thing) => reachedSpots(map, visits, thing).map((cell) => ({ thing, cell })))
        .sort((a, b) => apart(here, a.cell) - apart(here, b.cell));
    const [exit] = nearestFirst(map.survey.exits);
    if (exit) return cells.concat(yield* findWalk(map, here, exit.cell, held, snares));
    const before = held;
    for (const { thing, cell } of nearestFirst(search.wanted(held))) {
      const after = search.take(held, map.nodeAt(cell), thing);
      if (!(yield* search.wins(map.nodeAt(cell), after))) continue;
      for (const each of yield* findWalk(map, here, cell, held, snares)) cells.push(each);
      cells.push({ ...cells.pop()!, key: thing.color ?? thing.name });
      held = after;
      break;
    }
    if (held === before) return undefined;
  }
}

export function* solve({ map, start, reach }: Analysis): Steps<Solution> {
  if (!start || !reach) return { reason: 'Place a hero start on a free floor cell first.' };
  const { exits } = map.survey;
  if (exits.length === 0) return { reason: 'Place an exit first.' };
  const isWon = exits.some((exit) => reachedSpots(map, reach.visits, exit).length > 0);
  if (!isWon && reach.complete) return { reason: 'No exit can be reached from the hero start.' };
  const cells = yield* cellsToExit(map, start);
  if (!cells)
    return { reason: 'No route was found: there are too many orders to fetch things in.' };
  const length = cells.reduce((sum, cell, i) => sum + apart(cell, cells[i - 1] ?? cell), 0);
  return { route: { waypoints: cornersOf(cells), length } };
}
