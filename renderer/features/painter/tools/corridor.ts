import { Route } from 'lucide-react';
import { corridorClip } from '@shared/edit/rooms';
import { footprint } from '@shared/edit/shapes';
import { TERRAIN } from '@shared/world/floor';
import { COLORS } from '../../../editor/map/colors';
import type { Tool } from '../../../editor/map/tool';
import { amountOption } from '../../../editor/map/toolOptions';
import { startSpan } from './span';

const width = amountOption('Width', 1, 9);

export const corridorTool: Tool = {
  id: 'corridor',
  label: 'Corridor',
  icon: Route,
  shortcut: 'C',
  place: 80,
  options: [width],
  hint: () => 'Drag from one room to another to dig a walled corridor.',
  press: (editor, start) =>
    startSpan(editor, start, {
      label: 'Dig corridor',
      hint: 'Shift bends it the other way.',
      clip: (from, to, { shift }) =>
        corridorClip(editor.world.grid(start.z, TERRAIN), from, to, width.get(editor), !shift),
    }),
  preview: (editor, pen, { cell }) => pen.box(footprint(cell, width.get(editor)), COLORS.cursor),
};
