import { toRadians } from '@shared/math/angle';
import type { Point } from '@shared/math/geometry';

const DISTANCE = 1500;
const TILT = 62;
const TURN = -14;

/** Lays a floor's picture back. `project` tells where a point of it then shows. */
export const PLATE_TRANSFORM = `perspective(${DISTANCE}px) rotateX(${TILT}deg) rotateZ(${TURN}deg)`;

/** Both points are in CSS pixels from the middle of the plate. */
export function project({ x, y }: Point): Point {
  const [turn, tilt] = [toRadians(TURN), toRadians(TILT)];
  const across = x * Math.cos(turn) - y * Math.sin(turn);
  const along = x * Math.sin(turn) + y * Math.cos(turn);
  const nearness = DISTANCE / (DISTANCE - along * Math.sin(tilt));
  return { x: across * nearness, y: along * Math.cos(tilt) * nearness };
}
