import { directionOf } from '@shared/math/angle';
import { contains, type Point } from '@shared/math/geometry';
import type { Simulation } from '@shared/sim/simulation';
import type { Input } from '@shared/sim/state';
import { toward } from '@shared/sim/vectors';
import { hundredths } from './gamepad';

/** A push that turns the hero and hardly moves him. */
const NUDGE = 0.3;
/** The cosine of the angle within which he faces a place well enough. */
const FACED = 0.9;

/** Turns the hero towards a place, unless he faces it. */
export function turningTo({ hero }: Simulation, place: Point): Input {
  const [way, ahead] = [toward(hero, place, 1), directionOf(hero.facing)];
  if (way.x * ahead.x + way.y * ahead.y >= FACED && hero.path.length === 0) return {};
  return { x: hundredths(way.x * NUDGE), y: hundredths(way.y * NUDGE) };
}

/** A click on what the hero can use uses it. Any other sends him there. */
export function clickOn({ usable }: Simulation, place: Point): Input {
  return usable && contains(usable.cells, place.x, place.y) ? { use: true } : { target: place };
}
