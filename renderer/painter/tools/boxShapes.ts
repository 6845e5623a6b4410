import { Circle, Square } from 'lucide-react';
import type { Region } from '@shared/edit/region';
import { ellipseRegion, rectangleRegion, squareEnd } from '@shared/edit/shapes';
import { spanning, type Rect } from '@shared/math/geometry';
import { usePainter } from '../state';
import { inkName, previewDab, turnBrush } from './ink';
import { inkedShape, startSpan } from './span';
import type { Tool } from './tool';

/** The rectangle and the ellipse differ only in the cells that they take of a box. */
function boxTool(
  identity: Pick<Tool, 'id' | 'label' | 'icon' | 'shortcut'>,
  region: (box: Rect, outline?: number) => Region,
): Tool {
  return {
    ...identity,
    controls: ['outline', 'stamp'],
    hint: () => `Drag to draw the ${identity.id} with ${inkName()}.`,
    press: (start) =>
      startSpan(start, {
        label: `Draw ${identity.id}`,
        hint: 'Shift makes it as wide as it is tall.',
        end: (from, { cell, shift }) => (shift ? squareEnd(from, cell) : cell),
        ...inkedShape((from, to) => {
          const { outline, size } = usePainter.getState().options;
          return region(spanning(from, to), outline ? size : undefined);
        }),
      }),
    preview: (pen, pointer) => previewDab(pen, pointer, 1),
    turn: turnBrush,
  };
}

export const rectangleTool = boxTool(
  { id: 'rectangle', label: 'Rectangle', icon: Square, shortcut: 'P' },
  rectangleRegion,
);
export const ellipseTool = boxTool(
  { id: 'ellipse', label: 'Ellipse', icon: Circle, shortcut: 'O' },
  ellipseRegion,
);
