import { WandSparkles } from 'lucide-react';
import type { FloodFailure } from '@shared/edit/flood';
import type { Region } from '@shared/edit/region';
import { selectJoined } from '@shared/edit/selection';
import { footprint } from '@shared/edit/shapes';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import { deselect } from '../../../editor/map/selection';
import { lastResult, type Pointer, type Tool } from '../../../editor/map/tool';
import { selectionButtons, switchOption } from '../../../editor/map/toolOptions';
import { ORIGIN, previewInputs } from './ink';
import { combineSelection, grabsSelection, selectingTool } from './selecting';
import { floodedRegion, PREVIEW_CELLS } from './flooding';

const takesWalls = switchOption('Take the walls too', true);

function areaAt(editor: Editor, { z, cell }: Pointer, maxCells?: number): Region | FloodFailure {
  return selectJoined(editor.world, z, cell, takesWalls.get(editor), maxCells);
}

const lastArea = lastResult<Region | FloodFailure>();

export const wandTool: Tool = {
  id: 'wand',
  label: 'Magic Wand',
  icon: WandSparkles,
  shortcut: 'W',
  place: 140,
  options: [takesWalls, selectionButtons],
  ...selectingTool('Click a room to select it with all that is in it.', (editor, pointer) => {
    const area = areaAt(editor, pointer);
    if (area === 'unbounded') deselect(editor);
    else combineSelection(editor, floodedRegion(area), pointer);
    return undefined;
  }),
  preview(editor, pen, pointer) {
    if (grabsSelection(editor, pointer)) return;
    const area = lastArea(editor, [...previewInputs(editor), pointer.cell.x, pointer.cell.y], () =>
      areaAt(editor, pointer, PREVIEW_CELLS),
    );
    if (typeof area === 'string') pen.box(footprint(pointer.cell, 1), COLORS.cursor);
    else pen.region(area, COLORS.cursor, ORIGIN, 0.06);
  },
};
