import { Slash } from 'lucide-react';
import { lineRegion, straightEnd } from '@shared/edit/shapes';
import type { Tool } from '../../../editor/map/tool';
import { brushSize, randomCells } from './brushOptions';
import { inkName, previewDab, turnBrush } from './ink';
import { inkedShape, startSpan } from './span';

export const lineTool: Tool = {
  id: 'line',
  label: 'Line',
  icon: Slash,
  shortcut: 'L',
  place: 20,
  options: [brushSize, randomCells],
  hint: (editor) => `Drag a line of ${inkName(editor)}.`,
  press: (editor, start) =>
    startSpan(editor, start, {
      label: 'Draw line',
      hint: 'Shift keeps the line straight or diagonal.',
      end: (from, { cell, shift }) => (shift ? straightEnd(from, cell) : cell),
      ...inkedShape(editor, (from, to) => lineRegion(from, to, brushSize.get(editor))),
    }),
  preview: (editor, pen, pointer) => previewDab(editor, pen, pointer, brushSize.get(editor)),
  turn: turnBrush,
};
