import type { Transaction } from '@shared/document/transaction';
import { samePoint, type Point } from '@shared/math/geometry';
import { editorPart, type Editor } from '../../../editor/editor';
import type { Pen } from '../../../editor/map/pen';
import { attempt } from '../../../editor/map/status';
import type { Drag, Pointer, Refusal } from '../../../editor/map/tool';

interface StrokeStyle {
  readonly label: string;
  /** Paints from one cell to another. It must refuse before it writes; the stroke then goes on. */
  paint(tx: Transaction, from: Point, to: Point): void;
  preview(pen: Pen, pointer: Pointer): Refusal;
}

/** Where the last stroke ended. A Shift+click draws a line from there. */
const lastStroke = editorPart((): { end?: Pointer } => ({}));

export function lineStart(editor: Editor, { shift, z }: Pointer): Point | undefined {
  const { end } = lastStroke(editor);
  return shift && end?.z === z ? end.cell : undefined;
}

/** A freehand drag that paints as it goes, with no gaps however fast it is. */
export function startStroke(editor: Editor, start: Pointer, style: StrokeStyle): Drag {
  const gesture = editor.history.begin(style.label);
  let last = start;
  const paint = (from: Point, to: Pointer): void => {
    last = to;
    if (gesture.active) attempt(editor, () => style.paint(gesture.tx, from, to.cell));
  };
  const trace = (pointer: Pointer): void => {
    if (!samePoint(pointer.cell, last.cell)) paint(last.cell, pointer);
  };
  paint(lineStart(editor, start) ?? start.cell, start);
  gesture.tx.flush();
  return {
    trace,
    move(pointer) {
      trace(pointer);
      if (gesture.active) gesture.tx.flush();
    },
    release() {
      lastStroke(editor).end = last;
      gesture.commit();
    },
    cancel: () => gesture.cancel(),
    preview: (pen) => style.preview(pen, { ...last, shift: false }),
  };
}
