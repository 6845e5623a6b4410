import { wrap } from '../math/numbers';

export const COMPASS_STEP = 45;

const NAMES = ['right', 'up-right', 'up', 'up-left', 'left', 'down-left', 'down', 'down-right'];

/** The eight facings that keys can give. */
export const COMPASS = NAMES.map((_, index) => index * COMPASS_STEP);

/** Such as `up-left`, or the degrees of a facing between two points of the compass. */
export function facingName(facing: number): string {
  return NAMES[facing / COMPASS_STEP] ?? `${Math.round(facing * 10) / 10}°`;
}

export function snapFacing(facing: number, step: number): number {
  return wrap(Math.round(facing / step) * step, 360);
}
