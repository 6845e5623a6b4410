import { cellOf, type Place } from '../math/geometry';
import { colorOf } from '../sim/rules';
import type { Entity } from '../world/entity';
import { builtInKind, findHeroStart } from '../world/kinds';
import type { WorldSource } from '../world/source';
import {
  canCarryOff,
  explore,
  isReached,
  searchStartsAt,
  type Reach,
  type SearchStart,
} from './explore';
import { findWalk } from './path';
import type { Analysis } from './problems';
import type { Steps } from './steps';
import { placeKey } from './survey';
import type { WalkMap } from './walkMap';

export interface Waypoint extends Place {
  /** The colour of the key that is fetched here. */
  readonly key?: string;
}

export interface Route {
  /**
   * Cells, from the hero start to an exit. Each lies in a straight line from the one before, or is the
   * other end of the stair there.
   */
  readonly waypoints: readonly Waypoint[];
  /** In cells walked. */
  readonly length: number;
}

/** A route, or why there is none. */
export type Solution = { readonly route: Route } | { readonly route?: undefined; reason: string };

function cellUnder(place: Place): Place {
  return { ...cellOf(place), z: place.z };
}

function apart(a: Place, b: Place): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function nearest(from: Place, entities: readonly Entity[]): Entity {
  return entities.reduce((best, each) => (apart(from, each) < apart(from, best) ? each : best));
}

function exitsIn(map: WalkMap, reach: Reach): Entity[] {
  return map.survey.exits.filter((exit) => isReached(map, reach, exit));
}

function* leadsOut(map: WalkMap, searchStart: SearchStart): Steps<boolean> {
  return exitsIn(map, yield* explore(map, searchStart)).length > 0;
}

/** The colours of the keys that an exit can be reached without, all at once. */
function* needlessColors(map: WalkMap, searchStart: SearchStart): Steps<Set<string>> {
  const skippedKeys = new Set<string>();
  for (const color of new Set(
    map.survey.keys.map((each) => colorOf(builtInKind(each.kind), each)),
  )) {
    if (yield* leadsOut(map, { ...searchStart, skippedKeys: new Set([...skippedKeys, color]) }))
      skippedKeys.add(color);
  }
  return skippedKeys;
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

/** Fetches the nearest needed key that is in reach, again and again, until an exit is. */
function* routeFrom(
  world: WorldSource,
  map: WalkMap,
  start: Place,
  searchStart: SearchStart,
): Steps<Route> {
  const needless = yield* needlessColors(map, searchStart);
  const skippedKeys = new Set(map.survey.keys.map((each) => colorOf(builtInKind(each.kind), each)));
  const crates = [...world.entities.values()].filter(({ kind }) => kind === 'crate');
  const walker = { keys: new Set<string>(), crates: new Set(crates.map(placeKey)) };
  const isWanted = (key: Entity): boolean =>
    !needless.has(colorOf(builtInKind(key.kind), key)) &&
    !walker.keys.has(colorOf(builtInKind(key.kind), key)) &&
    canCarryOff(map, key, walker.keys);
  const cells: Waypoint[] = [cellUnder(start)];

  function* walkTo(goal: Entity): Steps<void> {
    const walk = yield* findWalk(map, cellUnder(cells.at(-1)!), cellUnder(goal), walker);
    for (const cell of walk) cells.push(cell);
    if (goal.kind !== 'key') return;
    walker.keys.add(colorOf(builtInKind(goal.kind), goal));
    cells.push({ ...cells.pop()!, key: colorOf(builtInKind(goal.kind), goal) });
  }

  for (const key of searchStart.via ?? []) yield* walkTo(key);
  for (let exits: Entity[] = []; exits.length === 0;) {
    const reach = yield* explore(map, {
      from: searchStart.from,
      given: [...walker.keys],
      skippedKeys,
    });
    const keys = map.survey.keys.filter((key) => isReached(map, reach, key) && isWanted(key));
    exits = exitsIn(map, reach);
    yield* walkTo(nearest(cells.at(-1)!, exits.length > 0 ? exits : keys));
  }
  const length = cells.reduce((sum, cell, i) => sum + apart(cell, cells[i - 1] ?? cell), 0);
  return { waypoints: cornersOf(cells), length };
}

export function* solve(world: WorldSource, { map, reach }: Analysis): Steps<Solution> {
  const start = findHeroStart(world);
  if (!start || !reach) return { reason: 'Place a hero start on a free floor cell first.' };
  if (map.survey.exits.length === 0) return { reason: 'Place an exit first.' };
  for (const searchStart of searchStartsAt(map, map.nodeAt(start))) {
    if (yield* leadsOut(map, searchStart))
      return { route: yield* routeFrom(world, map, start, searchStart) };
  }
  return { reason: 'No exit can be reached from the hero start.' };
}
