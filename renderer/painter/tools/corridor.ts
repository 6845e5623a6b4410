import { Route } from 'lucide-react';
import { corridorClip } from '@shared/edit/rooms';
import { footprint } from '@shared/edit/shapes';
import { TERRAIN } from '@shared/world/floor';
import { currentProject } from '../../document/store';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { startSpan } from './span';
import type { Tool } from './tool';

function width(): number {
  return usePainter.getState().options.corridorWidth;
}

export const corridorTool: Tool = {
  id: 'corridor',
  label: 'Corridor',
  icon: Route,
  shortcut: 'C',
  controls: ['corridorWidth'],
  hint: () => 'Drag from one room to another to dig a walled corridor.',
  press: (start) =>
    startSpan(start, {
      label: 'Dig corridor',
      hint: 'Shift bends it the other way.',
      clip: (from, to, { shift }) =>
        corridorClip(currentProject().grid(start.z, TERRAIN), from, to, width(), !shift),
    }),
  preview: (pen, { cell }) => pen.box(footprint(cell, width()), COLORS.cursor),
};
