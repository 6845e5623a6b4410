import type { ProjectAsset } from '../assets/asset';
import { getOrCreate } from '../collections';
import type { Cells } from '../world/chunk';
import type { Entity } from '../world/entity';
import type { Floor } from '../world/floor';
import type { GameMap } from '../world/map';
import type { Settings } from '../world/settings';
import type { Stamp } from './stamp';

/** The document's tables. A record is never changed, only replaced. */
export interface Records {
  assets: ProjectAsset;
  maps: GameMap;
  floors: Floor;
  entities: Entity;
  stamps: Stamp;
}

export type Table = keyof Records;
export const TABLES: readonly Table[] = ['assets', 'maps', 'floors', 'entities', 'stamps'];

/** Undefined stands for a record that is absent, or a chunk that is empty. */
export interface Swap<T> {
  readonly before: T | undefined;
  readonly after: T | undefined;
}

/** What an edit changed, and how to take it back. */
export interface Patch {
  settings?: { readonly before: Settings; readonly after: Settings };
  /** By record id. */
  readonly records: { readonly [T in Table]: Map<string, Swap<Records[T]>> };
  /** By floor id, then plane, then chunk key. */
  readonly chunks: Map<string, Map<string, Map<number, Swap<Cells>>>>;
}

export function emptyPatch(): Patch {
  return {
    records: {
      assets: new Map(),
      maps: new Map(),
      floors: new Map(),
      entities: new Map(),
      stamps: new Map(),
    },
    chunks: new Map(),
  };
}

export function* changedGrids(
  patch: Patch,
): Generator<[floorId: string, plane: string, swaps: Map<number, Swap<Cells>>]> {
  for (const [floorId, planes] of patch.chunks) {
    for (const [plane, swaps] of planes) if (swaps.size > 0) yield [floorId, plane, swaps];
  }
}

/** The swaps of one grid, made if there are none yet. */
export function gridSwaps(patch: Patch, floorId: string, plane: string): Map<number, Swap<Cells>> {
  const planes = getOrCreate(
    patch.chunks,
    floorId,
    () => new Map<string, Map<number, Swap<Cells>>>(),
  );
  return getOrCreate(planes, plane, () => new Map<number, Swap<Cells>>());
}

export function isEmptyPatch(patch: Patch): boolean {
  const noRecords = TABLES.every((table) => patch.records[table].size === 0);
  return !patch.settings && noRecords && changedGrids(patch).next().done === true;
}

/** Notes a change on top of any earlier one, and drops the two where they cancel out. */
export function noteSwap<K, T>(swaps: Map<K, Swap<T>>, key: K, swap: Swap<T>): void {
  const earlier = swaps.get(key);
  const whole = earlier ? { before: earlier.before, after: swap.after } : swap;
  if (whole.before === whole.after) swaps.delete(key);
  else swaps.set(key, whole);
}

function combine(
  into: Patch,
  patch: Patch,
  orient: <S extends Swap<unknown>>(swap: S) => S,
): Patch {
  if (patch.settings) {
    const { before, after } = orient(patch.settings);
    into.settings = { before: into.settings?.before ?? before, after };
  }
  for (const table of TABLES) {
    for (const [id, swap] of patch.records[table])
      noteSwap<string, unknown>(into.records[table], id, orient(swap));
  }
  for (const [floorId, plane, swaps] of changedGrids(patch)) {
    const target = gridSwaps(into, floorId, plane);
    swaps.forEach((swap, key) => noteSwap(target, key, orient(swap)));
  }
  return into;
}

/** Extends `earlier`, in place, by the patch that followed it. */
export function appendPatch(earlier: Patch, later: Patch): Patch {
  return combine(earlier, later, (swap) => swap);
}

export function invertPatch(patch: Patch): Patch {
  return combine(emptyPatch(), patch, (swap) => ({
    ...swap,
    before: swap.after,
    after: swap.before,
  }));
}
