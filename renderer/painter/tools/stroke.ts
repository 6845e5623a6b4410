import type { Transaction } from '@shared/document/transaction';
import type { Point } from '@shared/math/geometry';
import { beginGesture } from '../../document/store';
import { attempt } from '../status';
import type { Pen } from '../view/pen';
import { samePoint, type Drag, type Pointer, type Refusal } from './tool';

interface StrokeStyle {
  readonly label: string;
  /** Paints from one cell to another. It must refuse before it writes; the stroke then goes on. */
  paint(tx: Transaction, from: Point, to: Point): void;
  preview(pen: Pen, pointer: Pointer): Refusal;
}

/** Where the last stroke ended. A Shift+click draws a line from there. */
let lastEnd: Pointer | undefined;

export function lineStart({ shift, z }: Pointer): Point | undefined {
  return shift && lastEnd?.z === z ? lastEnd.cell : undefined;
}

export function forgetLastStroke(): void {
  lastEnd = undefined;
}

/** A freehand drag that paints as it goes, with no gaps however fast it is. */
export function startStroke(start: Pointer, style: StrokeStyle): Drag {
  const gesture = beginGesture(style.label);
  let last = start;
  const paint = (from: Point, to: Pointer): void => {
    last = to;
    if (gesture.active) attempt(() => style.paint(gesture.tx, from, to.cell));
  };
  const trace = (pointer: Pointer): void => {
    if (!samePoint(pointer.cell, last.cell)) paint(last.cell, pointer);
  };
  paint(lineStart(start) ?? start.cell, start);
  gesture.tx.flush();
  return {
    trace,
    move(pointer) {
      trace(pointer);
      if (gesture.active) gesture.tx.flush();
    },
    release() {
      lastEnd = last;
      gesture.commit();
    },
    cancel: () => gesture.cancel(),
    preview: (pen) => style.preview(pen, { ...last, shift: false }),
  };
}
