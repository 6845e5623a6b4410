// Which rooms are pinned, and which are made from stamps.
import type { Random } from '../math/random';
import type { Settings } from '../world/settings';
import { terrainTable } from '../world/terrain';
import { shuffled } from './chance';
import { neighboursBy, placeKey, sideTo, type Layout, type Room } from './layout';
import type { Plot } from './plot';
import type { Prefab } from './prefab';

/** Tells whether a room lies on the floor below one, which a pit would drop the hero into. */
export function overRooms({ rooms }: Layout): (room: Room) => boolean {
  const places = new Set(rooms.map(placeKey));
  return (room) => places.has(placeKey({ ...room, z: room.z - 1 }));
}

/** Undefined if a pinned room does not suit its place in this layout. */
export function castRooms(
  settings: Settings,
  layout: Layout,
  wanted: { prefabs: readonly Prefab[]; count: number; pins: ReadonlyMap<string, Plot> },
  random: Random,
): Map<Room, Prefab> | undefined {
  const { prefabs, count, pins } = wanted;
  const cast = new Map<Room, Prefab>();
  if (prefabs.length + pins.size === 0) return cast;
  const { chain, rooms, links, shortcuts, bossDoor } = layout;
  const neighbours = neighboursBy([...links, ...shortcuts]);
  const isOverRoom = overRooms(layout);
  const reserved = new Set([
    chain[0],
    ...chain.slice(bossDoor ? -3 : -1),
    ...shortcuts.map(({ from }) => from),
  ]);
  const dropsInto = (room: Room, cells: readonly number[] | Uint8Array): boolean =>
    isOverRoom(room) && cells.some((value) => terrainTable(settings).at(value).drops);
  const suits = (room: Room, { doors, stamp }: Prefab): boolean =>
    !reserved.has(room) &&
    !dropsInto(room, stamp.terrain!) &&
    neighbours.get(room)!.every((other) => doors[sideTo(room, other)] && !cast.has(other));

  for (const room of rooms) {
    const pin = pins.get(placeKey(room));
    if (pin && (pin.prefab ? !suits(room, pin.prefab) : dropsInto(room, pin.cells)))
      return undefined;
    if (pin?.prefab) cast.set(room, pin.prefab);
  }
  // One side room of each zone is best left for its key.
  const hideouts = new Set(new Map(layout.sideRooms.map((room) => [room.zone, room])).values());
  // The stamps take turns, so that each is used before any is used again.
  const free = shuffled(random, rooms)
    .filter((room) => !pins.has(placeKey(room)))
    .sort((a, b) => Number(hideouts.has(a)) - Number(hideouts.has(b)));
  const turns = shuffled(random, prefabs);
  while (cast.size < count && turns.length > 0) {
    const prefab = turns.shift()!;
    const room = free.find((each) => !cast.has(each) && suits(each, prefab));
    if (!room) continue;
    cast.set(room, prefab);
    turns.push(prefab);
  }
  return cast;
}
