import { Paintbrush } from 'lucide-react';
import type { Stamp } from '@shared/document/stamp';
import { inkClip, paintInk, stampClip } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { pasteClip, replacedBy } from '@shared/edit/paste';
import { isStampCopy } from '@shared/edit/prefabs';
import { lineCells, lineRegion } from '@shared/edit/shapes';
import { clipOfStamp } from '@shared/edit/stamps';
import { shiftClip } from '@shared/edit/transform';
import type { Point } from '@shared/math/geometry';
import type { Entity } from '@shared/world/entity';
import { entitiesOf } from '@shared/world/source';
import type { Editor } from '../../../editor/editor';
import type { Pen } from '../../../editor/map/pen';
import { tellReplaced } from '../../../editor/map/selection';
import {
  lastResult,
  type Drag,
  type Pointer,
  type Refusal,
  type Tool,
} from '../../../editor/map/tool';
import { brushSize, randomCells, sizeOrStamp, wholeStamp } from './brushOptions';
import { currentInk, inkName, previewClip, previewDab, previewInputs, turnBrush } from './ink';
import { lineStart, startStroke } from './stroke';

const lastStampClip = lastResult<Clip>();
const lastLine = lastResult<Clip>();

function heldClip(editor: Editor, stamp: Stamp): Clip {
  const project = editor.world;
  const ink = currentInk(editor);
  return lastStampClip(editor, [project, stamp, ink.layerId, project.floor(ink.z)], () =>
    // A copy keeps to the stamp's own layers, where an update will look for it.
    stamp.entities.some(isStampCopy) ? clipOfStamp(project, stamp) : stampClip(project, stamp, ink),
  );
}

function cornerAt({ x, y }: Point, { width, height }: Stamp): Point {
  return { x: x - (width >> 1), y: y - (height >> 1) };
}

/** A drag lays copies side by side, so that they do not smear over each other. */
function startStamping(editor: Editor, start: Pointer, stamp: Stamp): Drag {
  const first = cornerAt(lineStart(editor, start) ?? start.cell, stamp);
  const slotAt = ({ x, y }: Point): Point => ({
    x: first.x + Math.floor((x - first.x) / stamp.width) * stamp.width,
    y: first.y + Math.floor((y - first.y) / stamp.height) * stamp.height,
  });
  const stamped = new Set<string>();
  const replaced: Entity[] = [];
  const cellsAlone = { ...heldClip(editor, stamp), entities: [] };
  const stroke = startStroke(editor, start, {
    label: 'Stamp',
    paint(tx, from, to) {
      for (const slot of Array.from(lineCells(from, to), slotAt)) {
        if (stamped.has(`${slot.x} ${slot.y}`)) continue;
        stamped.add(`${slot.x} ${slot.y}`);
        const clip = shiftClip(heldClip(editor, stamp), slot);
        const present = clip.entities.length > 0 ? entitiesOf(tx.project, start.z) : [];
        pasteClip(tx, start.z, clip);
        replaced.push(...replacedBy(tx.project.settings, clip, present));
      }
    },
    // It is down already, and would seem to replace itself.
    preview: (pen, { cell }) => previewClip(editor, pen, cellsAlone, slotAt(cell)),
  });
  return {
    ...stroke,
    release() {
      stroke.release();
      tellReplaced(replaced);
    },
  };
}

function preview(editor: Editor, pen: Pen, pointer: Pointer): Refusal {
  const size = brushSize.get(editor);
  const { cell } = pointer;
  const stamp = wholeStamp(editor);
  if (stamp) return previewClip(editor, pen, heldClip(editor, stamp), cornerAt(cell, stamp));
  const from = lineStart(editor, pointer);
  if (!from) return previewDab(editor, pen, pointer, size);
  const line = (): Clip =>
    inkClip(editor.world, currentInk(editor), lineRegion(from, cell, size), from);
  return previewClip(
    editor,
    pen,
    lastLine(editor, [...previewInputs(editor), from, cell.x, cell.y], line),
  );
}

export const brushTool: Tool = {
  id: 'brush',
  label: 'Brush',
  icon: Paintbrush,
  shortcut: 'B',
  place: 10,
  options: [sizeOrStamp, randomCells],
  hint: (editor) =>
    `Paint ${inkName(editor)}. Shift+click draws a line; right-click picks up a brush.`,
  press(editor, start) {
    const stamp = wholeStamp(editor);
    if (stamp) return startStamping(editor, start, stamp);
    const ink = currentInk(editor);
    return startStroke(editor, start, {
      label: 'Paint',
      paint: (tx, from, to) =>
        paintInk(tx, ink, lineRegion(from, to, brushSize.get(editor)), start.cell),
      preview: (pen, pointer) => preview(editor, pen, pointer),
    });
  },
  preview,
  turn: turnBrush,
};
