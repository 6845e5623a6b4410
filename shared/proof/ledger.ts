import { allows, perform } from '../logic/deeds';
import { MOST_AMOUNT } from '../world/condition';
import type { Chart, Link } from './chart';
import { Graph } from './graph';
import type { Steps } from './steps';

/** One game's progress, slot by slot. */
export type Tally = Uint16Array;

/** Where a play has got to. */
export interface Position {
  readonly tally: Tally;
  readonly node: number;
}

/** By slot. Beyond this, more of a variable makes no difference. */
function capsOf({ book, links, things }: Chart): Int32Array {
  const caps = new Int32Array(book.slots.names.length).fill(MOST_AMOUNT);
  const writes = things.flatMap(({ does, once }) => does.map((each) => ({ ...each, once })));
  const variables = new Set(writes.map(({ slot }) => slot));
  for (const slot of variables) caps[slot] = 1;
  const guards = [...things, ...links.flatMap(({ deed }) => [deed, deed.unless ?? deed])];
  for (const { slot, least } of guards.flatMap(({ needs }) => needs))
    caps[slot] = Math.max(caps[slot]!, least);
  for (const { slot, op, amount, once } of writes)
    if (op === 'add' && amount < 0) caps[slot]! += once ? -amount : MOST_AMOUNT;
  for (const { does } of things.filter(({ on }) => on === 'weight'))
    for (const { slot } of does) caps[slot] = MOST_AMOUNT;
  return caps;
}

/** Follows single plays of a chart, a link at a time. */
export class Ledger {
  readonly graph: Graph<Link>;
  readonly caps: Int32Array;

  constructor(chart: Chart) {
    this.graph = new Graph(chart.links, chart.size);
    this.caps = capsOf(chart);
  }

  /** The tally after a link, which is the same object if nothing changes. Undefined if it is not allowed. */
  after(tally: Tally, { deed, isPlain }: Link): Tally | undefined {
    if (isPlain) return tally;
    if (!allows(tally, deed)) return undefined;
    if (deed.fires.length + deed.plates.length + deed.writes.length === 0) return tally;
    const next = tally.slice();
    const written = [...perform(next, deed), ...deed.plates];
    for (const { slot } of written.flatMap(({ does }) => does))
      next[slot] = Math.min(next[slot]!, this.caps[slot]!);
    const isSame = ({ slot }: { slot: number }): boolean => next[slot] === tally[slot];
    const isIdle =
      deed.writes.every(isSame) && written.every((each) => isSame(each) && each.does.every(isSame));
    return isIdle ? tally : next;
  }

  /** The fewest links by which the hero walks to a node and changes nothing. */
  walk({ tally, node }: Position, goal: number): Link[] | undefined {
    const cameBy = new Map<number, Link | undefined>([[node, undefined]]);
    for (const from of cameBy.keys()) {
      if (cameBy.has(goal)) break;
      for (const link of this.graph.from[from]!)
        if (!cameBy.has(link.to) && this.after(tally, link) === tally) cameBy.set(link.to, link);
    }
    const links: Link[] = [];
    for (let link = cameBy.get(goal); link; link = cameBy.get(link.from)) links.push(link);
    return cameBy.has(goal) ? links.reverse() : undefined;
  }

  /** The positions before each link and after the last, as far as he can walk to them and take them. */
  follow(from: Position, links: readonly Link[]): Position[] {
    const positions = [from];
    for (const link of links) {
      const tally = this.after(positions.at(-1)!.tally, link);
      if (!tally || !this.walk(positions.at(-1)!, link.from)) break;
      positions.push({ tally, node: link.to });
    }
    return positions;
  }

  /** The links of a play that change something, and its last. */
  deedsOf(from: Position, links: readonly Link[]): Link[] {
    const positions = this.follow(from, links);
    return links.filter(
      (_, index) =>
        index === links.length - 1 || positions[index]!.tally !== positions[index + 1]!.tally,
    );
  }

  /** Leaves out each link that a play can do without and still end as it should. The last one stays. */
  *shorten(
    from: Position,
    links: readonly Link[],
    endsWell: (end: Position) => boolean,
  ): Steps<Link[]> {
    const positions = this.follow(from, links);
    let rest = links.slice(-1);
    for (let index = links.length - 2; index >= 0; index--) {
      const without = this.follow(positions[index]!, rest);
      if (without.length <= rest.length || !endsWell(without.at(-1)!))
        rest = [links[index]!, ...rest];
      yield;
    }
    return rest;
  }
}
