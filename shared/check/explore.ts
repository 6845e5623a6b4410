import { getOrCreate, groupBy } from '../collections';
import { colorOf } from '../sim/rules';
import { pacer, type Steps } from './steps';
import type { WalkMap } from './walkMap';

/** How far the hero gets with a node. A stair can be entered without his ever standing on it. */
export const Visit = { None: 0, Entered: 1, Stood: 2 } as const;

export interface Reach {
  /** A `Visit` for each node. */
  readonly visits: Uint8Array;
  /** The colours of the keys that he gathers. */
  readonly keys: ReadonlySet<string>;
}

export interface KeyRules {
  /** Doors of these colours count as open from the outset. */
  readonly given?: Iterable<string>;
  /** Keys of these colours are left lying. */
  readonly spurned?: ReadonlySet<string>;
}

/**
 * The plain nodes that the hero can come to from a stair, by other stairs alone and past no door.
 * With none, the stair is a trap.
 */
export function waysOff(map: WalkMap, stair: number, most = Infinity): number[] {
  const seen = new Set([stair]);
  const ways: number[] = [];
  for (const node of seen) {
    if (!map.isStair(node)) ways.push(node);
    if (ways.length >= most) break;
    if (!map.isStair(node)) continue;
    for (const next of map.beside(node)) {
      if (map.locks(next).length === 0) seen.add(map.landing(next));
    }
  }
  return ways;
}

/** Whether the hero can walk on from a node. A key anywhere else is of no use to him. */
export function canLeave(map: WalkMap, node: number): boolean {
  return !map.isStair(node) || waysOff(map, node, 1).length > 0;
}

/**
 * All that the hero can reach from a node. Any walk between two plain cells can be walked back, stairs
 * and all, and keys are never used up; so from a plain node, the order of his choices does not matter.
 */
export function* explore(map: WalkMap, from: number, rules: KeyRules = {}): Steps<Reach> {
  const visits = new Uint8Array(map.size);
  const keys = new Set(rules.given);
  const keysAt = groupBy(map.survey.keys, (key) => map.nodeAt(key));
  const waiting = new Map<string, number[]>();
  const queue = [from];
  visits[from] = Visit.Stood;

  function enter(node: number): void {
    const lacking = map.locks(node).find((color) => !keys.has(color));
    if (lacking !== undefined)
      return void getOrCreate(waiting, lacking, (): number[] => []).push(node);
    const landing = map.landing(node);
    if (visits[landing] !== Visit.Stood) queue.push(landing);
    visits[node] ||= Visit.Entered;
    visits[landing] = Visit.Stood;
  }

  const due = pacer(128);
  for (const node of queue) {
    for (const color of (keysAt.get(node) ?? []).map(colorOf)) {
      if (keys.has(color) || rules.spurned?.has(color) || !canLeave(map, node)) continue;
      keys.add(color);
      waiting.get(color)?.forEach(enter);
    }
    map.beside(node).forEach(enter);
    if (due()) yield;
  }
  return { visits, keys };
}

/**
 * `explore` for a start that may be on a stair. There the hero may have a choice of ways off with no
 * way back, so a key from one of them must not open a door on another.
 */
export function* exploreFromStart(map: WalkMap, start: number, rules?: KeyRules): Steps<Reach> {
  if (!map.isStair(start)) return yield* explore(map, start, rules);
  const spurned = new Set(map.survey.keys.map(colorOf));
  const { visits, keys } = yield* explore(map, start, { ...rules, spurned });
  const gathered = new Set(keys);
  for (const way of waysOff(map, start)) {
    const given = [...(rules?.given ?? []), ...keysInHand(map, start, rules)];
    const branch = yield* explore(map, way, { ...rules, given });
    branch.visits.forEach((visit, node) => (visits[node] = Math.max(visits[node]!, visit)));
    for (const color of branch.keys) gathered.add(color);
  }
  return { visits, keys: gathered };
}

/** The keys that lie on the stair where the hero starts. */
export function keysInHand(map: WalkMap, start: number, rules?: KeyRules): string[] {
  const here = map.isStair(start) ? map.survey.keys.filter((key) => map.nodeAt(key) === start) : [];
  return here.map(colorOf).filter((color) => !rules?.spurned?.has(color));
}
