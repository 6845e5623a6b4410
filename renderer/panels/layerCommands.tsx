import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide-react';
import { addLayer, deleteLayer, moveLayer } from '@shared/edit/layers';
import type { Command } from '../commands/command';
import { currentProject, edit } from '../document/store';
import { usePainter } from '../painter/state';
import { showDialog } from '../ui/dialogs';
import { LayerDialog } from './LayerDialog';
import { shownLayer } from './state';

const MENU = { name: 'Map', section: 60, submenu: 'Layer' } as const;

function layerCommand(
  id: string,
  label: string,
  icon: Command['icon'],
  run: (z: number, layerId: string) => unknown,
): Command {
  return {
    id: `layers.${id}`,
    label,
    icon,
    scope: 'map',
    menu: MENU,
    enabled: () => shownLayer() !== undefined,
    run: () => run(usePainter.getState().z, shownLayer()!.id),
  };
}

function moveCommand(id: string, label: string, side: 1 | -1): Command {
  const move = (z: number, layerId: string): void => {
    edit(label, (tx) => moveLayer(tx, z, layerId, side));
    usePainter.setState({ layerId });
  };
  const last = (): unknown =>
    currentProject()
      .floor(usePainter.getState().z)
      ?.layers.at(side > 0 ? -1 : 0);
  return {
    ...layerCommand(id, label, side > 0 ? ArrowUp : ArrowDown, move),
    enabled: () => shownLayer() !== last(),
  };
}

export const layerCommands: readonly Command[] = [
  {
    id: 'layers.add',
    label: 'Add Tile Layer',
    icon: Plus,
    scope: 'map',
    menu: MENU,
    run: () =>
      usePainter.setState({
        layerId: edit('Add Tile Layer', (tx) => addLayer(tx, usePainter.getState().z)).id,
      }),
  },
  layerCommand('edit', 'Layer Name and Offset…', Pencil, (z, id) =>
    showDialog(<LayerDialog z={z} id={id} />),
  ),
  moveCommand('raise', 'Move Layer Up', 1),
  moveCommand('lower', 'Move Layer Down', -1),
  layerCommand('delete', 'Delete Layer', Trash2, (z, id) =>
    edit('Delete Layer', (tx) => deleteLayer(tx, z, id)),
  ),
];
