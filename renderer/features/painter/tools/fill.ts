import { PaintBucket } from 'lucide-react';
import { fillRegion, inkClip, paintInk } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import type { FloodFailure } from '@shared/edit/flood';
import type { Region } from '@shared/edit/region';
import { footprint } from '@shared/edit/shapes';
import type { Point } from '@shared/math/geometry';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import { painterStore } from '../../../editor/map/state';
import { lastResult, type Tool } from '../../../editor/map/tool';
import { randomCells } from './brushOptions';
import { currentInk, inkName, previewClip, previewDab, previewInputs, turnBrush } from './ink';
import { floodedRegion, PREVIEW_CELLS, UNBOUNDED } from './flooding';

function areaAt(editor: Editor, cell: Point, maxCells?: number): Region | FloodFailure {
  return fillRegion(
    editor.world,
    currentInk(editor),
    cell,
    painterStore.get(editor).selection,
    maxCells,
  );
}

const lastFill = lastResult<Clip | FloodFailure>();

export const fillTool: Tool = {
  id: 'fill',
  label: 'Fill',
  icon: PaintBucket,
  shortcut: 'F',
  place: 50,
  options: [randomCells],
  hint: (editor) => `Fill an area with ${inkName(editor)}.`,
  press: (editor, { cell }) =>
    void editor.edit('Fill', (tx) =>
      paintInk(tx, currentInk(editor), floodedRegion(areaAt(editor, cell)), cell),
    ),
  preview(editor, pen, pointer) {
    const { cell } = pointer;
    const fill = lastFill(editor, [...previewInputs(editor), cell.x, cell.y], () => {
      const area = areaAt(editor, cell, PREVIEW_CELLS);
      return typeof area === 'string'
        ? area
        : inkClip(editor.world, currentInk(editor), area, cell);
    });
    if (fill === 'too large') return previewDab(editor, pen, pointer, 1);
    if (fill !== 'unbounded') return previewClip(editor, pen, fill);
    pen.box(footprint(cell, 1), COLORS.refusal);
    return UNBOUNDED;
  },
  turn: turnBrush,
};
