import { WandSparkles } from 'lucide-react';
import type { FloodFailure } from '@shared/edit/flood';
import type { Region } from '@shared/edit/region';
import { selectJoined } from '@shared/edit/selection';
import { footprint } from '@shared/edit/shapes';
import { currentProject } from '../../document/store';
import { deselect } from '../selection';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { ORIGIN, previewInputs } from './ink';
import { combineSelection, grabsSelection, selectingTool } from './selecting';
import { heldIn, PREVIEW_CELLS } from './spread';
import { lastResult, type Pointer, type Tool } from './tool';

function areaAt({ z, cell }: Pointer, maxCells?: number): Region | FloodFailure {
  return selectJoined(
    currentProject(),
    z,
    cell,
    usePainter.getState().options.wandTakesWalls,
    maxCells,
  );
}

const lastArea = lastResult<Region | FloodFailure>();

export const wandTool: Tool = {
  id: 'wand',
  label: 'Magic Wand',
  icon: WandSparkles,
  shortcut: 'W',
  controls: ['wandTakesWalls', 'selection'],
  ...selectingTool('Click a room to select it with all that is in it.', (pointer) => {
    const area = areaAt(pointer);
    if (area === 'unbounded') deselect();
    else combineSelection(heldIn(area), pointer);
    return undefined;
  }),
  preview(pen, pointer) {
    if (grabsSelection(pointer)) return;
    const area = lastArea([...previewInputs(), pointer.cell.x, pointer.cell.y], () =>
      areaAt(pointer, PREVIEW_CELLS),
    );
    if (typeof area === 'string') pen.box(footprint(pointer.cell, 1), COLORS.cursor);
    else pen.region(area, COLORS.cursor, ORIGIN, 0.06);
  },
};
