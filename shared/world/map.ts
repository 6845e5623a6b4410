import { compareText, groupBy } from '../collections';
import type { FieldValues } from './fields';
import type { Floor } from './floor';
import type { Darkness } from './light';

/** The id, and the first name, of the map that a project starts with. */
export const MAIN_MAP = 'main';

/** A stack of floors, such as a town or one dungeon. */
export interface GameMap {
  readonly id: string;
  /** Unique in its project, whatever the letter case. */
  readonly name: string;
  /** Maps are listed from the lowest up, and the game starts in the first. */
  readonly order: number;
  readonly darkness?: Darkness;
  readonly fields?: FieldValues;
}

export function mapIdOf(floor: Pick<Floor, 'map'>): string {
  return floor.map ?? MAIN_MAP;
}

/** One map's floors, from the lowest up. */
export interface FloorStack {
  readonly map: GameMap;
  readonly floors: readonly Floor[];
  readonly byZ: ReadonlyMap<number, Floor>;
}

/**
 * By map id, in the maps' order. There is always one. A map that floors name needs no record, so a
 * floor is never lost with its map's file.
 */
export function stackFloors(
  maps: Iterable<GameMap>,
  floors: Iterable<Floor>,
): Map<string, FloorStack> {
  const byMap = groupBy(
    [...floors].sort((a, b) => a.z - b.z),
    mapIdOf,
  );
  const all = new Map(Array.from(maps, (map) => [map.id, map]));
  for (const id of all.size + byMap.size > 0 ? byMap.keys() : [MAIN_MAP])
    if (!all.has(id)) all.set(id, { id, name: id, order: id === MAIN_MAP ? 0 : 2 ** 31 });
  const sorted = [...all.values()].sort((a, b) => a.order - b.order || compareText(a.id, b.id));
  return new Map(
    sorted.map((map) => {
      const floors = byMap.get(map.id) ?? [];
      return [map.id, { map, floors, byZ: new Map(floors.map((floor) => [floor.z, floor])) }];
    }),
  );
}
