// The three-way merge of JSON values: by field, and by list item.

import { diff3Merge } from 'node-diff3';
import { compareText, getOrCreate, isRecord, own, sameValue } from '../collections';

/** Stands for a base that is not known. Whatever differs was then changed two ways. */
export const UNKNOWN = Symbol('unknown');

/** Gives the value to keep where one field was changed two ways. Undefined is one that was deleted. */
export type Decide = (path: readonly string[], mine: unknown, theirs: unknown) => unknown;

interface Versions<T = unknown> {
  readonly base: unknown;
  readonly mine: T;
  readonly theirs: T;
}

/** Lists whose items are their own names. */
const SETS = ['types', 'values', 'options', 'joins'];

/** Half of a place or a size from each side would be one that nobody chose. */
function isGeometry(value: object): boolean {
  const entries = Object.entries(value);
  const isMeasure = ([key, held]: [string, unknown]): boolean =>
    typeof held === 'number' && ['x', 'y', 'width', 'height'].includes(key);
  return entries.length > 1 && entries.every(isMeasure);
}

function memberOf(base: unknown, key: string): unknown {
  return base === UNKNOWN ? UNKNOWN : isRecord(base) ? own(base, key) : undefined;
}

/** An optional list or dictionary that is absent is an empty one. */
function emptyLike(value: unknown): unknown {
  return Array.isArray(value) ? [] : isRecord(value) && !isGeometry(value) ? {} : undefined;
}

function mergeRecords(
  { base, mine, theirs }: Versions<Record<string, unknown>>,
  path: readonly string[],
  decide: Decide,
): Record<string, unknown> {
  const keys = new Set([...Object.keys(mine), ...Object.keys(theirs)]);
  const entries = Array.from(keys, (key): [string, unknown] => {
    const [before, left, right] = [memberOf(base, key), own(mine, key), own(theirs, key)];
    const both = { base: before, mine: left, theirs: right };
    const isOneSided = sameValue(before, left) || sameValue(before, right);
    if (!isOneSided && left === undefined) both.mine = emptyLike(right);
    if (!isOneSided && right === undefined) both.theirs = emptyLike(left);
    return [key, mergeValues(both, [...path, key], decide)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The items by what identifies each, if all have something. */
function byKey(list: unknown, isSet: boolean): Map<string, unknown> | undefined {
  const items = Array.isArray(list) ? (list as unknown[]) : [];
  const keys = items.map((item) =>
    isRecord(item) ? (item.id ?? item.value ?? item.name) : isSet ? item : undefined,
  );
  const keyed = new Map(items.map((item, index) => [String(keys[index]), item]));
  return keys.includes(undefined) || keyed.size < items.length ? undefined : keyed;
}

/** New items stay after the item that they followed. Both sides' come in an order that favours neither. */
function insertNew(common: readonly string[], sides: readonly (readonly string[])[]): string[] {
  const isCommon = new Set(common);
  const runs = new Map<string | undefined, string[][]>();
  for (const side of sides) {
    let [anchor, run]: [string | undefined, string[]] = [undefined, []];
    for (const key of side) {
      if (isCommon.has(key)) [anchor, run] = [key, []];
      else if (run.push(key) === 1) getOrCreate(runs, anchor, (): string[][] => []).push(run);
    }
  }
  const after = (anchor?: string): string[] =>
    (runs.get(anchor) ?? []).sort((a, b) => compareText(a.join(), b.join())).flat();
  return [...new Set([...after(), ...common.flatMap((key) => [key, ...after(key)])])];
}

function mergeKeyed(
  { base, mine, theirs }: Versions<Map<string, unknown>>,
  path: readonly string[],
  decide: Decide,
): unknown[] {
  const before = base instanceof Map ? (base as Map<string, unknown>) : undefined;
  const isCommon = (key: string): boolean =>
    mine.has(key) && theirs.has(key) && (before?.has(key) ?? true);
  const [was, left, right] = [before, mine, theirs].map((side) =>
    [...(side?.keys() ?? [])].filter(isCommon),
  );
  const order = mergeValues(
    { base: before ? was!.join('\n') : UNKNOWN, mine: left!.join('\n'), theirs: right!.join('\n') },
    [...path, 'order'],
    decide,
  );
  const common = order === left!.join('\n') ? left! : right!;
  return insertNew(common, [[...mine.keys()], [...theirs.keys()]]).flatMap((key) => {
    const both = { mine: mine.get(key), theirs: theirs.get(key) };
    const item = both.mine ?? both.theirs;
    // With no base, an item that one side lacks is taken to be new, which loses nothing.
    const itemBase = before ? before.get(key) : isCommon(key) ? UNKNOWN : undefined;
    const name = isRecord(item) && typeof item.name === 'string' ? item.name : key;
    const merged = mergeValues({ base: itemBase, ...both }, [...path, name], decide);
    return merged === undefined ? [] : [merged];
  });
}

/** Items with no identity go by their place. Undefined where the places cannot be lined up. */
function mergeByPlace(
  { base, mine, theirs }: Versions<readonly unknown[]>,
  path: readonly string[],
  decide: Decide,
): unknown[] | undefined {
  const before = Array.isArray(base) ? (base as unknown[]) : [];
  if (mine.length === theirs.length && (base === UNKNOWN || before.length === mine.length)) {
    return mine.map((item, index) =>
      mergeValues(
        { base: base === UNKNOWN ? base : before[index], mine: item, theirs: theirs[index] },
        path,
        decide,
      ),
    );
  }
  if (base === UNKNOWN) return undefined;
  const [left, was, right] = [mine, before, theirs].map((list) =>
    list.map((item) => JSON.stringify(item)),
  );
  const parts = diff3Merge(left!, was!, right!).map(({ ok, conflict }) => {
    if (!conflict || conflict.o.length > 0) return ok;
    return [conflict.a, conflict.b].sort((a, b) => compareText(a.join(), b.join())).flat();
  });
  return parts.includes(undefined)
    ? undefined
    : parts.flat().map((text): unknown => JSON.parse(text!));
}

function mergeLists(
  lists: Versions<readonly unknown[]>,
  path: readonly string[],
  decide: Decide,
): unknown[] | undefined {
  const isSet = SETS.includes(path.at(-1) ?? '');
  const [base, mine, theirs] = [lists.base, lists.mine, lists.theirs].map((list) =>
    byKey(list, isSet),
  );
  if (!base || !mine || !theirs) return mergeByPlace(lists, path, decide);
  return mergeKeyed({ base: lists.base === UNKNOWN ? UNKNOWN : base, mine, theirs }, path, decide);
}

export function mergeValues(
  { base, mine, theirs }: Versions,
  path: readonly string[],
  decide: Decide,
): unknown {
  if (sameValue(mine, theirs) || sameValue(base, theirs)) return mine;
  if (sameValue(base, mine)) return theirs;
  if (isRecord(mine) && isRecord(theirs) && !isGeometry(mine))
    return mergeRecords({ base, mine, theirs }, path, decide);
  const list =
    Array.isArray(mine) &&
    Array.isArray(theirs) &&
    mergeLists({ base, mine, theirs }, path, decide);
  return list || decide(path, mine, theirs);
}
