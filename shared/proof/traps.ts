// The shortest way to get stuck.
import { getOrCreate } from '../collections';
import { canFire } from '../logic/deeds';
import type { Link } from './chart';
import type { Exploration } from './exploration';
import type { Position } from './ledger';
import type { Steps } from './steps';

/** The search for a shorter trap looks at so many links, which takes a fraction of a second. */
const MOST_LINKS = 500_000;

interface Trail extends Position {
  readonly links: readonly Link[];
}

/** The deeds of a play, as far as the step that cannot be undone. That may be one of his walks between them. */
function* untilStuck(
  { ledger, search, start }: Exploration,
  links: readonly Link[],
): Steps<Link[]> {
  const before = ledger.follow(start, links);
  const all = links.flatMap((link, index) => [...ledger.walk(before[index]!, link.from)!, link]);
  const positions = ledger.follow(start, all);
  let [free, stuck] = [0, all.length];
  while (stuck - free > 1) {
    const middle = (free + stuck) >> 1;
    if (yield* search.findsStuck(positions[middle]!)) stuck = middle;
    else free = middle;
  }
  return ledger.deedsOf(start, all.slice(0, stuck));
}

/** Tries all plays by how many deeds they have, up to fewer than `most`. */
function* trapUnder(
  { ledger, search, start }: Exploration,
  most: number,
): Steps<Link[] | undefined> {
  const { from: onward } = ledger.graph;
  const keyOf = (tally: Position['tally']): string => tally.join();
  const seen = new Map<string, Set<number>>();
  const trails: Trail[] = [{ ...start, links: [] }];
  let left = MOST_LINKS;
  for (const { tally, node, links } of trails) {
    if (links.length + 1 >= most || left < 0) break;
    const known = getOrCreate(seen, keyOf(tally), () => new Set<number>());
    const waiting = known.has(node) ? [] : [...onward[node]!];
    known.add(node);
    for (const link of waiting) {
      const next = ledger.after(tally, link);
      left -= next === tally || !next ? 1 : 50;
      if (!next || (next === tally && known.has(link.to))) continue;
      if (link.deed.fires.some((thing) => thing.wins && canFire(tally, thing))) continue;
      const trail = { tally: next, node: link.to, links: [...links, link] };
      const isWayBack = (back: Link): boolean =>
        back.to === link.from && ledger.after(tally, back) === tally;
      if ((next !== tally || !onward[link.to]!.some(isWayBack)) && search.isStuck(trail))
        return trail.links;
      if (next !== tally) trails.push(trail);
      else if (known.add(link.to)) waiting.push(...onward[link.to]!);
    }
    yield;
  }
  return undefined;
}

/** One with no step that could be left out. It has the fewest of any, unless the game is too wide to try all. */
export function* shortestTrap(exploration: Exploration, trap: readonly Link[]): Steps<Link[]> {
  const { ledger, search, start } = exploration;
  const isStuck = (position: Position): boolean => search.isStuck(position);
  const lean = yield* ledger.shorten(start, yield* untilStuck(exploration, trap), isStuck);
  const links = yield* untilStuck(exploration, lean);
  return (yield* trapUnder(exploration, links.length)) ?? links;
}
