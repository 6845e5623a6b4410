import { Transaction } from '@shared/document/transaction';
import { placeChest, placeKeyAndDoor, placeWarp, type Spot } from '@shared/edit/recipes';
import { doorwaysOf, roomInside, shutRoom } from '@shared/edit/shutRoom';
import { InputError } from '@shared/errors';
import type { Rect } from '@shared/math/geometry';
import { plural } from '@shared/words';
import type { Behaviour, Entity } from '@shared/world/entity';
import { ArrowLeftRight, Gift, KeyRound, Swords } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { COLORS } from '../../editor/map/colors';
import { paintEntities } from '../../editor/map/entityArt';
import { startMarquee } from '../../editor/map/marquee';
import type { Pen } from '../../editor/map/pen';
import { selectEntities } from '../../editor/map/selection';
import { chooseTool } from '../../editor/map/state';
import { lastResult, type Pointer, type Tool } from '../../editor/map/tool';
import { editorStore } from '../../editor/store';
import { showDialog } from '../../ui/dialogs';
import { onDemand } from '../../ui/onDemand';
import { notify } from '../../ui/toasts';
import { facingFor } from './placeTools';

const ItemPicker = onDemand(async () => (await import('./ItemPicker')).ItemPicker);

const firstStore = editorStore<{ readonly first?: Spot }>({});

function spotOf(editor: Editor, kind: Behaviour, pointer: Pointer): Spot {
  return {
    ...pointer.cell,
    z: pointer.z,
    map: editor.world.map.id,
    facing: facingFor(editor, kind, pointer),
  };
}

function drawGhost(editor: Editor, pen: Pen, kind: Behaviour, { x, y, z, facing = 0 }: Spot): void {
  pen.context.globalAlpha = 0.7;
  paintEntities(pen.context, pen.frame, editor, [
    { id: '', kind, x: x + 0.5, y: y + 0.5, z, facing, fields: {} },
  ]);
  pen.context.globalAlpha = 1;
  pen.box({ x, y, width: 1, height: 1 }, COLORS.cursor);
}

function putDown(editor: Editor): boolean {
  if (firstStore.get(editor).first) firstStore.set(editor, { first: undefined });
  else chooseTool(editor, 'selectEntities');
  return true;
}

type End = readonly [kind: Behaviour, hint: string];

/** Two clicks, on any floors or maps, make one undo step. */
function pairTool(
  tool: Pick<Tool, 'id' | 'label' | 'icon'>,
  ends: readonly [End, End],
  place: (tx: Transaction, first: Spot, second: Spot) => Entity,
): Tool {
  const next = (editor: Editor): End => ends[firstStore.get(editor).first ? 1 : 0];
  return {
    ...tool,
    options: [],
    hint: (editor) => next(editor)[1],
    press(editor, pointer) {
      const { first } = firstStore.get(editor);
      const spot = spotOf(editor, next(editor)[0], pointer);
      if (first)
        selectEntities(editor, [
          editor.edit(`Place ${tool.label}`, (tx) => place(tx, first, spot)).id,
        ]);
      firstStore.set(editor, { first: first ? undefined : spot });
      return undefined;
    },
    preview(editor, pen, pointer) {
      const { first } = firstStore.get(editor);
      const [kind] = next(editor);
      if (first?.map === editor.world.map.id && first.z === pointer.z)
        drawGhost(editor, pen, ends[0][0], first);
      drawGhost(editor, pen, kind, spotOf(editor, kind, pointer));
    },
    escape: putDown,
    leave: (editor) => firstStore.set(editor, { first: undefined }),
  };
}

const smallKeyTool = pairTool(
  { id: 'smallKey', label: 'Small Key and Door', icon: KeyRound },
  [
    ['item', 'Click where the small key lies.'],
    ['door', 'Click the doorway to lock, on any floor. Esc cancels.'],
  ],
  placeKeyAndDoor,
);

const warpTool = pairTool(
  { id: 'warp', label: 'Two-Way Warp', icon: ArrowLeftRight },
  [
    ['portal', 'Click one end of the warp.'],
    ['portal', 'Click the other end, on any floor or map. Esc cancels.'],
  ],
  placeWarp,
);

const chestTool: Tool = {
  id: 'chest',
  label: 'Chest with an Item',
  icon: Gift,
  options: [],
  hint: () => 'Click where the chest stands, and choose what it holds.',
  press(editor, pointer) {
    const spot = spotOf(editor, 'chest', pointer);
    const place = (item: string): void =>
      selectEntities(editor, [editor.edit('Place Chest', (tx) => placeChest(tx, spot, item)).id]);
    return void showDialog(<ItemPicker onPick={place} />);
  },
  preview: (editor, pen, pointer) =>
    drawGhost(editor, pen, 'chest', spotOf(editor, 'chest', pointer)),
  escape: putDown,
};

const NO_ROOM = 'No room is found here. Drag over its inside.';
const lastInside = lastResult<Rect | undefined>();

function insideAt(editor: Editor, { cell: { x, y }, z }: Pointer): Rect | undefined {
  return lastInside(editor, [editor.changes, x, y, z], () => roomInside(editor.world, { x, y, z }));
}

const shutRoomTool: Tool = {
  id: 'shutRoom',
  label: 'Room That Shuts Until Cleared',
  icon: Swords,
  options: [],
  hint: () =>
    'Click a room with monsters, or drag over its inside. Click it again after changing them.',
  press: (editor, pointer) =>
    startMarquee(pointer, COLORS.wire, 'Release to shut the room. Esc cancels.', (box) => {
      const inside = box.width * box.height > 1 ? box : insideAt(editor, pointer);
      if (!inside) throw new InputError(NO_ROOM);
      const { monsters, gates } = editor.edit('Shut Room', (tx) => shutRoom(tx, pointer.z, inside));
      notify(
        `This room now shuts ${plural(gates, 'gate')} until the hero beats ${plural(monsters, 'monster')}.`,
        'success',
      );
    }),
  preview(editor, pen, pointer) {
    const inside = insideAt(editor, pointer);
    if (!inside) return NO_ROOM;
    pen.fill([inside], COLORS.wire, 0.12);
    pen.box(inside, COLORS.wire);
    for (const doorway of doorwaysOf(editor.world, pointer.z, inside))
      drawGhost(editor, pen, 'gate', { ...doorway, z: pointer.z, map: editor.world.map.id });
    return undefined;
  },
  escape: putDown,
};

export const RECIPE_TOOLS: readonly Tool[] = [smallKeyTool, chestTool, warpTool, shutRoomTool];
