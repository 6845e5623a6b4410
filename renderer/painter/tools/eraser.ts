import { Eraser } from 'lucide-react';
import { activeLayer, eraseInk, inkPlane, inkRefusal } from '@shared/edit/brush';
import { deleteSelection } from '@shared/edit/selection';
import { lineRegion } from '@shared/edit/shapes';
import { TERRAIN, THEME } from '@shared/world/floor';
import { currentProject } from '../../document/store';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import type { Pen } from '../view/pen';
import { currentInk } from './ink';
import { lineStart, startStroke } from './stroke';
import type { Pointer, Refusal, Tool } from './tool';

function targetName(): string {
  if (usePainter.getState().options.eraseAll) return 'everything but hidden and locked layers';
  const plane = inkPlane(currentProject(), currentInk());
  if (plane === TERRAIN) return 'terrain. A stair takes its partner with it';
  if (plane === THEME) return 'painted themes';
  return `tiles on “${activeLayer(currentProject(), currentInk())?.name ?? 'no layer'}”`;
}

function preview(pen: Pen, pointer: Pointer): Refusal {
  const { size, eraseAll } = usePainter.getState().options;
  const refusal = eraseAll ? undefined : inkRefusal(currentProject(), currentInk());
  pen.region(
    lineRegion(lineStart(pointer) ?? pointer.cell, pointer.cell, size),
    refusal ? COLORS.refusal : COLORS.cursor,
  );
  return refusal;
}

export const eraserTool: Tool = {
  id: 'eraser',
  label: 'Eraser',
  icon: Eraser,
  shortcut: 'E',
  controls: ['size', 'eraseAll'],
  hint: () => `Erase ${targetName()}.`,
  press: (start) =>
    startStroke(start, {
      label: 'Erase',
      paint(tx, from, to) {
        const { size, eraseAll } = usePainter.getState().options;
        const region = lineRegion(from, to, size);
        if (eraseAll) deleteSelection(tx, { z: start.z, region, entities: [] });
        else eraseInk(tx, currentInk(), region);
      },
      preview,
    }),
  preview,
};
