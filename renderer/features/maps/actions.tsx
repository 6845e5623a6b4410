import type { Transaction } from '@shared/document/transaction';
import {
  addMap,
  deleteMap,
  duplicateMap,
  freeMapName,
  moveMap,
  updateMap,
} from '@shared/edit/maps';
import type { Editor } from '../../editor/editor';
import { askForText, confirm } from '../../ui/prompts';
import { notify } from '../../ui/toasts';
import { describeMap, describeReferrers } from './describe';
import { visit } from './places';

export function askForNewMap(editor: Editor): Promise<void> {
  return askForText({
    title: 'Add a map',
    label: 'Name',
    action: 'Add',
    initial: freeMapName(editor.world, 'map'),
    onSubmit: (name) =>
      visit(editor, { type: 'map', id: editor.edit('Add Map', (tx) => addMap(tx, name)).id }),
  });
}

export function renameMap(editor: Editor): Promise<void> {
  const { id, name: initial } = editor.world.map;
  return askForText({
    title: 'Rename the map',
    label: 'Name',
    action: 'Rename',
    initial,
    onSubmit: (name) => editor.edit('Rename Map', (tx) => updateMap(tx, id, { name })),
  });
}

export function copyMap(editor: Editor): void {
  const copy = editor.edit('Duplicate Map', (tx) => duplicateMap(tx, editor.world.map.id));
  editor.showMap(copy.id);
  notify(`You are now in the copy, “${copy.name}”.`);
}

/** Runs an edit of the list of maps, and says so if the game then starts elsewhere. */
function editMaps(editor: Editor, label: string, change: (tx: Transaction) => void): void {
  const { id } = editor.world.maps[0]!;
  editor.edit(label, change);
  const first = editor.world.maps[0]!;
  if (first.id !== id) notify(`The game now starts in “${first.name}”.`);
}

export function reorderMap(editor: Editor, id: string, index: number): void {
  editMaps(editor, 'Move Map', (tx) => moveMap(tx, id, index));
}

export async function removeMap(editor: Editor): Promise<void> {
  const { world } = editor;
  const { id, name } = world.map;
  const referrers = describeReferrers(world);
  const message = (
    <>
      <p>It goes with its {describeMap(world)}. Undo brings it all back.</p>
      {referrers.length > 0 && (
        <>
          <p className="tone-warning">References into it are emptied, in:</p>
          <ul>
            {referrers.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
  if (await confirm({ title: `Delete “${name}”?`, action: 'Delete', danger: true, message }))
    editMaps(editor, 'Delete Map', (tx) => deleteMap(tx, id));
}
