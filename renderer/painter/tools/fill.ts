import { PaintBucket } from 'lucide-react';
import { fillRegion, inkClip, paintInk } from '@shared/edit/brush';
import type { Clip } from '@shared/edit/clip';
import type { FloodFailure } from '@shared/edit/flood';
import type { Region } from '@shared/edit/region';
import { footprint } from '@shared/edit/shapes';
import type { Point } from '@shared/math/geometry';
import { currentProject, edit } from '../../document/store';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { currentInk, inkName, previewClip, previewDab, previewInputs, turnBrush } from './ink';
import { heldIn, PREVIEW_CELLS, SPILLS } from './spread';
import { lastResult, type Tool } from './tool';

function areaAt(cell: Point, maxCells?: number): Region | FloodFailure {
  return fillRegion(
    currentProject(),
    currentInk(),
    cell,
    usePainter.getState().selection,
    maxCells,
  );
}

const lastFill = lastResult<Clip | FloodFailure>();

export const fillTool: Tool = {
  id: 'fill',
  label: 'Fill',
  icon: PaintBucket,
  shortcut: 'F',
  controls: ['stamp'],
  hint: () => `Fill an area with ${inkName()}.`,
  press: ({ cell }) =>
    void edit('Fill', (tx) => paintInk(tx, currentInk(), heldIn(areaAt(cell)), cell)),
  preview(pen, pointer) {
    const { cell } = pointer;
    const fill = lastFill([...previewInputs(), cell.x, cell.y], () => {
      const area = areaAt(cell, PREVIEW_CELLS);
      return typeof area === 'string' ? area : inkClip(currentProject(), currentInk(), area, cell);
    });
    if (fill === 'too large') return previewDab(pen, pointer, 1);
    if (fill !== 'unbounded') return previewClip(pen, fill);
    pen.box(footprint(cell, 1), COLORS.refusal);
    return SPILLS.unbounded;
  },
  turn: turnBrush,
};
