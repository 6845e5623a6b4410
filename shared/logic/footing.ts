// What a terrain's traits do to a body. The simulation, click-to-walk, the bot and the check all ask here.
import { getOrCreate } from '../collections';
import { directionOf } from '../math/angle';
import type { Point } from '../math/geometry';
import { readCondition, type Condition } from '../world/condition';
import type { TerrainRow } from '../world/terrain';

/** What a fall costs where there is nowhere to land. */
export const FALL_DAMAGE = 1;
/** A push of this share of the hero's pace, or more, is too strong to walk against. */
const OVERPOWERING = 0.9;
/** Steering so far against such a push, as a diagonal does, holds him still. */
const FULL_LEAN = Math.SQRT1_2;

const conditions = new WeakMap<TerrainRow, Condition>();

export function needsOf(row: TerrainRow): Condition {
  return getOrCreate(conditions, row, () => readCondition(row.needs ?? ''));
}

/** Whether it blocks the hero whatever he holds. A `needs` lets him onto what blocks others. */
export function isWall(row: TerrainRow): boolean {
  return row.blocksWalking === true && needsOf(row).length === 0;
}

/** Whether it is more to a body than floor or wall. */
export function isUneven(row: TerrainRow): boolean {
  const { hurts, speed = 1, grip = 1, push, oneWay, drops, needs } = row;
  return Boolean(hurts || speed !== 1 || grip !== 1 || push || oneWay || drops || needs);
}

/** Whether the hero may be put back on it after a fall. */
export function isSafe({ hurts, push, drops }: TerrainRow): boolean {
  return !hurts && !push && !drops;
}

/** The way that it pushes or leads, as a step. */
export function wayOf({ facing = 0 }: TerrainRow): Point {
  const { x, y } = directionOf(facing);
  return { x: Math.round(x), y: Math.round(y) };
}

/** How much of a vector goes the way that a terrain faces. */
export function along(row: TerrainRow, { x, y }: Point): number {
  const way = wayOf(row);
  return way.x * x + way.y * y;
}

/** What a body's own force is multiplied by. */
export function tractionOn({ speed = 1, grip = 1 }: TerrainRow): number {
  return speed * grip;
}

/** A top speed on plain floor, as it is on a terrain. */
export function paceOn({ speed = 1 }: TerrainRow, top: number): number {
  return top * speed;
}

export function overpowers(row: TerrainRow, top: number): boolean {
  return Boolean(row.push) && row.push! >= OVERPOWERING * paceOn(row, top);
}

/** A ledge is entered any way but against its facing. Within one, a body goes where it likes. */
function climbsLedge(from: TerrainRow, to: TerrainRow, step: Point): boolean {
  if (!to.oneWay || along(to, step) >= 0) return false;
  return !from.oneWay || along(from, step) >= 0;
}

/** Whether the hero cannot make a step between two open cells that lie side by side. */
export function barsHero(from: TerrainRow, to: TerrainRow, step: Point, top: number): boolean {
  const opposes = (row: TerrainRow): boolean => overpowers(row, top) && along(row, step) < 0;
  return climbsLedge(from, to, step) || opposes(from) || opposes(to);
}

/** The same for a monster or a crate, which keep off pits and off what only the hero may cross. */
export function barsOthers(from: TerrainRow, to: TerrainRow, step: Point): boolean {
  const keepsOff = (row: TerrainRow): boolean => Boolean(row.drops || row.blocksWalking);
  return climbsLedge(from, to, step) || (keepsOff(to) && !keepsOff(from));
}

/**
 * The speed that a conveyor adds to the hero's own. Walking against one that is too strong holds him
 * still, so that he can always cross it.
 */
export function pushOnHero(row: TerrainRow, steering: Point, top: number): number {
  const { push = 0 } = row;
  const lean = overpowers(row, top) ? -along(row, steering) : 0;
  return lean > 0 ? push * Math.max(0, 1 - lean / FULL_LEAN) + lean * paceOn(row, top) : push;
}

/** The steering along a conveyor at which the hero settles to a speed along it: `pushOnHero`, undone. */
export function steeringFor(row: TerrainRow, speed: number, top: number): number {
  const { push = 0 } = row;
  if (speed >= push || !overpowers(row, top)) return (speed - push) / paceOn(row, top);
  return -FULL_LEAN * (1 - Math.max(0, speed) / push);
}
