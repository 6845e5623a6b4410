import { spanning, type Rect } from '@shared/math/geometry';
import { labelSize } from './span';
import type { Drag, Pointer } from './tool';

/** A drag that marks out a box of cells. */
export function startMarquee(
  start: Pointer,
  color: string,
  hint: string,
  finish: (box: Rect) => void,
): Drag {
  let box = spanning(start.cell, start.cell);
  return {
    move: ({ cell }) => void (box = spanning(start.cell, cell)),
    release: () => finish(box),
    preview(pen) {
      pen.fill([box], color, 0.12);
      pen.box(box, color);
      if (box.width * box.height > 1) labelSize(pen, box);
    },
    hint: () => hint,
  };
}
