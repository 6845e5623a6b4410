import { spanning, type Place, type Point, type Rect, type Size } from '../math/geometry';
import { randomInt, type Random } from '../math/random';
import { pick } from './chance';
import type { Link } from './layout';

/** Every room has this many floor cells on each side of its hub, which leaves space for two stairs. */
const HUB_RADIUS = 2;
const SMALLEST_SCREEN = 2 * HUB_RADIUS + 3;

export interface RoomShape {
  /** Its floor cells. The walls lie round them. */
  readonly inside: Rect;
  /** The middle of its screen. Every doorway lies in line with it. */
  readonly hub: Point;
}

export function roomScreen({ width, height }: Size): Size {
  return { width: Math.max(width, SMALLEST_SCREEN), height: Math.max(height, SMALLEST_SCREEN) };
}

/** Without `random`, the room fills its screen. */
export function shapeRoom(room: Point, screen: Size, random?: Random): RoomShape {
  const [left, top] = [room.x * screen.width, room.y * screen.height];
  const hub = { x: left + (screen.width >> 1), y: top + (screen.height >> 1) };
  const between = (full: number, least: number): number =>
    random ? randomInt(random, Math.min(full, least), Math.max(full, least)) : full;
  const first = {
    x: between(left + 1, hub.x - HUB_RADIUS),
    y: between(top + 1, hub.y - HUB_RADIUS),
  };
  const last = {
    x: between(left + screen.width - 2, hub.x + HUB_RADIUS),
    y: between(top + screen.height - 2, hub.y + HUB_RADIUS),
  };
  return { inside: spanning(first, last), hub };
}

/** The cell of a room's wall that the way to the next room passes through. */
export function doorway({ inside, hub }: RoomShape, { from, to }: Link): Place {
  const along = (step: number, middle: number, start: number, length: number): number =>
    step === 0 ? middle : step < 0 ? start - 1 : start + length;
  return {
    x: along(to.x - from.x, hub.x, inside.x, inside.width),
    y: along(to.y - from.y, hub.y, inside.y, inside.height),
    z: from.z,
  };
}

/**
 * The lower end of the stairs between two rooms that share a screen. It keeps off the lines through
 * the hub, and changes sides with each floor, so stairs never block a doorway or one another.
 */
export function stairCell(a: RoomShape, b: RoomShape, lower: number, random: Random): Place {
  const { hub } = a;
  const leeway = (side: number, axis: 'x' | 'y', length: 'width' | 'height'): number => {
    const toWall = ({ inside }: RoomShape): number =>
      side < 0 ? hub[axis] - inside[axis] : inside[axis] + inside[length] - 1 - hub[axis];
    return Math.min(toWall(a), toWall(b));
  };
  const sideX = lower % 2 === 0 ? 1 : -1;
  const sideY = pick(random, [1, -1]);
  return {
    x: hub.x + sideX * randomInt(random, 1, leeway(sideX, 'x', 'width') - 1),
    y: hub.y + sideY * randomInt(random, 1, leeway(sideY, 'y', 'height') - 1),
    z: lower,
  };
}

export function screenOf({ x, y }: Point, { width, height }: Size): Rect {
  return { x: x * width, y: y * height, width, height };
}
