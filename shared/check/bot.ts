import type { Point } from '../math/geometry';
import { centreOf } from '../sim/cells';
import { TICK, TICKS_PER_SECOND, topSpeed } from '../sim/rules';
import type { Simulation } from '../sim/simulation';
import type { HeroState, Input } from '../sim/state';
import { distance } from '../sim/vectors';
import type { GameSettings } from '../world/settings';
import type { Route } from './solution';

/** In tiles. This near a corner, the hero clears the walls on both sides of it. */
const NEAR_ENOUGH = 0.15;
/** The share of the hero's force that the bot counts on for braking. */
const BRAKING = 0.5;
/** It gives up after so many ticks without headway, as behind a jammed crate. */
const STUCK_TICKS = 3 * TICKS_PER_SECOND;
const MIN_PROGRESS = 0.01;

/** Pushes as hard as it may towards a point, and brakes in time to stop there. */
function steer(hero: HeroState, to: Point, game: GameSettings): Input {
  const acceleration = game.force / game.mass;
  const push = (offset: number, speed: number): number => {
    const away = Math.abs(offset);
    const limit = Math.sqrt(2 * BRAKING * acceleration * away);
    const wanted = Math.sign(offset) * Math.min(topSpeed(game), limit, (BRAKING * away) / TICK);
    return (wanted * (1 + game.drag * TICK) - speed) / (acceleration * TICK);
  };
  return { x: push(to.x - hero.x, hero.vx), y: push(to.y - hero.y, hero.vy) };
}

/**
 * Plays a route with a gamepad's stick and nothing else, from a run that has just begun. It gives
 * undefined once the run is won or lost, or the hero is stuck.
 */
export function createBot({ waypoints }: Route): (simulation: Simulation) => Input | undefined {
  let index = 0;
  let best = { index: -1, away: Infinity, tick: 0 };

  function isPassed(hero: HeroState): boolean {
    const [here, next] = [waypoints[index]!, waypoints[index + 1]];
    if (!next) return false;
    if (next.z !== here.z) return hero.z === next.z;
    return hero.z === here.z && distance(hero, centreOf(here)) < NEAR_ENOUGH;
  }

  return ({ hero, status, tick, world }) => {
    if (status !== 'playing') return undefined;
    while (isPassed(hero)) index++;
    const target = centreOf(waypoints[index]!);
    const away = distance(hero, target);
    if (index !== best.index || away < best.away - MIN_PROGRESS) best = { index, away, tick };
    return tick - best.tick > STUCK_TICKS ? undefined : steer(hero, target, world.settings.game);
  };
}
