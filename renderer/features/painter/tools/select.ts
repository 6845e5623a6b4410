import { SquareDashed } from 'lucide-react';
import { selectRect } from '@shared/edit/selection';
import { footprint } from '@shared/edit/shapes';
import { COLORS } from '../../../editor/map/colors';
import { startMarquee } from '../../../editor/map/marquee';
import { deselect } from '../../../editor/map/selection';
import { painterStore } from '../../../editor/map/state';
import type { Tool } from '../../../editor/map/tool';
import { selectionButtons } from '../../../editor/map/toolOptions';
import { combineSelection, grabsSelection, selectingTool } from './selecting';

export const selectTool: Tool = {
  id: 'select',
  label: 'Select Area',
  icon: SquareDashed,
  shortcut: 'R',
  place: 130,
  options: [selectionButtons],
  ...selectingTool(
    'Drag to select terrain, tiles, stairs and entities together.',
    (editor, start) =>
      startMarquee(start, COLORS.selection, 'Release to select. Esc cancels.', (box) => {
        const isClickAway = box.width * box.height === 1 && !start.shift && !start.mod;
        if (isClickAway && painterStore.get(editor).selection) deselect(editor);
        else combineSelection(editor, selectRect(editor.world, start.z, box), start);
      }),
  ),
  preview(editor, pen, pointer) {
    if (!grabsSelection(editor, pointer)) pen.box(footprint(pointer.cell, 1), COLORS.selection);
  },
};
