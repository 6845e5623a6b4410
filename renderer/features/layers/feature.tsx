import {
  ArrowDown,
  ArrowUp,
  FolderOutput,
  FolderPen,
  FolderPlus,
  Pencil,
  Plus,
  Trash2,
} from 'lucide-react';
import { addLayer, deleteLayer, groupLayer, moveLayer } from '@shared/edit/layers';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { painterStore, shownLayer } from '../../editor/map/state';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';
import type { Feature } from '../feature';
import { askForNewGroup, askToRenameGroup } from './actions';
import { LayersPanel } from './LayersPanel';

const LayerDialog = onDemand(async () => (await import('./LayerDialog')).LayerDialog);

const MENU = { name: 'Map', section: 60, submenu: 'Layers' } as const;

function layerCommand(
  id: string,
  label: string,
  icon: Command['icon'],
  run: (editor: Editor, z: number, layerId: string) => unknown,
): Command {
  return {
    id: `layers.${id}`,
    label,
    icon,
    scope: 'map',
    menu: MENU,
    enabled: (editor) => shownLayer(editor) !== undefined,
    run: (editor) => run(editor, painterStore.get(editor).z, shownLayer(editor)!.id),
  };
}

function isGrouped(editor: Editor): boolean {
  return shownLayer(editor)?.group !== undefined;
}

function moveCommand(id: string, label: string, side: 1 | -1): Command {
  const move = (editor: Editor, z: number, layerId: string): void => {
    editor.edit(label, (tx) => moveLayer(tx, z, layerId, side));
    painterStore.set(editor, { layerId });
  };
  const last = (editor: Editor): unknown =>
    editor.world.floor(painterStore.get(editor).z)?.layers.at(side > 0 ? -1 : 0);
  return {
    ...layerCommand(id, label, side > 0 ? ArrowUp : ArrowDown, move),
    enabled: (editor) => shownLayer(editor) !== last(editor) || isGrouped(editor),
  };
}

const commands: readonly Command[] = [
  {
    id: 'layers.add',
    label: 'Add Tile Layer',
    icon: Plus,
    scope: 'map',
    menu: MENU,
    run: (editor) =>
      painterStore.set(editor, {
        layerId: editor.edit('Add Tile Layer', (tx) => addLayer(tx, painterStore.get(editor).z)).id,
      }),
  },
  layerCommand('edit', 'Layer Properties…', Pencil, (_, z, id) =>
    showDialog(<LayerDialog z={z} id={id} />),
  ),
  moveCommand('raise', 'Move Layer Up', 1),
  moveCommand('lower', 'Move Layer Down', -1),
  layerCommand('group', 'Put in a New Group…', FolderPlus, askForNewGroup),
  {
    ...layerCommand('renameGroup', 'Rename Group…', FolderPen, (editor, z) =>
      askToRenameGroup(editor, z, shownLayer(editor)!.group!),
    ),
    enabled: isGrouped,
  },
  {
    ...layerCommand('ungroup', 'Take Out of Group', FolderOutput, (editor, z, id) =>
      editor.edit('Take Out of Group', (tx) => groupLayer(tx, z, id, undefined)),
    ),
    enabled: isGrouped,
  },
  layerCommand('delete', 'Delete Layer', Trash2, (editor, z, id) =>
    editor.edit('Delete Layer', (tx) => deleteLayer(tx, z, id)),
  ),
];

export const layersFeature: Feature = {
  commands,
  panels: [{ slot: 'toolColumn', name: 'The layer list', Content: LayersPanel }],
};
