import { MousePointer2 } from 'lucide-react';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { currentProject } from '../../document/store';
import { nudgeSelection, selectEntities, turnSelection } from '../selection';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import { entityBox } from '../view/entityMarks';
import type { Pen } from '../view/pen';
import { entityUnder, grabEntity } from './entityDrags';
import { drawHandles, handleUnder } from './handles';
import { startMarquee } from './marquee';
import type { Drag, Pointer, Tool } from './tool';

export function previewGrab(pen: Pen, pointer: Pointer): void {
  const entity = entityUnder(pointer);
  if (!entity) return;
  pen.box(entityBox(entity), COLORS.cursor);
  pen.label(
    entity.name || entity.kind,
    { x: entity.x, y: entity.y + 0.5 + 20 / pen.cellSize },
    COLORS.cursor,
  );
}

function startChoosing(start: Pointer): Drag {
  return startMarquee(
    start,
    COLORS.selection,
    'Release to select the entities in the box.',
    (box) => {
      const found = entityIndexOf(currentProject()).within(start.z, box);
      const kept = start.shift ? usePainter.getState().selectedEntities : [];
      selectEntities([...new Set([...kept, ...found.map(({ id }) => id)])]);
    },
  );
}

export const selectEntitiesTool: Tool = {
  id: 'selectEntities',
  label: 'Select Entities',
  icon: MousePointer2,
  shortcut: 'S',
  controls: ['snap', 'selection', 'fields'],
  hint: () =>
    usePainter.getState().selectedEntities.length > 0
      ? 'Drag to move, or drag the gold handle to turn. Shift+click adds an entity, or removes a path’s point.'
      : 'Click an entity, or drag a box round several.',
  press(pointer) {
    const handle = handleUnder(pointer);
    if (handle) return handle.grab(pointer);
    const entity = entityUnder(pointer);
    return entity ? grabEntity(pointer, entity) : startChoosing(pointer);
  },
  preview(pen, pointer) {
    if (!handleUnder(pointer)) previewGrab(pen, pointer);
  },
  decorate: drawHandles,
  cursor: (pointer) => (handleUnder(pointer) ? 'grab' : entityUnder(pointer) ? 'move' : 'default'),
  nudge: nudgeSelection,
  turn: turnSelection,
};
