import { SquareDashed } from 'lucide-react';
import { selectRect } from '@shared/edit/selection';
import { footprint } from '@shared/edit/shapes';
import { currentProject } from '../../document/store';
import { deselect } from '../selection';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { startMarquee } from './marquee';
import { combineSelection, grabsSelection, selectingTool } from './selecting';
import type { Tool } from './tool';

export const selectTool: Tool = {
  id: 'select',
  label: 'Select Area',
  icon: SquareDashed,
  shortcut: 'R',
  controls: ['selection'],
  ...selectingTool('Drag to select terrain, tiles, stairs and entities together.', (start) =>
    startMarquee(start, COLORS.selection, 'Release to select. Esc cancels.', (box) => {
      const isClickAway = box.width * box.height === 1 && !start.shift && !start.mod;
      if (isClickAway && usePainter.getState().selection) deselect();
      else combineSelection(selectRect(currentProject(), start.z, box), start);
    }),
  ),
  preview(pen, pointer) {
    if (!grabsSelection(pointer)) pen.box(footprint(pointer.cell, 1), COLORS.selection);
  },
};
