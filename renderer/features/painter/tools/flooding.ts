import type { FloodFailure } from '@shared/edit/flood';
import type { Region } from '@shared/edit/region';
import { InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { plural } from '@shared/words';

/** A larger area is found only on a click, so that hovering stays smooth. */
export const PREVIEW_CELLS = 2 ** 14;

export const UNBOUNDED = 'The void here has no edge. Enclose it, or select an area first.';

export function floodedRegion(area: Region | FloodFailure): Region {
  if (area === 'unbounded') throw new InputError(UNBOUNDED);
  if (area === 'too large')
    throw new InputError(`The area is over the limit of ${plural(LIMITS.gestureCells, 'cell')}.`);
  return area;
}
