import { Slash } from 'lucide-react';
import { lineRegion, straightEnd } from '@shared/edit/shapes';
import { usePainter } from '../state';
import { inkName, previewDab, turnBrush } from './ink';
import { inkedShape, startSpan } from './span';
import type { Tool } from './tool';

export const lineTool: Tool = {
  id: 'line',
  label: 'Line',
  icon: Slash,
  shortcut: 'L',
  controls: ['size', 'stamp'],
  hint: () => `Drag a line of ${inkName()}.`,
  press: (start) =>
    startSpan(start, {
      label: 'Draw line',
      hint: 'Shift keeps the line straight or diagonal.',
      end: (from, { cell, shift }) => (shift ? straightEnd(from, cell) : cell),
      ...inkedShape((from, to) => lineRegion(from, to, usePainter.getState().options.size)),
    }),
  preview: (pen, pointer) => previewDab(pen, pointer, usePainter.getState().options.size),
  turn: turnBrush,
};
