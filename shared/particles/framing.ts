// How to show an effect on its own.
import type { Effect } from '../assets/effect';
import { grow, type Rect } from '../math/geometry';
import { eachParticle } from './motion';

const SAMPLES = 12;
/** In tiles. */
const MARGIN = 0.1;

/** When an emitter that bursts at time 0 is easiest to know, in seconds. */
export function fullestMoment({ life, variation }: Effect): number {
  return life * Math.max(0.15, 0.45 * (1 - variation));
}

/** What a source at the origin covers at some times: by default, over a life. It is tighter than `reachOf`. */
export function seenBounds(
  effect: Effect,
  seed: number,
  times = Array.from({ length: SAMPLES }, (_, index) => (effect.life * index) / SAMPLES),
): Rect {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const time of times) {
    eachParticle(effect, { x: 0, y: 0, seed }, time, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  return grow(
    { x: left, y: top, width: right - left, height: bottom - top },
    effect.size * 0.5 + MARGIN,
  );
}
