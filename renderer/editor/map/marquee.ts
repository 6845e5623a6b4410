import { spanning, type Rect } from '@shared/math/geometry';
import { COLORS } from './colors';
import type { Pen } from './pen';
import type { Drag, Pointer } from './tool';

export function labelSize(pen: Pen, { x, y, width, height }: Rect): void {
  pen.label(`${width} × ${height}`, { x: x + width / 2, y: y - 4 / pen.cellSize }, COLORS.cursor);
}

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
