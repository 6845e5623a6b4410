import type { Point } from '@shared/math/geometry';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** The step of an arrow key, which is then taken from the commands. */
export function takeArrow(event: Pick<KeyboardEvent, 'key' | 'preventDefault'>): Point | undefined {
  const arrow = ARROWS.get(event.key);
  if (arrow) event.preventDefault();
  return arrow;
}
