import { useState, type ReactNode } from 'react';
import { updateEntities, withField } from '@shared/edit/entities';
import { prepareFloor } from '@shared/edit/newFloor';
import { deleteSelection } from '@shared/edit/selection';
import { clamp } from '@shared/math/numbers';
import type { Entity } from '@shared/world/entity';
import type { Editor } from '../../editor/editor';
import { captionStore, noteText } from '../../editor/map/captions';
import { entityBox } from '../../editor/map/entityMarks';
import { usePainter } from '../../editor/map/state';
import { useEditor } from '../../editor/store';

/** In CSS pixels: the most that the box takes, to keep it inside the view. */
const BOX = { width: 240, height: 110 };

/** A note that is left empty is removed. */
function write(editor: Editor, entity: Entity, text: string): void {
  const { settings, entities } = editor.world;
  const before = noteText(settings, entity);
  const isPlaced = entities.has(entity.id);
  if (before === undefined) {
    if (text === (entity.name ?? '')) return;
    editor.edit(`Rename ${entity.kind}`, (tx) =>
      updateEntities(tx, [entity.id], (held) => ({ ...held, name: text || undefined })),
    );
  } else if (!text) {
    editor.edit('Delete Note', (tx) => deleteSelection(tx, { z: entity.z, entities: [entity.id] }));
  } else if (!isPlaced || text !== before) {
    editor.edit('Write Note', (tx) => {
      prepareFloor(tx, entity.z);
      tx.put('entities', withField(entities.get(entity.id) ?? entity, 'text', text));
    });
  }
}

function CaptionBox({ entity }: { readonly entity: Entity }): ReactNode {
  const editor = useEditor();
  const { settings } = editor.world;
  const { camera, viewport } = usePainter();
  const [opener] = useState(document.activeElement);
  const note = noteText(settings, entity);
  const [text, setText] = useState(note ?? entity.name ?? '');
  const box = entityBox(settings, entity);
  const cell = camera.zoom * settings.tileSize;
  const x = viewport.width / 2 + (box.x + (note === undefined ? 0 : 1) - camera.x) * cell;
  const y = viewport.height / 2 + (box.y - camera.y) * cell;

  function close(keeps: boolean): void {
    if (captionStore.get(editor).entity !== entity) return;
    captionStore.set(editor, { entity: undefined });
    if (keeps) write(editor, entity, text.trim());
  }

  return (
    <textarea
      autoFocus
      className="input caption-editor"
      aria-label={note === undefined ? 'Name on the map' : 'Note on the map'}
      placeholder={note === undefined ? 'Name' : 'Enter keeps it; Shift+Enter adds a line'}
      style={{
        left: clamp(x, 0, viewport.width - BOX.width),
        top: clamp(y, 0, viewport.height - BOX.height),
        width: BOX.width,
        maxHeight: BOX.height,
      }}
      value={text}
      data-draft=""
      onChange={(event) => setText(event.target.value)}
      onFocus={(event) => event.target.setSelectionRange(note?.length ?? 0, text.length)}
      onBlur={() => close(true)}
      onKeyDown={(event) => {
        const isDone = event.key === 'Enter' && !(event.shiftKey && note !== undefined);
        if ((!isDone && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
        event.preventDefault();
        event.stopPropagation();
        close(isDone);
        if (opener instanceof HTMLElement) opener.focus();
      }}
    />
  );
}

/** Edits a note's text or an entity's name where it shows on the map. */
export function CaptionEditor(): ReactNode {
  const entity = captionStore.use((state) => state.entity);
  return entity && <CaptionBox key={entity.id} entity={entity} />;
}
