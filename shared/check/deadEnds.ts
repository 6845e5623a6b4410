import { getOrCreate } from '../collections';
import type { Place } from '../math/geometry';
import { holds } from '../world/condition';
import { EMPTY_HANDED, Search, Visit, type Reach } from './explore';
import type { Findings } from './problem';
import type { Steps } from './steps';
import type { Link, WalkMap } from './walkMap';

/** A landing with no way off holds the hero for good, unless it is the exit. Returns their nodes. */
export function checkLandings(map: WalkMap, { visits }: Reach, findings: Findings): Set<number> {
  const exits = new Set(map.survey.exits.flatMap((exit) => [...map.spots.get(exit)!.keys()]));
  const traps = new Set<number>();
  for (const stair of map.survey.stairs) {
    const node = map.nodeAt(stair);
    if (visits[node] !== Visit.Stood || map.from(node).length > 0 || exits.has(node)) continue;
    traps.add(node);
    findings.add(
      'stair-trap',
      'The hero cannot step off this stair: no free cell lies beside it.',
      stair,
    );
  }
  return traps;
}

/** A conveyor that leads to a pit with nowhere to land holds nobody: the fall puts him back before it. */
function passingRapids(map: WalkMap): Set<number> {
  const found = new Set(map.brinks);
  for (const node of found)
    for (const { from } of map.into(node)) if (map.rapids.has(from)) found.add(from);
  return found;
}

/** What the hero does that cannot be undone, and where. */
function wayIn(map: WalkMap, { entered, left }: Link): [deed: string, cell: Place] {
  if (map.rowAt(entered).drops) return ['falls into this pit', entered];
  for (const cell of [entered, left]) {
    if (map.rowAt(cell).oneWay) return ['hops down this ledge', cell];
    if (map.rapids.has(map.nodeAt(cell))) return ['rides this conveyor', cell];
  }
  return ['comes this way', entered];
}

/**
 * Reports each step from where an exit can be reached to where none can. Returns false where there were
 * too many plays to follow.
 */
export function* checkDeadEnds(
  map: WalkMap,
  start: number,
  reported: ReadonlySet<number>,
  findings: Findings,
): Steps<boolean> {
  if (!map.isOneWay || map.survey.exits.length === 0) return true;
  const search = new Search(map, { careless: true });
  const wins = yield* search.wins(start, EMPTY_HANDED);
  if (!wins || !search.complete) return search.complete;
  const passing = passingRapids(map);
  const everWon = new Set<number>();
  const waysIn = new Map<number, Link>();
  for (const phase of search.phases.values()) {
    const { held, visits, ends, goals } = phase;
    if (goals.length === 0) continue;
    const winning = yield* search.leadingTo(goals, phase);
    for (const node of winning) everWon.add(node);
    const isFine = (node: number): boolean =>
      winning.has(node) || passing.has(node) || reported.has(node);
    for (const node of [...winning, ...passing]) {
      if (ends.has(node) || visits[node] !== Visit.Stood) continue;
      for (const link of map.from(node)) {
        if (!isFine(link.to) && holds(link.needs, held)) getOrCreate(waysIn, link.to, () => link);
      }
    }
  }
  for (const link of waysIn.values()) {
    const when = everWon.has(link.to) ? ' without the right keys or coins' : '';
    const [deed, cell] = wayIn(map, link);
    findings.add('dead-end', `A hero who ${deed}${when} can never reach an exit.`, cell);
  }
  return true;
}
