import { StickyNote, TextCursorInput } from 'lucide-react';
import { isRoom, kindPlaying, roomAt } from '@shared/edit/areas';
import type { Entity } from '@shared/world/entity';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { editCaption } from '../../editor/map/captions';
import { chooseEntityKind, painterStore } from '../../editor/map/state';
import { setNotice } from '../../editor/map/status';
import { selectedEntities } from './drags';

/** The one selected entity, or else the room that is selected with its cells, or that the pointer is in. */
function subjectOf(editor: Editor): Entity | undefined {
  const { world } = editor;
  const { z, hover, camera } = painterStore.get(editor);
  const selected = selectedEntities(editor);
  if (selected.length === 1) return selected[0];
  const at = hover ? { x: hover.x + 0.5, y: hover.y + 0.5 } : camera;
  return selected.find((entity) => isRoom(world.settings, entity)) ?? roomAt(world, z, at);
}

export const captionCommands: readonly Command[] = [
  {
    id: 'entities.note',
    label: 'Add Note',
    icon: StickyNote,
    scope: 'map',
    shortcuts: ['Shift+N'],
    menu: { name: 'Map', section: 61 },
    run: (editor) =>
      chooseEntityKind(
        editor,
        editor.edit('Add a Kind for Notes', (tx) => kindPlaying(tx, 'note')),
      ),
  },
  {
    id: 'entities.rename',
    label: 'Rename Room or Entity',
    icon: TextCursorInput,
    scope: 'map',
    shortcuts: ['F2'],
    menu: { name: 'Map', section: 61 },
    run(editor) {
      const entity = subjectOf(editor);
      if (entity) editCaption(editor, entity);
      else setNotice(editor, 'Select an entity, or point at a room, to rename it.');
    },
  },
];
