import { Circle, Slash, Square } from 'lucide-react';
import type { Region } from '@shared/edit/region';
import {
  ellipseRegion,
  lineRegion,
  rectangleRegion,
  squareEnd,
  straightEnd,
} from '@shared/edit/shapes';
import { spanning, type Rect } from '@shared/math/geometry';
import type { Tool } from '../../../editor/map/tool';
import { brushSize, outlineOnly, randomCells } from './brushOptions';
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

/** The rectangle and the ellipse differ only in the cells that they take of a box. */
function boxTool(
  identity: Pick<Tool, 'id' | 'label' | 'icon' | 'shortcut' | 'place'>,
  region: (box: Rect, outline?: number) => Region,
): Tool {
  return {
    ...identity,
    options: [outlineOnly, randomCells],
    hint: (editor) => `Drag to draw the ${identity.id} with ${inkName(editor)}.`,
    press: (editor, start) =>
      startSpan(editor, start, {
        label: `Draw ${identity.id}`,
        hint: 'Shift makes it as wide as it is tall.',
        end: (from, { cell, shift }) => (shift ? squareEnd(from, cell) : cell),
        ...inkedShape(editor, (from, to) => {
          return region(
            spanning(from, to),
            outlineOnly.get(editor) ? brushSize.get(editor) : undefined,
          );
        }),
      }),
    preview: (editor, pen, pointer) => previewDab(editor, pen, pointer, 1),
    turn: turnBrush,
  };
}

export const rectangleTool = boxTool(
  { id: 'rectangle', label: 'Rectangle', icon: Square, shortcut: 'P', place: 30 },
  rectangleRegion,
);
export const ellipseTool = boxTool(
  { id: 'ellipse', label: 'Ellipse', icon: Circle, shortcut: 'O', place: 40 },
  ellipseRegion,
);
