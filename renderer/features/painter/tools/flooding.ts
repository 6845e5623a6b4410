import type { FloodFailure } from '@shared/edit/flood';
import type { Region } from '@shared/edit/region';
import { InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';

/** A larger area is found only on a click, so that hovering stays smooth. */
export const PREVIEW_CELLS = 2 ** 14;

export const FLOOD_FAILURES: Record<FloodFailure, string> = {
  unbounded: 'The void here has no edge. Enclose it, or select an area first.',
  'too large': `The area is over the limit of ${LIMITS.gestureCells.toLocaleString('en')} cells.`,
};

export function floodedRegion(area: Region | FloodFailure): Region {
  if (typeof area === 'string') throw new InputError(FLOOD_FAILURES[area]);
  return area;
}
