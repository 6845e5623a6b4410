import { ArrowDown, ArrowUp, Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import type { Transaction } from '@shared/document/transaction';
import {
  deleteFloor,
  duplicateFloor,
  insertFloor,
  moveFloor,
  updateFloor,
  type FloorChange,
} from '@shared/edit/floors';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { painterStore, showFloor } from '../../editor/map/state';
import { askForText } from '../../ui/prompts';
import { notify } from '../../ui/toasts';
import type { Feature } from '../feature';
import { FloorsPanel } from './FloorsPanel';

type FloorEdit = (tx: Transaction, z: number) => FloorChange;

const MENU = { name: 'Map', section: 60, submenu: 'Floor' } as const;

function floorExists(editor: Editor): boolean {
  return editor.world.floor(painterStore.get(editor).z) !== undefined;
}

function changeFloors(editor: Editor, label: string, change: FloorEdit): void {
  const { z, severed } = editor.edit(label, (tx) => change(tx, painterStore.get(editor).z));
  showFloor(editor, z);
  if (severed.length === 0) return;
  const pairs = severed.map(
    (stair) => `(${stair.x}, ${stair.y}) between floors ${stair.z} and ${stair.z + 1}`,
  );
  notify(`Removed the stairs that no longer meet:\n${pairs.join('\n')}`, 'warning');
}

function floorCommand(
  id: string,
  label: string,
  icon: Command['icon'],
  change: FloorEdit,
): Command {
  return {
    id: `floors.${id}`,
    label,
    icon,
    scope: 'map',
    menu: MENU,
    enabled: floorExists,
    run: (editor) => changeFloors(editor, label, change),
  };
}

/** The top floor cannot go up, nor the bottom one down: that would only leave a gap. */
function swapCommand(id: string, label: string, side: 1 | -1): Command {
  const isLast = (editor: Editor): boolean =>
    editor.world.floors.at(side > 0 ? -1 : 0)?.z === painterStore.get(editor).z;
  return {
    ...floorCommand(id, label, side > 0 ? ArrowUp : ArrowDown, (tx, z) => moveFloor(tx, z, side)),
    enabled: (editor) => floorExists(editor) && !isLast(editor),
  };
}

function addFloor(tx: Transaction, z: number): FloorChange {
  if (!tx.project.floor(z)) return { z: tx.ensureFloor(z).z, severed: [] };
  return insertFloor(tx, tx.project.floors.at(-1)!.z, 1);
}

function renameFloor(editor: Editor): Promise<void> {
  const { z } = painterStore.get(editor);
  return askForText({
    title: `Name floor ${z}`,
    label: 'Name',
    action: 'Rename',
    initial: editor.world.floor(z)?.name,
    onSubmit: (name) => editor.edit('Rename Floor', (tx) => updateFloor(tx, z, { name })),
  });
}

const commands: readonly Command[] = [
  { ...floorCommand('add', 'Add Floor', Plus, addFloor), enabled: undefined },
  floorCommand('insertAbove', 'Insert Floor Above', undefined, (tx, z) => insertFloor(tx, z, 1)),
  floorCommand('insertBelow', 'Insert Floor Below', undefined, (tx, z) => insertFloor(tx, z, -1)),
  floorCommand('duplicate', 'Duplicate Floor', Copy, duplicateFloor),
  {
    id: 'floors.rename',
    label: 'Rename Floor…',
    icon: Pencil,
    scope: 'map',
    menu: MENU,
    enabled: floorExists,
    run: renameFloor,
  },
  swapCommand('raise', 'Move Floor Up', 1),
  swapCommand('lower', 'Move Floor Down', -1),
  floorCommand('delete', 'Delete Floor', Trash2, deleteFloor),
];

export const floorsFeature: Feature = {
  commands,
  panels: [{ slot: 'toolColumn', name: 'The floor list', Content: FloorsPanel }],
};
