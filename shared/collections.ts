import { fold } from './words';

/** Orders by code unit, which unlike a locale's order is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Looks up a user-chosen key without meeting `Object.prototype`. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function getOrCreate<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  create: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const value of values) getOrCreate(groups, keyOf(value), (): V[] => []).push(value);
  return groups;
}

/** Returns a function that makes names unique, whatever the letter case, by a numeric suffix. */
export function uniqueNamer(taken: Iterable<string>): (wanted: string) => string {
  const used = new Set(Array.from(taken, fold));
  return (wanted) => {
    let name = wanted;
    for (let suffix = 2; used.has(fold(name)); suffix++) name = `${wanted}-${suffix}`;
    used.add(fold(name));
    return name;
  };
}

/** The records that must take a suffix for all names to differ. The lowest id keeps its name. */
export function renamedApart<T extends { id: string; name: string }>(records: Iterable<T>): T[] {
  const sorted = [...records].sort((a, b) => compareText(a.id, b.id));
  const unique = uniqueNamer(sorted.map(({ name }) => name));
  const seen = new Set<string>();
  return sorted
    .filter(({ name }) => seen.size === seen.add(fold(name)).size)
    .map((record) => ({ ...record, name: unique(record.name) }));
}

/** Deep equality of JSON values, for which an undefined member is an absent one. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => sameValue(own(a, key), own(b, key)));
}

export function swapped<T>(list: readonly T[], a: number, b: number): T[] {
  return list.with(a, list[b]!).with(b, list[a]!);
}
