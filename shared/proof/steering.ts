import { along, overpowers, paceOn, steeringFor, tractionOn, wayOf } from '../logic/footing';
import { TICK, topSpeed } from '../logic/rules';
import { spanning, type Place, type Point } from '../math/geometry';
import { clamp } from '../math/numbers';
import { cellsIn, centreOf, inSameCell } from '../sim/cells';
import type { HeroState, Input } from '../sim/state';
import { distance } from '../sim/vectors';
import { terrainRowAt, type WorldSource } from '../world/source';

/** The share of the hero's force that the bot counts on for braking. */
const BRAKING = 0.5;

/** The most of the stick that goes to a conveyor's own axis, which leaves some for the other. */
const MOST_LEAN = 0.95;

/** How well the hero can slow down on the worst cell of a stretch. */
export interface Brakes {
  /** In tiles a second squared. */
  readonly deceleration: number;
  /** On a conveyor that is too strong, drag alone slows him: by this share of his speed in a second. */
  readonly drag: number;
}

export function brakesBetween(world: WorldSource, from: Point, to: Place): Brakes {
  const { game } = world.settings;
  const top = topSpeed(game);
  let [deceleration, drag] = [Infinity, Infinity];
  for (const cell of cellsIn(spanning(from, to))) {
    const row = terrainRowAt(world, { ...cell, z: to.z });
    const isStrong = overpowers(row, top);
    const spare = row.push && !isStrong ? 1 - row.push / paceOn(row, top) : 1;
    deceleration = Math.min(deceleration, (game.force / game.mass) * tractionOn(row) * spare);
    if (isStrong) drag = Math.min(drag, game.drag * (row.grip ?? 1));
  }
  return { deceleration, drag };
}

/** Pushes as hard as it may towards a point, and brakes in time to stop there. */
export function steer(world: WorldSource, hero: HeroState, to: Point, brakes: Brakes): Input {
  const { game } = world.settings;
  const [row, top] = [terrainRowAt(world, hero), topSpeed(game)];
  const acceleration = (game.force / game.mass) * tractionOn(row);
  const push = (offset: number, speed: number): number => {
    const away = Math.abs(offset);
    const limit = Math.sqrt(2 * BRAKING * brakes.deceleration * away);
    const wanted =
      Math.sign(offset) * Math.min(limit, BRAKING * away * Math.min(1 / TICK, brakes.drag));
    return (wanted * (1 + game.drag * (row.grip ?? 1) * TICK) - speed) / (acceleration * TICK);
  };
  const stick = { x: push(to.x - hero.x, hero.vx), y: push(to.y - hero.y, hero.vy) };
  if (!row.push) return { x: clamp(stick.x, -1, 1), y: clamp(stick.y, -1, 1) };
  const lean = clamp(
    steeringFor(row, along(row, stick) * paceOn(row, top), top),
    -MOST_LEAN,
    MOST_LEAN,
  );
  const [way, rest] = [wayOf(row), Math.sqrt(1 - lean * lean)];
  return {
    x: way.x * lean || clamp(stick.x, -rest, rest) * Math.abs(way.y),
    y: way.y * lean || clamp(stick.y, -rest, rest) * Math.abs(way.x),
  };
}

/** From a cell's centre. A conveyor that has carried the hero past it will not let him come back. */
export function missedBy(world: WorldSource, hero: HeroState, cell: Place): number {
  const [row, centre] = [terrainRowAt(world, cell), centreOf(cell)];
  const beyond = along(row, { x: hero.x - centre.x, y: hero.y - centre.y });
  const isCarried =
    beyond > 0 && inSameCell(hero, cell) && overpowers(row, topSpeed(world.settings.game));
  const way = wayOf(row);
  return distance(
    hero,
    isCarried ? { x: centre.x + way.x * beyond, y: centre.y + way.y * beyond } : centre,
  );
}
