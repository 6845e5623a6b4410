import type { Transaction } from '@shared/document/transaction';
import { inkClip, paintInk } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { pasteClip } from '@shared/edit/paste';
import type { Region } from '@shared/edit/region';
import { spanning, type Point } from '@shared/math/geometry';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import { labelSize } from '../../../editor/map/marquee';
import { lastResult, type Drag, type Pointer } from '../../../editor/map/tool';
import { currentInk, previewClip, previewInputs } from './ink';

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

/** A drag from one cell to another, which shows its shape and makes it on release. */
export function startSpan(editor: Editor, start: Pointer, shape: Shape): Drag {
  const from = start.cell;
  const lastClip = lastResult<Clip>();
  let pointer = start;
  const end = (): Point => shape.end?.(from, pointer) ?? pointer.cell;
  const clip = (): Clip =>
    lastClip(editor, [...previewInputs(editor), end().x, end().y, pointer.shift], () =>
      shape.clip(from, end(), pointer),
    );
  return {
    move: (next) => void (pointer = next),
    release: () =>
      editor.edit(shape.label, (tx) =>
        shape.apply ? shape.apply(tx, from, end()) : void pasteClip(tx, start.z, clip()),
      ),
    preview(pen) {
      const box = spanning(from, end());
      const refusal =
        box.width * box.height > LARGEST_PREVIEW_CELLS
          ? pen.box(box, COLORS.cursor)
          : previewClip(editor, pen, clip());
      labelSize(pen, box);
      return refusal;
    },
    hint: () => `${shape.hint} Esc cancels.`,
  };
}

/** A shape that is painted with the brush. */
export function inkedShape(
  editor: Editor,
  region: (from: Point, to: Point) => Region,
): Pick<Shape, 'clip' | 'apply'> {
  return {
    clip: (from, to) =>
      inkClip(editor.world, currentInk(editor), region(from, to), spanning(from, to)),
    apply: (tx, from, to) => paintInk(tx, currentInk(editor), region(from, to), spanning(from, to)),
  };
}
