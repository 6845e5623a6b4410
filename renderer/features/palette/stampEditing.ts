import { RefreshCw, Unlink } from 'lucide-react';
import { groupBy } from '@shared/collections';
import type { Stamp } from '@shared/document/stamp';
import { areasAt, entityCells } from '@shared/edit/areas';
import { liesIn } from '@shared/edit/clip';
import { entityIndexOf } from '@shared/edit/entityIndex';
import {
  copiesOf,
  isStampCopy,
  placeOfCopy,
  updateStamp,
  type StampCopy,
} from '@shared/edit/prefabs';
import { encloses, grow, type Point } from '@shared/math/geometry';
import { plural } from '@shared/words';
import { gridBounds } from '@shared/world/chunk';
import type { Entity } from '@shared/world/entity';
import { isInMap } from '@shared/world/source';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { mapOverlays } from '../../editor/map/overlays';
import { deselect } from '../../editor/map/selection';
import { chooseStamp } from '../../editor/map/stampBrush';
import { chooseTool, goTo, painterStore } from '../../editor/map/state';
import { lastResult } from '../../editor/map/tool';
import { editorStore } from '../../editor/store';
import { notify } from '../../ui/toasts';

/** The stamp that the user chose to edit, and the copy that stands for it once there is one. */
export const editedStamp = editorStore<{ readonly stampId?: string; readonly copyId?: string }>({});

const lastCopy = lastResult<StampCopy | undefined>();

function findCopy(editor: Editor): StampCopy | undefined {
  const { world } = editor;
  const { z, selection, selectedEntities } = painterStore.get(editor);
  const isLive = (entity: Entity | undefined): entity is StampCopy =>
    entity?.z === z && isInMap(world, entity) && world.stamps.has(entity.copyOf?.stamp ?? '');
  const edited = world.entities.get(editedStamp.get(editor).copyId ?? '');
  if (isLive(edited)) return edited;
  const first = world.entities.get(selectedEntities[0] ?? '');
  const box = selection ? gridBounds(selection) : first && entityCells(world.settings, first);
  if (!box) return undefined;
  const copies = entityIndexOf(world).within(world.floor(z), box).filter(isLive);
  const holding = copies.filter((copy) => encloses(entityCells(world.settings, copy), box));
  const held = copies.filter((copy) => selection && liesIn(world.settings, copy, selection));
  const smallest = areasAt(world.settings, holding, box).find(isStampCopy);
  return smallest ?? (held.length === 1 ? held[0] : undefined);
}

/** The copy that is being edited, or else the one that the selection lies in or round. */
export function copyInHand(editor: Editor): StampCopy | undefined {
  const { z, selection, selectedEntities } = painterStore.get(editor);
  const inputs = [editor.changes, z, selection, selectedEntities, editedStamp.get(editor)];
  return lastCopy(editor, inputs, () => findCopy(editor));
}

export function stopEditingStamp(editor: Editor): void {
  editedStamp.set(editor, { stampId: undefined, copyId: undefined });
}

function editCopy(editor: Editor, { id, copyOf }: StampCopy): void {
  editedStamp.set(editor, { stampId: copyOf.stamp, copyId: id });
  chooseTool(editor, 'selectEntities');
}

/** Goes to the nearest copy. With none, the next one that is placed is edited. */
export function editStamp(editor: Editor, stamp: Stamp): void {
  const { world } = editor;
  const { z, camera } = painterStore.get(editor);
  const distance = ({ x, y }: Point): number => Math.hypot(x - camera.x, y - camera.y);
  const copies = copiesOf(world, stamp.id).sort((a, b) => distance(a) - distance(b));
  const copy = copies.find(({ floor }) => floor === world.floor(z)?.id) ?? copies[0];
  deselect(editor);
  if (copy) {
    goTo(editor, copy);
    return editCopy(editor, copy);
  }
  editedStamp.set(editor, { stampId: stamp.id, copyId: undefined });
  chooseStamp(editor, stamp);
}

function updateFromCopy(editor: Editor): void {
  const { world } = editor;
  const copy = copyInHand(editor)!;
  const { name } = world.stamps.get(copy.copyOf.stamp)!;
  const { selection } = painterStore.get(editor);
  const larger = selection && liesIn(world.settings, copy, selection) ? selection : undefined;
  const count = plural(copiesOf(world, copy.copyOf.stamp).length - 1, 'other copy', 'other copies');
  const others = editor.edit(`Update “${name}” and ${count}`, (tx) =>
    updateStamp(tx, copy, larger),
  );
  const places = [...groupBy(others, (other) => placeOfCopy(world, other))].map(
    ([place, there]) => `\n${there.length} on ${place}`,
  );
  notify(`Updated “${name}” and ${count}.${places.join('')}`, 'success');
  stopEditingStamp(editor);
}

export const stampCommands: readonly Command[] = [
  {
    id: 'stamp.update',
    label: 'Update Stamp from This Copy',
    icon: RefreshCw,
    scope: 'map',
    menu: { name: 'Edit', section: 13 },
    enabled: (editor) => copyInHand(editor) !== undefined,
    run: updateFromCopy,
  },
  {
    id: 'stamp.unlink',
    label: 'Unlink This Copy from Its Stamp',
    icon: Unlink,
    scope: 'map',
    menu: { name: 'Edit', section: 13 },
    enabled: (editor) => copyInHand(editor) !== undefined,
    run(editor) {
      const { id } = copyInHand(editor)!;
      editor.edit('Unlink Copy', (tx) => tx.remove('entities', id));
      stopEditingStamp(editor);
    },
  },
];

/** Outlines the copy in hand, and takes up the copy that is placed in order to be edited. */
export function attachStampEditing(editor: Editor): void {
  const overlays = mapOverlays(editor);
  editedStamp.watch(editor, () => overlays.changed.emit());
  overlays.all.add((context, { pixel }) => {
    const copy = copyInHand(editor);
    if (!copy) return;
    const { x, y, width, height } = grow(entityCells(editor.world.settings, copy), 3 * pixel);
    context.strokeStyle = COLORS.theme;
    context.lineWidth = 2 * pixel;
    context.setLineDash([6 * pixel, 4 * pixel]);
    context.strokeRect(x, y, width, height);
  });
  editor.history.changed.subscribe(() => {
    const { stampId, copyId } = editedStamp.get(editor);
    if (!stampId) return;
    const { entities, stamps } = editor.world;
    if (!stamps.has(stampId) || (copyId && !entities.has(copyId))) return stopEditingStamp(editor);
    const placed = !copyId && copiesOf(editor.world, stampId)[0];
    if (placed) editCopy(editor, placed);
  });
}
