import { Eraser } from 'lucide-react';
import { activeLayer, eraseInk, inkPlane, inkRefusal } from '@shared/edit/brush';
import { deleteSelection } from '@shared/edit/selection';
import { lineRegion } from '@shared/edit/shapes';
import { TERRAIN, THEME } from '@shared/world/floor';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import type { Pen } from '../../../editor/map/pen';
import type { Pointer, Refusal, Tool } from '../../../editor/map/tool';
import { switchOption } from '../../../editor/map/toolOptions';
import { brushSize } from './brushOptions';
import { currentInk } from './ink';
import { lineStart, startStroke } from './stroke';

const eraseAll = switchOption('All layers and entities', false);

function targetName(editor: Editor): string {
  if (eraseAll.get(editor)) return 'everything but hidden and locked layers';
  const plane = inkPlane(editor.world, currentInk(editor));
  if (plane === TERRAIN) return 'terrain. A stair takes its partner with it';
  if (plane === THEME) return 'painted themes';
  return `tiles on “${activeLayer(editor.world, currentInk(editor))?.name ?? 'no layer'}”`;
}

function preview(editor: Editor, pen: Pen, pointer: Pointer): Refusal {
  const refusal = eraseAll.get(editor) ? undefined : inkRefusal(editor.world, currentInk(editor));
  pen.region(
    lineRegion(lineStart(editor, pointer) ?? pointer.cell, pointer.cell, brushSize.get(editor)),
    refusal ? COLORS.refusal : COLORS.cursor,
  );
  return refusal;
}

export const eraserTool: Tool = {
  id: 'eraser',
  label: 'Eraser',
  icon: Eraser,
  shortcut: 'E',
  place: 120,
  options: [brushSize, eraseAll],
  hint: (editor) => `Erase ${targetName(editor)}.`,
  press: (editor, start) =>
    startStroke(editor, start, {
      label: 'Erase',
      paint(tx, from, to) {
        const region = lineRegion(from, to, brushSize.get(editor));
        if (eraseAll.get(editor)) deleteSelection(tx, { z: start.z, region, entities: [] });
        else eraseInk(tx, currentInk(editor), region);
      },
      preview: (pen, pointer) => preview(editor, pen, pointer),
    }),
  preview,
};
