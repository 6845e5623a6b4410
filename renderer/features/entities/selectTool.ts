import { entitiesIn } from '@shared/edit/clip';
import { selectableIds, selectRect } from '@shared/edit/selection';
import { areaOf, type Entity } from '@shared/world/entity';
import { kindOf } from '@shared/world/kinds';
import { MousePointer2 } from 'lucide-react';
import { keyName } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { captionOf, noteText } from '../../editor/map/captions';
import { COLORS } from '../../editor/map/colors';
import { entityBox } from '../../editor/map/entityMarks';
import { startMarquee } from '../../editor/map/marquee';
import type { Pen } from '../../editor/map/pen';
import { nudgeSelection, selectEntities, turnSelection } from '../../editor/map/selection';
import { painterStore } from '../../editor/map/state';
import type { Drag, Pointer, Tool } from '../../editor/map/tool';
import { selectionButtons } from '../../editor/map/toolOptions';
import { areaAround, entityUnder, grabEntity, selectedEntities } from './drags';
import { drawHandles, handleUnder } from './handles';
import { fieldButtons, snapToCells } from './options';

export function previewGrab(editor: Editor, pen: Pen, entity: Entity | undefined): void {
  if (!entity) return;
  const { settings } = editor.world;
  const box = entityBox(settings, entity);
  pen.box(box, COLORS.cursor);
  if (captionOf(settings, entity, 1 / pen.cellSize)) return;
  // Above, since its tags are below.
  const above = { x: entity.x, y: box.y - 4 / pen.cellSize };
  pen.label(entity.name || entity.kind.replaceAll('_', ' '), above, COLORS.cursor);
}

/** What a press takes hold of. Inside an area, that is the area only once it is selected. */
function heldAt(editor: Editor, pointer: Pointer): Entity | undefined {
  const area = areaAround(editor, pointer);
  const isSelected = area && painterStore.get(editor).selectedEntities.includes(area.id);
  return entityUnder(editor, pointer) ?? (isSelected ? area : undefined);
}

function selectionHint(editor: Editor): string {
  const { settings } = editor.world;
  const [first, second] = selectedEntities(editor);
  if (!first)
    return 'Click an entity, or drag a box round several. Click a room by its name or its edge.';
  if (!second && noteText(settings, first) !== undefined)
    return 'Drag to move the note, or click it again to edit it.';
  return !second && areaOf(kindOf(settings, first.kind), first)
    ? `Drag a white handle to resize, or click the name again to change it. The wand (${keyName(editor, 'tool.wand')}) takes a room with its contents.`
    : 'Drag to move, or drag the gold handle to turn. Shift+click adds an entity, or removes a path’s point.';
}

function startChoosing(editor: Editor, start: Pointer): Drag {
  return startMarquee(
    start,
    COLORS.selection,
    'Release to select the entities in the box.',
    (box) => {
      const { world } = editor;
      const boxed = entitiesIn(world, start.z, selectRect(world, start.z, box));
      const clicked = box.width * box.height === 1 && areaAround(editor, start);
      const found = clicked ? [clicked] : boxed;
      const kept = start.shift ? painterStore.get(editor).selectedEntities : [];
      selectEntities(editor, [...new Set([...kept, ...selectableIds(found)])]);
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
  hint: selectionHint,
  press(editor, pointer) {
    const handle = handleUnder(editor, pointer);
    if (handle) return handle.grab(pointer);
    const entity = heldAt(editor, pointer);
    return entity ? grabEntity(editor, pointer, entity) : startChoosing(editor, pointer);
  },
  preview(editor, pen, pointer) {
    if (!handleUnder(editor, pointer)) previewGrab(editor, pen, entityUnder(editor, pointer));
  },
  decorate: drawHandles,
  cursor: (editor, pointer) =>
    handleUnder(editor, pointer) ? 'grab' : heldAt(editor, pointer) ? 'move' : 'default',
  nudge: nudgeSelection,
  turn: turnSelection,
};
