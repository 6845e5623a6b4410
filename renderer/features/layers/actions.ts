import { uniqueNamer } from '@shared/collections';
import { checkFreeName } from '@shared/edit/fields';
import { groupLayer, groupsOf, renameGroup, updateLayers } from '@shared/edit/layers';
import type { Layer } from '@shared/world/floor';
import type { Editor } from '../../editor/editor';
import { painterStore } from '../../editor/map/state';
import { askForText } from '../../ui/prompts';

export function shownLayers(editor: Editor): readonly Layer[] {
  return editor.world.floor(painterStore.get(editor).z)?.layers ?? [];
}

export function changeLayers(
  editor: Editor,
  label: string,
  layers: readonly Layer[],
  changes: Partial<Layer>,
  mergeKey?: string,
): void {
  const ids = layers.map(({ id }) => id);
  editor.edit(label, (tx) => updateLayers(tx, painterStore.get(editor).z, ids, changes), mergeKey);
}

function askForGroupName(
  title: string,
  action: string,
  initial: string,
  onSubmit: (name: string) => void,
): Promise<void> {
  return askForText({ title, action, initial, onSubmit, label: 'Group name' });
}

export function askForNewGroup(editor: Editor, z: number, layerId: string): Promise<void> {
  const offered = uniqueNamer(groupsOf(shownLayers(editor)))('Group');
  return askForGroupName('New group', 'Group', offered, (name) => {
    checkFreeName(
      name || offered,
      editor.world.floor(z)!.layers.flatMap(({ group }) => group ?? []),
    );
    editor.edit('Group Layer', (tx) => groupLayer(tx, z, layerId, name || offered));
  });
}

export function askToRenameGroup(editor: Editor, z: number, group: string): Promise<void> {
  return askForGroupName('Rename group', 'Rename', group, (name) =>
    editor.edit('Rename Group', (tx) => renameGroup(tx, z, group, name)),
  );
}
