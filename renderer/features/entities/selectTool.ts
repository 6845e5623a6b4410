import { MousePointer2 } from 'lucide-react';
import { entityIndexOf } from '@shared/edit/entityIndex';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { entityBox } from '../../editor/map/entityMarks';
import { startMarquee } from '../../editor/map/marquee';
import type { Pen } from '../../editor/map/pen';
import { nudgeSelection, selectEntities, turnSelection } from '../../editor/map/selection';
import { painterStore } from '../../editor/map/state';
import type { Drag, Pointer, Tool } from '../../editor/map/tool';
import { selectionButtons } from '../../editor/map/toolOptions';
import { entityUnder, grabEntity } from './drags';
import { drawHandles, handleUnder } from './handles';
import { fieldButtons, snapToCells } from './options';

export function previewGrab(editor: Editor, pen: Pen, pointer: Pointer): void {
  const entity = entityUnder(editor, pointer);
  if (!entity) return;
  pen.box(entityBox(entity), COLORS.cursor);
  pen.label(
    entity.name || entity.kind,
    { x: entity.x, y: entity.y + 0.5 + 20 / pen.cellSize },
    COLORS.cursor,
  );
}

function startChoosing(editor: Editor, start: Pointer): Drag {
  return startMarquee(
    start,
    COLORS.selection,
    'Release to select the entities in the box.',
    (box) => {
      const found = entityIndexOf(editor.world).within(editor.world.floor(start.z), box);
      const kept = start.shift ? painterStore.get(editor).selectedEntities : [];
      selectEntities(editor, [...new Set([...kept, ...found.map(({ id }) => id)])]);
    },
  );
}

export const selectEntitiesTool: Tool = {
  id: 'selectEntities',
  label: 'Select Entities',
  icon: MousePointer2,
  shortcut: 'S',
  place: 150,
  options: [snapToCells, selectionButtons, fieldButtons],
  hint: (editor) =>
    painterStore.get(editor).selectedEntities.length > 0
      ? 'Drag to move, or drag the gold handle to turn. Shift+click adds an entity, or removes a path’s point.'
      : 'Click an entity, or drag a box round several.',
  press(editor, pointer) {
    const handle = handleUnder(editor, pointer);
    if (handle) return handle.grab(pointer);
    const entity = entityUnder(editor, pointer);
    return entity ? grabEntity(editor, pointer, entity) : startChoosing(editor, pointer);
  },
  preview(editor, pen, pointer) {
    if (!handleUnder(editor, pointer)) previewGrab(editor, pen, pointer);
  },
  decorate: drawHandles,
  cursor: (editor, pointer) =>
    handleUnder(editor, pointer) ? 'grab' : entityUnder(editor, pointer) ? 'move' : 'default',
  nudge: nudgeSelection,
  turn: turnSelection,
};
