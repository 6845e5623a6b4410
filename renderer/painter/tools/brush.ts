import { Paintbrush } from 'lucide-react';
import type { Stamp } from '@shared/document/stamp';
import { inkClip, paintInk, stampClip } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { pasteClip } from '@shared/edit/paste';
import { lineCells, lineRegion } from '@shared/edit/shapes';
import { isPlainTiles } from '@shared/edit/stamps';
import { shiftClip } from '@shared/edit/transform';
import type { Point } from '@shared/math/geometry';
import { currentProject } from '../../document/store';
import { usePainter } from '../state';
import type { Pen } from '../view/pen';
import { currentInk, inkName, previewClip, previewDab, previewInputs, turnBrush } from './ink';
import { lineStart, startStroke } from './stroke';
import { lastResult, type Drag, type Pointer, type Refusal, type Tool } from './tool';

/** The brush's stamp, if it goes down whole and not cell by cell. */
export function wholeStamp({ brush, options } = usePainter.getState()): Stamp | undefined {
  if (brush.kind !== 'stamp' || options.random) return undefined;
  const { stamp } = brush;
  return isPlainTiles(stamp) && stamp.width * stamp.height === 1 ? undefined : stamp;
}

const lastStampClip = lastResult<Clip>();
const lastLine = lastResult<Clip>();

function heldClip(stamp: Stamp): Clip {
  const project = currentProject();
  const ink = currentInk();
  return lastStampClip([project, stamp, ink.layerId, project.floor(ink.z)], () =>
    stampClip(project, stamp, ink),
  );
}

function cornerAt({ x, y }: Point, { width, height }: Stamp): Point {
  return { x: x - (width >> 1), y: y - (height >> 1) };
}

/** A drag lays copies side by side, so that they do not smear over each other. */
function startStamping(start: Pointer, stamp: Stamp): Drag {
  const first = cornerAt(lineStart(start) ?? start.cell, stamp);
  const slotAt = ({ x, y }: Point): Point => ({
    x: first.x + Math.floor((x - first.x) / stamp.width) * stamp.width,
    y: first.y + Math.floor((y - first.y) / stamp.height) * stamp.height,
  });
  const stamped = new Set<string>();
  return startStroke(start, {
    label: 'Stamp',
    paint(tx, from, to) {
      for (const slot of Array.from(lineCells(from, to), slotAt)) {
        if (stamped.has(`${slot.x} ${slot.y}`)) continue;
        stamped.add(`${slot.x} ${slot.y}`);
        pasteClip(tx, start.z, shiftClip(heldClip(stamp), slot));
      }
    },
    preview: (pen, { cell }) => previewClip(pen, heldClip(stamp), slotAt(cell)),
  });
}

function preview(pen: Pen, pointer: Pointer): Refusal {
  const { size } = usePainter.getState().options;
  const { cell } = pointer;
  const stamp = wholeStamp();
  if (stamp) return previewClip(pen, heldClip(stamp), cornerAt(cell, stamp));
  const from = lineStart(pointer);
  if (!from) return previewDab(pen, pointer, size);
  const line = (): Clip =>
    inkClip(currentProject(), currentInk(), lineRegion(from, cell, size), from);
  return previewClip(pen, lastLine([...previewInputs(), from, cell.x, cell.y], line));
}

export const brushTool: Tool = {
  id: 'brush',
  label: 'Brush',
  icon: Paintbrush,
  shortcut: 'B',
  controls: ['brushSize', 'stamp'],
  hint: () => `Paint ${inkName()}. Shift+click draws a line; right-click picks up a brush.`,
  press(start) {
    const stamp = wholeStamp();
    if (stamp) return startStamping(start, stamp);
    const ink = currentInk();
    return startStroke(start, {
      label: 'Paint',
      paint: (tx, from, to) =>
        paintInk(tx, ink, lineRegion(from, to, usePainter.getState().options.size), start.cell),
      preview,
    });
  },
  preview,
  turn: turnBrush,
};
