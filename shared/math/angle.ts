import type { Point } from './geometry';
import { wrap } from './numbers';

export const FACING_DOWN = 270;

/** Degrees in [0, 360): 0 is right and 90 is up the screen, where y falls. */
export function facingOf(vx: number, vy: number): number {
  return wrap((Math.atan2(-vy, vx) * 180) / Math.PI, 360);
}

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** The unit vector of a facing, in screen coordinates. */
export function directionOf(facing: number): Point {
  return { x: Math.cos(toRadians(facing)), y: -Math.sin(toRadians(facing)) };
}
