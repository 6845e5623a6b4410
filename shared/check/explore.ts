import { getOrCreate, groupBy } from '../collections';
import type { Place } from '../math/geometry';
import { colorOf } from '../sim/rules';
import type { Entity } from '../world/entity';
import { builtInKind } from '../world/kinds';
import { onceEvery, type Steps } from './steps';
import type { WalkMap } from './walkMap';

/** How far the hero gets with a node. A stair can be entered without his ever standing on it. */
export const Visit = { None: 0, Entered: 1, Stood: 2 } as const;

export interface Reach {
  /** A `Visit` for each node. */
  readonly visits: Uint8Array;
  /** The colours of the keys that he gathers. */
  readonly keys: ReadonlySet<string>;
}

/** Where an exploration begins, and with which keys. */
export interface SearchStart {
  readonly from: number;
  /** Doors of these colours count as open from the outset. */
  readonly given: readonly string[];
  /** The keys to fetch, in order, on the way from the hero start to `from`. */
  readonly via?: readonly Entity[];
  /** Keys of these colours are left lying. */
  readonly skippedKeys?: ReadonlySet<string>;
}

/** Bounds the search where a start on a stair leads on to many keys that also lie on stairs. */
const MOST_KEY_DETOURS = 64;

/** The nodes that the hero can come to by stairs alone: more stairs, and the plain nodes beside them. */
function* byStairs(map: WalkMap, from: number, keys: readonly string[]): Generator<number> {
  const seen = new Set([from]);
  for (const node of seen) {
    yield node;
    for (const next of map.isStair(node) ? map.beside(node) : []) {
      if (map.locks(next).every((color) => keys.includes(color))) seen.add(map.landing(next));
    }
  }
}

/** Whether the hero can walk on once he has taken a key. One in a trap is of no use to him. */
export function canCarryOff(map: WalkMap, key: Entity, held: Iterable<string>): boolean {
  for (const node of byStairs(map, map.nodeAt(key), [
    ...held,
    colorOf(builtInKind(key.kind), key),
  ])) {
    if (!map.isStair(node)) return true;
  }
  return false;
}

/**
 * All that the hero can reach from a node. Any walk between two plain cells can be walked back, stairs
 * and all, and keys are never used up; so from a plain node, the order of his choices does not matter.
 */
export function* explore(map: WalkMap, { from, given, skippedKeys }: SearchStart): Steps<Reach> {
  const visits = new Uint8Array(map.size);
  const keys = new Set(given);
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

  /** Keys that he has come to but could not carry off. Another key may open a door beside them. */
  const trappedKeys = new Set<Entity>();

  function take(key: Entity): void {
    const color = colorOf(builtInKind(key.kind), key);
    if (keys.has(color) || skippedKeys?.has(color)) return;
    if (!canCarryOff(map, key, keys)) return void trappedKeys.add(key);
    keys.add(color);
    waiting.get(color)?.forEach(enter);
    trappedKeys.forEach(take);
  }

  const due = onceEvery(128);
  for (const node of queue) {
    keysAt.get(node)?.forEach(take);
    for (const next of map.beside(node)) {
      enter(next);
      if (due()) yield;
    }
  }
  return { visits, keys };
}

/**
 * A start on a stair may offer several ways off with no way back, and a key from one of them opens no
 * door on another. Any other start needs only one search.
 */
export function searchStartsAt(
  map: WalkMap,
  start: number,
  opened: readonly string[] = [],
): SearchStart[] {
  if (!map.isStair(start)) return [{ from: start, given: opened }];
  const keysAt = groupBy(map.survey.keys, (key) => map.nodeAt(key));
  const skippedKeys = new Set(map.survey.keys.map((each) => colorOf(builtInKind(each.kind), each)));
  const keyDetours = [{ from: start, given: opened, via: [] as Entity[] }];
  const starts: SearchStart[] = [];
  for (const { from, given, via } of keyDetours) {
    starts.push({ from, given, via, skippedKeys });
    for (const node of byStairs(map, from, given)) {
      if (!map.isStair(node)) starts.push({ from: node, given, via });
      for (const key of (map.isStair(node) && keysAt.get(node)) || []) {
        if (
          given.includes(colorOf(builtInKind(key.kind), key)) ||
          keyDetours.length >= MOST_KEY_DETOURS
        )
          continue;
        keyDetours.push({
          from: node,
          given: [...given, colorOf(builtInKind(key.kind), key)],
          via: [...via, key],
        });
      }
    }
  }
  return starts;
}

/** All that the hero can reach from the start, by any way off it. Doors of the `opened` colours need no key. */
export function* exploreFromStart(
  map: WalkMap,
  start: number,
  opened?: readonly string[],
): Steps<Reach> {
  const [first, ...others] = searchStartsAt(map, start, opened);
  const { visits, keys } = yield* explore(map, first!);
  const gathered = new Set(keys);
  for (const searchStart of others) {
    const branch = yield* explore(map, searchStart);
    branch.visits.forEach((visit, node) => (visits[node] = Math.max(visits[node]!, visit)));
    for (const color of branch.keys) gathered.add(color);
  }
  return { visits, keys: gathered };
}

export function isReached(map: WalkMap, { visits }: Reach, place: Place): boolean {
  return visits[map.nodeAt(place)] === Visit.Stood;
}
