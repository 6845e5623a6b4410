import { SprayCan } from 'lucide-react';
import { inkClip, paintInk, scatterRegion } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import { inside, type Region } from '@shared/edit/region';
import { footprint, lineRegion } from '@shared/edit/shapes';
import type { Point } from '@shared/math/geometry';
import { currentProject } from '../../document/store';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { currentInk, inkName, previewClip, previewInputs, strokeSeed, turnBrush } from './ink';
import { startStroke } from './stroke';
import { lastResult, type Tool } from './tool';

/** The spray is wider than the brush, since a spray of one cell would scatter nothing. */
function spraySize(): number {
  return usePainter.getState().options.size + 2;
}

function sprayed(from: Point, to: Point): Region {
  const { options, selection } = usePainter.getState();
  const cells = scatterRegion(lineRegion(from, to, spraySize()), options.density, strokeSeed());
  return selection ? inside(cells, selection) : cells;
}

const lastSpray = lastResult<Clip>();

export const scatterTool: Tool = {
  id: 'scatter',
  label: 'Scatter',
  icon: SprayCan,
  shortcut: 'A',
  controls: ['size', 'density'],
  hint: () =>
    `Scatter ${inkName()} at random${usePainter.getState().selection ? ', inside the selection' : ''}.`,
  press: (start) =>
    startStroke(start, {
      label: 'Scatter',
      paint: (tx, from, to) => paintInk(tx, currentInk(true), sprayed(from, to), from),
      preview: (pen, { cell }) => pen.box(footprint(cell, spraySize()), COLORS.cursor),
    }),
  preview(pen, { cell }) {
    const spray = (): Clip =>
      inkClip(currentProject(), currentInk(true), sprayed(cell, cell), cell);
    pen.box(footprint(cell, spraySize()), COLORS.cursor);
    return previewClip(pen, lastSpray([...previewInputs(), cell.x, cell.y], spray));
  },
  turn: turnBrush,
};
