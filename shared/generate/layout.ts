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

/** Which rooms there are and how they are joined, before any has a shape. */
export interface Layout {
  /** The chain, from the start to the exit. */
  readonly chain: readonly Room[];
  readonly sideRooms: readonly Room[];
  /** The chain, the side rooms and the rooms of the loops. */
  readonly rooms: readonly Room[];
  readonly links: readonly Link[];
  /** In the order in which the hero meets them. */
  readonly locked: readonly Link[];
  readonly loops: number;
}

const RIGHT = { x: 1, y: 0, z: 0 };
const LEFT = { x: -1, y: 0, z: 0 };
const ABOVE = { x: 0, y: -1, z: 0 };
const BELOW = { x: 0, y: 1, z: 0 };
const UPSTAIRS = { x: 0, y: 0, z: 1 };
const DOWNSTAIRS = { x: 0, y: 0, z: -1 };
const SIDEWAYS = [RIGHT, LEFT, ABOVE, BELOW];

/** How often the chain takes stairs that it does not need in order to reach the top floor. */
const EXTRA_STAIR_CHANCE = 0.12;

function moved(room: Room, step: Place): Room {
  return { x: room.x + step.x, y: room.y + step.y, z: room.z + step.z, zone: room.zone };
}

class Builder {
  readonly rooms: Room[] = [];
  readonly links: Link[] = [];
  private readonly taken = new Set<string>();

  constructor(readonly floors: number) {}

  isFree(room: Room, step: Place): boolean {
    const { x, y, z } = moved(room, step);
    return z >= 0 && z < this.floors && !this.taken.has(`${x},${y},${z}`);
  }

  add(room: Room): Room {
    this.taken.add(`${room.x},${room.y},${room.z}`);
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

function addSideRooms(builder: Builder, wanted: number, random: Random): Room[] {
  const added: Room[] = [];
  // Some room always has a free side: the one furthest to the right, for one.
  while (added.length < wanted) {
    const room = pick(random, builder.rooms);
    const step = pick(random, random() < EXTRA_STAIR_CHANCE ? [UPSTAIRS, DOWNSTAIRS] : SIDEWAYS);
    if (builder.isFree(room, step)) added.push(builder.extend(room, step));
  }
  return added;
}

export function layOut(options: GeneratorOptions, random: Random): Layout {
  const builder = new Builder(options.floors);
  growChain(builder, options.rooms, random);
  const chain = [...builder.rooms];
  const locked = lockDoorways(builder.links, options.keys, random);
  const loops = addLoops(builder, options.loops, random);
  const sideRooms = addSideRooms(builder, options.branches, random);
  return { chain, sideRooms, rooms: builder.rooms, links: builder.links, locked, loops };
}
