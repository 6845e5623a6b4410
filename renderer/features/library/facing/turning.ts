import type { KeyboardEvent } from 'react';
import { facingOf } from '@shared/math/angle';
import { COMPASS_STEP, snapFacing } from '@shared/tagging/compass';
import { takeArrow } from '../../../ui/arrows';
import type { ScreenPointer } from '../../../ui/drag';

/** Facings snap to the compass, or to whole degrees while any modifier is held. */
export function facingStep(keys: Omit<ScreenPointer, 'clientX' | 'clientY'>): number {
  return keys.shiftKey || keys.altKey || keys.ctrlKey || keys.metaKey ? 1 : COMPASS_STEP;
}

/** The facing from the middle of an element to the pointer. */
export function facingAt(
  element: Element,
  pointer: ScreenPointer,
  step = facingStep(pointer),
): number {
  const { x, y, width, height } = element.getBoundingClientRect();
  const facing = facingOf(pointer.clientX - x - width / 2, pointer.clientY - y - height / 2);
  return snapFacing(facing, step);
}

/** As on any slider, right and up raise the value, which turns a facing anticlockwise. */
export function takeTurn(event: KeyboardEvent, facing: number | undefined): number | undefined {
  const arrow = takeArrow(event);
  if (!arrow) return undefined;
  const step = facingStep(event);
  return facing === undefined ? 0 : snapFacing(facing + (arrow.x - arrow.y) * step, step);
}
