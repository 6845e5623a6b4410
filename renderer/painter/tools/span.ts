import type { Transaction } from '@shared/document/transaction';
import { inkClip, paintInk } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { pasteClip } from '@shared/edit/paste';
import type { Region } from '@shared/edit/region';
import { spanning, type Point, type Rect } from '@shared/math/geometry';
import { currentProject, edit } from '../../document/store';
import { COLORS } from '../view/colors';
import type { Pen } from '../view/pen';
import { currentInk, previewClip, previewInputs } from './ink';
import { lastResult, type Drag, type Pointer } from './tool';

/** A larger shape is previewed by its box alone, which keeps the drag smooth. */
const LARGEST_PREVIEW_CELLS = 2 ** 17;

interface Shape {
  readonly label: string;
  readonly hint: string;
  /** Where the shape ends, if not at the pointer. */
  end?(from: Point, pointer: Pointer): Point;
  clip(from: Point, to: Point, pointer: Pointer): Clip;
  /** Putting the clip down, by default. */
  apply?(tx: Transaction, from: Point, to: Point): void;
}

export function labelSize(pen: Pen, { x, y, width, height }: Rect): void {
  pen.label(`${width} × ${height}`, { x: x + width / 2, y: y - 4 / pen.cellSize }, COLORS.cursor);
}

/** A drag from one cell to another, which shows its shape and makes it on release. */
export function startSpan(start: Pointer, shape: Shape): Drag {
  const from = start.cell;
  const lastClip = lastResult<Clip>();
  let pointer = start;
  const end = (): Point => shape.end?.(from, pointer) ?? pointer.cell;
  const clip = (): Clip =>
    lastClip([...previewInputs(), end().x, end().y, pointer.shift], () =>
      shape.clip(from, end(), pointer),
    );
  return {
    move: (next) => void (pointer = next),
    release: () =>
      edit(shape.label, (tx) =>
        shape.apply ? shape.apply(tx, from, end()) : void pasteClip(tx, start.z, clip()),
      ),
    preview(pen) {
      const box = spanning(from, end());
      const refusal =
        box.width * box.height > LARGEST_PREVIEW_CELLS
          ? pen.box(box, COLORS.cursor)
          : previewClip(pen, clip());
      labelSize(pen, box);
      return refusal;
    },
    hint: () => `${shape.hint} Esc cancels.`,
  };
}

/** A shape that is painted with the brush. */
export function inkedShape(
  region: (from: Point, to: Point) => Region,
): Pick<Shape, 'clip' | 'apply'> {
  return {
    clip: (from, to) =>
      inkClip(currentProject(), currentInk(), region(from, to), spanning(from, to)),
    apply: (tx, from, to) => paintInk(tx, currentInk(), region(from, to), spanning(from, to)),
  };
}
