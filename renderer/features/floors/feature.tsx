import type { Project } from '@shared/document/project';
import type { Transaction } from '@shared/document/transaction';
import {
  deleteFloor,
  duplicateFloor,
  insertFloor,
  moveFloor,
  pairsAbove,
  type FloorChange,
} from '@shared/edit/floors';
import { pitLinks, pitsOn } from '@shared/edit/pits';
import { floorLabel } from '@shared/world/floor';
import { ArrowDown, ArrowUp, Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import type { Command } from '../../editor/commands';
import type { Editor } from '../../editor/editor';
import { painterStore, showFloor } from '../../editor/map/state';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';
import { notify } from '../../ui/toasts';
import type { Feature } from '../feature';
import { CarryDialog } from './CarryDialog';
import { FloorsPanel } from './FloorsPanel';

const FloorDialog = onDemand(async () => (await import('./FloorDialog')).FloorDialog);

type FloorEdit = (tx: Transaction, z: number, carry: boolean) => FloorChange;
/** Tells of the stairs or pits that an edit of a floor could carry through, if there are any. */
type Crossing = (world: Project, z: number) => string | undefined;

interface Crossings {
  readonly stairs?: Crossing;
  readonly pits?: Crossing;
}

const MENU = { name: 'Map', section: 60, submenu: 'Floors' } as const;

function floorExists(editor: Editor): boolean {
  return editor.world.floor(painterStore.get(editor).z) !== undefined;
}

function floorName(world: Project, z: number): string {
  return floorLabel(world.floor(z)!);
}

function stairsOnSide(side: 1 | -1): Crossing {
  return (world, z) => {
    const lower = Math.min(z, z + side);
    if (pairsAbove(world, lower).length === 0) return undefined;
    return `Stairs join ${floorName(world, lower)} and ${floorName(world, lower + 1)}. Carried through, they stop at a landing on the new floor, and go on from the cell beside it.`;
  };
}

function pitsOnSide(side: 1 | -1): Crossing {
  return (world, z) => {
    const upper = Math.max(z, z + side);
    if (pitsOn(world, upper).leading.size === 0) return undefined;
    return `Pits drop from ${floorName(world, upper)} to ${floorName(world, upper - 1)}. Carried through, they go on down through the new floor.`;
  };
}

const crossingOver: Crossing = (world, z) =>
  [z - 1, z].every((lower) => pairsAbove(world, lower).length > 0)
    ? `Stairs lead through ${floorName(world, z)}. Carried through, they join ${floorName(world, z - 1)} straight to ${floorName(world, z + 1)}.`
    : undefined;

/** Names the floors whose pits no longer end where they did. */
function tellMovedFalls(world: Project, before: ReadonlyMap<string, string>): void {
  const lines = world.floors
    .filter(({ id, z }) => before.has(id) && before.get(id) !== world.floor(z - 1)?.id)
    .map(({ z }) => {
      const end =
        pitsOn(world, z).leading.size > 0
          ? `drop to ${floorName(world, z - 1)}`
          : 'have no landing';
      return `The pits of ${floorName(world, z)} now ${end}.`;
    });
  if (lines.length > 0) notify(lines.join('\n'), 'warning');
}

async function changeFloors(
  editor: Editor,
  label: string,
  change: FloorEdit,
  crossings: Crossings = {},
): Promise<void> {
  const from = painterStore.get(editor).z;
  const [stairs, pits] = [crossings.stairs, crossings.pits].map((tell) =>
    tell?.(editor.world, from),
  );
  let carry = (stairs ?? pits) ? undefined : false;
  if (carry === undefined)
    await showDialog(
      <CarryDialog
        title={label}
        stairs={stairs}
        pits={pits}
        onChoose={(chosen) => (carry = chosen)}
      />,
    );
  if (carry === undefined) return;
  const links = pitLinks(editor.world);
  const { z, severed } = editor.edit(label, (tx) => change(tx, from, carry === true));
  showFloor(editor, z);
  if (!(carry && pits)) tellMovedFalls(editor.world, links);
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
  crossings: Crossings = {},
): Command {
  return {
    id: `floors.${id}`,
    label,
    icon,
    scope: 'map',
    menu: MENU,
    enabled: floorExists,
    run: (editor) => changeFloors(editor, label, change, crossings),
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

const commands: readonly Command[] = [
  { ...floorCommand('add', 'Add Floor', Plus, addFloor), enabled: undefined },
  floorCommand(
    'insertAbove',
    'Insert Floor Above',
    undefined,
    (tx, z, carry) => insertFloor(tx, z, 1, carry),
    { stairs: stairsOnSide(1), pits: pitsOnSide(1) },
  ),
  floorCommand(
    'insertBelow',
    'Insert Floor Below',
    undefined,
    (tx, z, carry) => insertFloor(tx, z, -1, carry),
    { stairs: stairsOnSide(-1), pits: pitsOnSide(-1) },
  ),
  floorCommand('duplicate', 'Duplicate Floor', Copy, duplicateFloor, { stairs: stairsOnSide(1) }),
  {
    id: 'floors.edit',
    label: 'Floor Properties…',
    icon: Pencil,
    scope: 'map',
    menu: MENU,
    enabled: floorExists,
    run: (editor) => showDialog(<FloorDialog z={painterStore.get(editor).z} />),
  },
  swapCommand('raise', 'Move Floor Up', 1),
  swapCommand('lower', 'Move Floor Down', -1),
  floorCommand('delete', 'Delete Floor', Trash2, deleteFloor, { stairs: crossingOver }),
];

export const floorsFeature: Feature = {
  commands,
  panels: [{ slot: 'toolColumn', name: 'The floor list', Content: FloorsPanel }],
};
