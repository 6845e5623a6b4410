import { SprayCan } from 'lucide-react';
import { inkClip, paintInk, scatterRegion } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { inside, type Region } from '@shared/edit/region';
import { footprint, lineRegion } from '@shared/edit/shapes';
import type { Point } from '@shared/math/geometry';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import { painterStore } from '../../../editor/map/state';
import { lastResult, type Tool } from '../../../editor/map/tool';
import { amountOption } from '../../../editor/map/toolOptions';
import { brushSize } from './brushOptions';
import { currentInk, inkName, previewClip, previewInputs, strokeSeed, turnBrush } from './ink';
import { startStroke } from './stroke';

const density = amountOption('Density', 15, 100, '%');

/** The spray is wider than the brush, since a spray of one cell would scatter nothing. */
function spraySize(editor: Editor): number {
  return brushSize.get(editor) + 2;
}

function sprayed(editor: Editor, from: Point, to: Point): Region {
  const { selection } = painterStore.get(editor);
  const cells = scatterRegion(
    lineRegion(from, to, spraySize(editor)),
    density.get(editor) / 100,
    strokeSeed(editor),
  );
  return selection ? inside(cells, selection) : cells;
}

const lastSpray = lastResult<Clip>();

export const scatterTool: Tool = {
  id: 'scatter',
  label: 'Scatter',
  icon: SprayCan,
  shortcut: 'A',
  place: 60,
  options: [brushSize, density],
  hint: (editor) =>
    `Scatter ${inkName(editor)} at random${painterStore.get(editor).selection ? ', inside the selection' : ''}.`,
  press: (editor, start) =>
    startStroke(editor, start, {
      label: 'Scatter',
      paint: (tx, from, to) =>
        paintInk(tx, currentInk(editor, true), sprayed(editor, from, to), from),
      preview: (pen, { cell }) => pen.box(footprint(cell, spraySize(editor)), COLORS.cursor),
    }),
  preview(editor, pen, { cell }) {
    const spray = (): Clip =>
      inkClip(editor.world, currentInk(editor, true), sprayed(editor, cell, cell), cell);
    pen.box(footprint(cell, spraySize(editor)), COLORS.cursor);
    return previewClip(
      editor,
      pen,
      lastSpray(editor, [...previewInputs(editor), cell.x, cell.y], spray),
    );
  },
  turn: turnBrush,
};
