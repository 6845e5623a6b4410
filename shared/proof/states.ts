import TinyQueue from 'tinyqueue';
import { getOrCreate } from '../collections';
import type { Link } from './chart';
import { Graph } from './graph';
import type { Blanks, Tally } from './ledger';

/** What is left of a graph once the outings that can change nothing more are taken out, and their slots. */
export interface Scope {
  readonly graph: Graph;
  readonly forgotten: Blanks;
}

/** A tally, with the nodes among which the hero can walk and change nothing. */
export interface State {
  readonly key: string;
  readonly node: number;
  /** One bit for each node. */
  readonly nodes: Uint8Array;
  /** Undefined until it is explored. */
  arcs?: Arc[];
  win?: Link;
  readonly scope: Scope;
  /** A push seldom frees any order from being tried, and there are many pushes. */
  readonly followsPush: boolean;
}

export interface Arc {
  readonly to: State;
  readonly links: readonly Link[];
}

export function keyOf(tally: Tally, without: Blanks = []): string {
  const kept = without.length > 0 ? tally.slice() : tally;
  for (const [slot, value] of without) kept[slot] = value;
  return String.fromCharCode.apply(null, kept as unknown as number[]);
}

export function tallyOf({ key }: State): Tally {
  const tally = new Uint16Array(key.length);
  for (let slot = 0; slot < key.length; slot++) tally[slot] = key.charCodeAt(slot);
  return tally;
}

export function holdsNode({ nodes }: State, node: number): boolean {
  return (nodes[node >> 3]! & (1 << (node & 7))) !== 0;
}

/** The states that lead to one of some others, those included. */
export function leadingTo(states: readonly State[], goals: Iterable<State>): Set<State> {
  const before = new Map<State, State[]>();
  for (const state of states)
    for (const { to } of state.arcs ?? []) getOrCreate(before, to, (): State[] => []).push(state);
  const found = new Set(goals);
  for (const state of found) for (const earlier of before.get(state) ?? []) found.add(earlier);
  return found;
}

/** The fewest links from a state to the nearest that passes a test. */
export function nearest(from: State, isGoal: (state: State) => boolean): Arc | undefined {
  interface Trail extends Arc {
    readonly length: number;
    readonly before?: Trail;
  }
  const seen = new Set<State>();
  const queue = new TinyQueue<Trail>(
    [{ to: from, links: [], length: 0 }],
    (a, b) => a.length - b.length,
  );
  for (let trail = queue.pop(); trail; trail = queue.pop()) {
    if (seen.size === seen.add(trail.to).size) continue;
    if (isGoal(trail.to)) {
      const legs: (readonly Link[])[] = [];
      for (let leg: Trail | undefined = trail; leg; leg = leg.before) legs.push(leg.links);
      return { to: trail.to, links: legs.reverse().flat() };
    }
    for (const arc of trail.to.arcs ?? [])
      if (!seen.has(arc.to))
        queue.push({ ...arc, length: trail.length + arc.links.length, before: trail });
  }
  return undefined;
}
