import { needsOf } from '../logic/footing';
import type { Place } from '../math/geometry';
import { COINS, holds, keyName, type Holdings } from '../world/condition';
import { NOWHERE } from './regions';
import { onceEvery, type Steps } from './steps';
import type { Item, Thing } from './survey';
import type { WalkMap } from './walkMap';

/** How far the hero gets with a node. A stair can be entered without his ever standing on it. */
export const Visit = { None: 0, Entered: 1, Stood: 2 } as const;

/** Bounds a search where the order of fetching things matters, and there are many orders. */
const MOST_PHASES = 1000;

export interface Held extends Holdings {
  readonly taken: ReadonlySet<Item>;
}

export const EMPTY_HANDED: Held = { coins: 0, keys: [], taken: new Set() };

/** All that the hero can do from one node with what he holds, until he takes something more. */
export interface Phase {
  readonly held: Held;
  /** A `Visit` for each node. */
  readonly visits: Uint8Array;
  /** The nodes where it ends, because he takes what lies there. */
  readonly ends: ReadonlySet<number>;
  /** The nodes of its exits, and those where taking something leads on to one. */
  readonly goals: number[];
}

export interface SearchOptions {
  /** Items of these names are left lying. */
  readonly skipped?: ReadonlySet<string>;
  /** Also follows a hero who walks past a key or a coin. */
  readonly careless?: boolean;
}

/**
 * Follows every play of a map. It takes at once what can only help and can be fetched and brought back,
 * so that a map whose every walk can be walked back needs one phase.
 */
export class Search {
  readonly phases = new Map<string, Phase>();
  /** False once it has given up on some plays. */
  complete = true;
  /** The most of each name that matters, and the names of which having any can shut a way. */
  private readonly enough = new Map<string, number>();
  private readonly shunned = new Set<string>();
  private readonly due = onceEvery(128);

  constructor(
    private readonly map: WalkMap,
    private readonly options: SearchOptions = {},
  ) {
    for (const { color } of map.survey.doors) this.enough.set(keyName(color), 1);
    for (const { name, least, most } of [...map.terrains.keys()].flatMap(needsOf)) {
      this.enough.set(name, Math.max(1, least, this.enough.get(name) ?? 0));
      if (most === 0) this.shunned.add(name);
    }
  }

  /** The items that would still make a difference. */
  wanted(held: Held): Item[] {
    return this.map.survey.items.filter((item) => {
      const { name, color } = item;
      const amount = color === undefined ? held.coins : Number(held.keys.includes(color));
      const isSkipped = this.options.skipped?.has(name) && !this.shunned.has(name);
      return amount < (this.enough.get(name) ?? 0) && !held.taken.has(item) && !isSkipped;
    });
  }

  /** The nodes where the hero cannot help taking something that may shut a way. */
  snares(held: Held): Set<number> {
    return this.nodesOf(this.wanted(held).filter((item) => this.isSnare(item, held)));
  }

  /** What he holds once he has taken an item in a node, and whatever else there he cannot help taking. */
  take(held: Held, node: number, item?: Item): Held {
    const isTaken = (each: Item): boolean =>
      each === item || (this.isSnare(each, held) && this.map.spots.get(each)!.has(node));
    return gather(held, this.wanted(held).filter(isTaken));
  }

  /** Where he can go with what he holds, going no further than the `ends`. */
  *flood(from: number, held: Held, ends: ReadonlySet<number>): Steps<Uint8Array> {
    const visits = new Uint8Array(this.map.size);
    const queue = [from];
    visits[from] = Visit.Stood;
    for (const node of queue) {
      for (const { to, entered, needs } of ends.has(node) ? [] : this.map.from(node)) {
        if (this.due()) yield;
        if (!holds(needs, held)) continue;
        if (visits[to] !== Visit.Stood) queue.push(to);
        visits[to] = Visit.Stood;
        const passed = this.map.nodeAt(entered);
        if (passed !== NOWHERE) visits[passed] ||= Visit.Entered;
      }
    }
    return visits;
  }

  /** The nodes of a phase from which he can come to one of the goals. */
  *leadingTo(
    goals: Iterable<number>,
    { held, visits, ends }: Omit<Phase, 'goals'>,
  ): Steps<Set<number>> {
    const found = new Set(goals);
    for (const node of found) {
      for (const { from, needs } of this.map.into(node)) {
        if (visits[from] === Visit.Stood && !ends.has(from) && holds(needs, held)) found.add(from);
        if (this.due()) yield;
      }
    }
    return found;
  }

  /** Follows all plays from a node, and says whether one of them reaches an exit. */
  *wins(from: number, brought: Held): Steps<boolean> {
    const held = yield* this.fetchAll(from, this.take(brought, from));
    const wanted = this.wanted(held);
    const name = JSON.stringify([from, wanted.map(({ entity }) => entity.id)]);
    if (this.phases.has(name)) return this.phases.get(name)!.goals.length > 0;
    if (this.phases.size >= MOST_PHASES) return (this.complete = false);
    const ends = this.options.careless ? this.snares(held) : this.nodesOf(wanted);
    const visits = yield* this.flood(from, held, ends);
    const stood = (things: Thing[]): number[] =>
      [...this.nodesOf(things)].filter((node) => visits[node] === Visit.Stood);
    const goals = stood(this.map.survey.exits);
    this.phases.set(name, { held, visits, ends, goals });
    const followed = new Set<string>();
    for (const item of wanted) {
      for (const node of stood([item])) {
        // One coin of a node is as good as another.
        const choice = `${node} ${ends.has(node) ? '' : item.name}`;
        if (followed.has(choice)) continue;
        followed.add(choice);
        if (yield* this.wins(node, ends.has(node) ? held : this.take(held, node, item)))
          goals.push(node);
      }
    }
    return goals.length > 0;
  }

  private isSnare({ name }: Item, held: Held): boolean {
    return this.shunned.has(name) && (name !== COINS || held.coins === 0);
  }

  private nodesOf(things: readonly Thing[]): Set<number> {
    return new Set(things.flatMap((thing) => [...this.map.spots.get(thing)!.keys()]));
  }

  private *fetchAll(from: number, brought: Held): Steps<Held> {
    for (let held = brought; ;) {
      const items = this.wanted(held).filter((item) => !this.isSnare(item, held));
      if (items.length === 0 || this.options.careless) return held;
      const ends = this.snares(held);
      const visits = yield* this.flood(from, held, ends);
      const near = yield* this.leadingTo([from], { held, visits, ends });
      const fetched = items.filter((item) =>
        [...this.nodesOf([item])].some((node) => near.has(node)),
      );
      if (fetched.length === 0) return held;
      held = gather(held, fetched);
    }
  }
}

function gather({ coins, keys, taken }: Held, items: readonly Item[]): Held {
  return {
    coins: coins + items.filter(({ name }) => name === COINS).length,
    keys: [...new Set([...keys, ...items.flatMap(({ color }) => color ?? [])])],
    taken: new Set([...taken, ...items]),
  };
}

export interface Reach {
  /** A `Visit` for each node. */
  readonly visits: Uint8Array;
  /** The colours of the keys that he can gather and carry off. One on a stair that is a trap is no use. */
  readonly keys: ReadonlySet<string>;
  /** False where some plays were not followed, so that more may be in reach. */
  readonly complete: boolean;
}

/** All that the hero can reach from a node, by any play. Keys of the `given` colours are his already. */
export function* explore(map: WalkMap, start: number, given: readonly string[] = []): Steps<Reach> {
  const search = new Search(map);
  yield* search.wins(start, { ...EMPTY_HANDED, keys: given });
  const stairs = new Set(map.survey.stairs.map((stair) => map.nodeAt(stair)));
  const visits = new Uint8Array(map.size);
  const keys = new Set<string>();
  for (const phase of search.phases.values()) {
    phase.visits.forEach((visit, node) => (visits[node] = Math.max(visits[node]!, visit)));
    const isFree = phase.visits.some((visit, node) => visit === Visit.Stood && !stairs.has(node));
    if (isFree) for (const color of phase.held.keys) keys.add(color);
    yield;
  }
  return { visits, keys, complete: search.complete };
}

/** The cells of an item or an exit that the hero stands on: one in each node. */
export function reachedSpots(map: WalkMap, visits: Uint8Array, thing: Thing): Place[] {
  return [...map.spots.get(thing)!].flatMap(([node, cell]) =>
    visits[node] === Visit.Stood ? [cell] : [],
  );
}

export function isReached(map: WalkMap, { visits }: Reach, place: Place): boolean {
  return visits[map.nodeAt(place)] === Visit.Stood;
}
