import type { KeyboardEvent } from 'react';
import type { Point } from '@shared/math/geometry';
import { snapFacing } from '@shared/tagging/compass';
import { facingStep } from './drag';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** The step of an arrow key, which is then taken from the commands. */
export function takeArrow(event: KeyboardEvent): Point | undefined {
  const arrow = ARROWS.get(event.key);
  if (arrow) event.preventDefault();
  return arrow;
}

/** As on any slider, right and up raise the value, which turns a facing anticlockwise. */
export function takeTurn(event: KeyboardEvent, facing: number | undefined): number | undefined {
  const arrow = takeArrow(event);
  if (!arrow) return undefined;
  const step = facingStep(event);
  return facing === undefined ? 0 : snapFacing(facing + (arrow.x - arrow.y) * step, step);
}
