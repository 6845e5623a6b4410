import { getOrCreate } from '../collections';
import type { Place } from '../math/geometry';
import type { Random } from '../math/random';
import { pick, shuffled } from './chance';
import type { GeneratorOptions } from './options';

/** `x` and `y` count screens. */
export interface Room extends Place {
  /** How many locked doors lie between it and the start. */
  zone: number;
}

/** A doorway or a pair of stairs. */
export interface Link {
  readonly from: Room;
  readonly to: Room;
}

export interface Lock extends Link {
  readonly opener: 'key' | 'smallKey' | 'switch';
}

/** Which rooms there are and how they are joined, before any has a shape. */
export interface Layout {
  /** The chain, from the start to the exit. */
  readonly chain: readonly Room[];
  readonly sideRooms: readonly Room[];
  /** The chain, the side rooms and the rooms of the loops. */
  readonly rooms: readonly Room[];
  readonly links: readonly Link[];
  /** In the order in which the hero meets them. */
  readonly locked: readonly Lock[];
  readonly loops: number;
  /** One-way, and never to a later zone. They are not among the links. */
  readonly shortcuts: readonly Link[];
  /** From the room before the boss to his lair. Only the exit's room lies beyond. */
  readonly bossDoor?: Link;
}

const RIGHT = { x: 1, y: 0, z: 0 };
const LEFT = { x: -1, y: 0, z: 0 };
const ABOVE = { x: 0, y: -1, z: 0 };
const BELOW = { x: 0, y: 1, z: 0 };
const UPSTAIRS = { x: 0, y: 0, z: 1 };
const DOWNSTAIRS = { x: 0, y: 0, z: -1 };
export const SIDEWAYS = [RIGHT, LEFT, ABOVE, BELOW];

/** How often the chain takes stairs that it does not need in order to reach the top floor. */
const EXTRA_STAIR_CHANCE = 0.12;

/** A shortcut must save at least this many rooms' walk. */
const LEAST_SAVED = 3;

export function placeKey({ x, y, z }: Place): string {
  return `${x},${y},${z}`;
}

/** Which of `SIDEWAYS` leads from a room to its neighbour. It is -1 for stairs. */
export function sideTo(from: Place, to: Place): number {
  return SIDEWAYS.findIndex(({ x, y }) => to.x - from.x === x && to.y - from.y === y);
}

export function neighboursBy(links: readonly Link[]): Map<Room, Room[]> {
  const neighbours = new Map<Room, Room[]>();
  for (const { from, to } of links) {
    getOrCreate(neighbours, from, () => []).push(to);
    getOrCreate(neighbours, to, () => []).push(from);
  }
  return neighbours;
}

function moved(room: Room, step: Place): Room {
  return { x: room.x + step.x, y: room.y + step.y, z: room.z + step.z, zone: room.zone };
}

class Builder {
  readonly rooms: Room[] = [];
  readonly links: Link[] = [];
  /** Nothing more may be joined to these. */
  readonly sealed = new Set<Room>();
  private readonly taken = new Map<string, Room>();

  constructor(readonly floors: number) {}

  at(place: Place): Room | undefined {
    return this.taken.get(placeKey(place));
  }

  isFree(room: Room, step: Place): boolean {
    const to = moved(room, step);
    return to.z >= 0 && to.z < this.floors && !this.at(to) && !this.sealed.has(room);
  }

  add(room: Room): Room {
    this.taken.set(placeKey(room), room);
    this.rooms.push(room);
    return room;
  }

  extend(from: Room, step: Place): Room {
    const to = this.add(moved(from, step));
    this.links.push({ from, to });
    return to;
  }
}

function growChain(builder: Builder, rooms: number, random: Random): void {
  const top = builder.floors - 1;
  let room = builder.add({ x: 0, y: 0, z: 0, zone: 0 });
  let highest = 0;
  for (let left = rooms - 1; left > 0; left--) {
    const climbs = highest < top ? top - room.z : 0;
    const canClimb = builder.isFree(room, UPSTAIRS);
    // Going down costs a step, the climb back, and a step aside from the room just left.
    const canDescend = builder.isFree(room, DOWNSTAIRS) && (climbs === 0 || left >= climbs + 3);
    const stairs = [...(canClimb ? [UPSTAIRS] : []), ...(canDescend ? [DOWNSTAIRS] : [])];
    // Each floor gets its share of the rooms, give or take one.
    const hadShare = rooms - left + 2 * random() - 0.5 >= ((room.z + 1) * rooms) / builder.floors;
    const mustClimb = climbs >= left || (climbs > 0 && hadShare);
    let step = pick(random, [RIGHT, ABOVE]);
    if (canClimb && mustClimb) step = UPSTAIRS;
    else if (stairs.length > 0 && random() < EXTRA_STAIR_CHANCE) step = pick(random, stairs);
    room = builder.extend(room, step);
    highest = Math.max(highest, room.z);
  }
}

/** Each floor is crossed one way, and the next one back, so the step ahead is always free. */
function windingStep(builder: Builder, room: Room, reach: number, random: Random): Place {
  const turns = [ABOVE, BELOW].filter(
    (step) => builder.isFree(room, step) && Math.abs(room.y + step.y) <= reach,
  );
  return pick(random, [room.z % 2 === 0 ? RIGHT : LEFT, ...turns, ...turns]);
}

function windChain(builder: Builder, rooms: number, random: Random): void {
  const reach = Math.ceil(Math.sqrt(rooms / builder.floors) / 3);
  let room = builder.add({ x: 0, y: 0, z: 0, zone: 0 });
  for (let count = 1; count < rooms; count++) {
    const climbs = count >= Math.ceil(((room.z + 1) * rooms) / builder.floors);
    room = builder.extend(room, climbs ? UPSTAIRS : windingStep(builder, room, reach, random));
  }
}

function addLair(builder: Builder, winding: boolean, random: Random): Link {
  const next = (room: Room): Room =>
    builder.extend(
      room,
      winding ? windingStep(builder, room, Infinity, random) : pick(random, [RIGHT, ABOVE]),
    );
  const from = builder.rooms.at(-1)!;
  const to = next(from);
  to.zone++;
  builder.sealed.add(next(to)).add(to);
  return { from, to };
}

/** Locks doorways that are spread along the chain, and numbers the zones between them. */
function lockDoorways(chain: readonly Link[], keys: number, random: Random): Link[] {
  const doorways = chain.filter(({ from, to }) => from.z === to.z);
  // The first doorway is left open where it can be, so that the first key is not in plain sight.
  if (doorways.length > keys) doorways.shift();
  const count = Math.min(keys, doorways.length);
  const share = (part: number): number => Math.floor((part * doorways.length) / count);
  const locked = Array.from({ length: count }, (_, part) =>
    pick(random, doorways.slice(share(part), share(part + 1))),
  );
  for (const link of chain) link.to.zone = link.from.zone + (locked.includes(link) ? 1 : 0);
  return locked;
}

/** Where there are too few doorways, each sort of lock gets its turn. */
function addLocks(chain: readonly Link[], options: GeneratorOptions, random: Random): Lock[] {
  const wanted = { key: options.keys, smallKey: options.smallKeys, switch: options.switches };
  const inTurn = Object.entries(wanted)
    .flatMap(([opener, count]) => Array.from({ length: count }, (_, turn) => ({ opener, turn })))
    .sort((a, b) => a.turn - b.turn);
  const links = lockDoorways(chain, inTurn.length, random);
  const fitting = inTurn.slice(0, links.length);
  const order = inTurn.length > options.keys ? shuffled(random, fitting) : fitting;
  return links.map((link, i) => ({ ...link, opener: order[i]!.opener as Lock['opener'] }));
}

/** A loop is two rooms alongside a link, which give a second way between its ends. */
function addLoops(builder: Builder, wanted: number, random: Random): number {
  const candidates = shuffled(random, builder.links);
  let loops = 0;
  for (const { from, to } of candidates) {
    if (loops === wanted) break;
    const side = shuffled(random, SIDEWAYS).find(
      (step) => builder.isFree(from, step) && builder.isFree(to, step),
    );
    if (!side || from.zone !== to.zone) continue;
    const detour = { from: builder.extend(from, side), to: builder.extend(to, side) };
    builder.links.push(detour);
    candidates.push(detour);
    loops++;
  }
  return loops;
}

/** Joins a place to the dungeon by as few new rooms as will do, and returns them. */
function join(builder: Builder, place: Place): Room[] {
  if (builder.at(place)) return [];
  const trails = new Map([[placeKey(place), { at: { ...place, zone: 0 }, back: [] as Place[] }]]);
  for (const { at, back } of trails.values()) {
    for (const step of [...SIDEWAYS, UPSTAIRS, DOWNSTAIRS]) {
      const next = moved(at, step);
      const trail = [{ x: -step.x, y: -step.y, z: -step.z }, ...back];
      let room = builder.at(next);
      if (room && !builder.sealed.has(room))
        return trail.map((each) => (room = builder.extend(room!, each)));
      if (builder.isFree(at, step) && !trails.has(placeKey(next)))
        trails.set(placeKey(next), { at: next, back: trail });
    }
  }
  return [];
}

/** The first of them go one to each of `zones`, where they can, to hide its key in. */
function addSideRooms(builder: Builder, wanted: number, zones: number, random: Random): Room[] {
  const added: Room[] = [];
  for (let zone = 0; zone < zones && added.length < wanted; zone++) {
    const ways = builder.rooms
      .filter((room) => room.zone === zone)
      .flatMap((room) => SIDEWAYS.map((step) => ({ room, step })))
      .filter(({ room, step }) => builder.isFree(room, step));
    if (ways.length === 0) continue;
    const { room, step } = pick(random, ways);
    added.push(builder.extend(room, step));
  }
  // Some room always has a free side: the one furthest to the left or to the right, for one.
  while (added.length < wanted) {
    const room = pick(random, builder.rooms);
    const step = pick(random, random() < EXTRA_STAIR_CHANCE ? [UPSTAIRS, DOWNSTAIRS] : SIDEWAYS);
    if (builder.isFree(room, step)) added.push(builder.extend(room, step));
  }
  return added;
}

/** How many rooms' walk it is from one room to each other. */
export function walksFrom(start: Room, links: readonly Link[]): Map<Room, number> {
  const neighbours = neighboursBy(links);
  const walks = new Map([[start, 0]]);
  for (const [room, walk] of walks)
    for (const next of neighbours.get(room) ?? []) if (!walks.has(next)) walks.set(next, walk + 1);
  return walks;
}

/** Those that lead furthest back come first, and no room has two. */
function findShortcuts(builder: Builder, wanted: number): Link[] {
  if (wanted === 0) return [];
  const walks = walksFrom(builder.rooms[0]!, builder.links);
  const saved = ({ from, to }: Link): number => walks.get(from)! - walks.get(to)!;
  const candidates = builder.rooms
    .flatMap((from) =>
      SIDEWAYS.flatMap((step) => builder.at(moved(from, step)) ?? []).map((to) => ({ from, to })),
    )
    .filter((link) => link.from.zone >= link.to.zone && saved(link) >= LEAST_SAVED)
    .sort((a, b) => saved(b) - saved(a));
  const used = new Set(builder.sealed);
  return candidates
    .filter(({ from, to }) => !used.has(from) && !used.has(to) && used.add(from).add(to))
    .slice(0, wanted);
}

/** There is a room at each of the `pinned` places. */
export function layOut(
  options: GeneratorOptions,
  pinned: readonly Place[],
  random: Random,
): Layout {
  const { winding } = options;
  const builder = new Builder(options.floors);
  (winding ? windChain : growChain)(builder, options.rooms, random);
  const locked = addLocks(builder.links, options, random);
  const bossDoor = options.boss ? addLair(builder, winding, random) : undefined;
  const chain = [...builder.rooms];
  const loops = addLoops(builder, options.loops, random);
  const joined = pinned.flatMap((place) => join(builder, place));
  const zones = winding ? locked.length + 1 : 0;
  const added = addSideRooms(builder, options.branches - joined.length, zones, random);
  const shortcuts = findShortcuts(builder, options.shortcuts);
  const { rooms, links } = builder;
  return {
    chain,
    sideRooms: [...joined, ...added],
    rooms,
    links,
    locked,
    loops,
    shortcuts,
    bossDoor,
  };
}
