import { Route, SquareSquare } from 'lucide-react';
import { nameBuiltRoom } from '@shared/edit/areas';
import type { Clip } from '@shared/edit/clip';
import { pasteClip } from '@shared/edit/paste';
import { corridorClip, roomClip } from '@shared/edit/rooms';
import { footprint, squareEnd } from '@shared/edit/shapes';
import { samePoint, spanning, type Point } from '@shared/math/geometry';
import { TERRAIN } from '@shared/world/floor';
import { terrainTable } from '@shared/world/terrain';
import type { Editor } from '../../../editor/editor';
import { captionUnder, editCaption } from '../../../editor/map/captions';
import { COLORS } from '../../../editor/map/colors';
import type { Drag, Pointer, Tool } from '../../../editor/map/tool';
import { amountOption, switchOption } from '../../../editor/map/toolOptions';
import { startSpan } from './span';

const mergeRooms = switchOption('Merge with other rooms', true);

const width = amountOption('Width', 1, 9);

export const corridorTool: Tool = {
  id: 'corridor',
  label: 'Corridor',
  icon: Route,
  shortcut: 'C',
  place: 80,
  options: [width],
  hint: () => 'Drag from one room to another to dig a walled corridor.',
  press: (editor, start) =>
    startSpan(editor, start, {
      label: 'Dig corridor',
      hint: 'Shift bends it the other way.',
      clip: (from, to, { shift }) =>
        corridorClip(editor.world.grid(start.z, TERRAIN), from, to, width.get(editor), !shift),
    }),
  preview: (editor, pen, { cell }) => pen.box(footprint(cell, width.get(editor)), COLORS.cursor),
};

/** Leaves room for a floor cell between the walls. */
function atLeastTwoFrom(from: number, to: number): number {
  return to < from ? Math.min(to, from - 2) : Math.max(to, from + 2);
}

function startRoom(editor: Editor, start: Pointer): Drag {
  const clip = (from: Point, to: Point): Clip =>
    roomClip(
      terrainTable(editor.world.settings),
      editor.world.grid(start.z, TERRAIN),
      spanning(from, to),
      mergeRooms.get(editor),
    );
  const span = startSpan(editor, start, {
    label: 'Build room',
    hint: 'Shift makes the room square.',
    end(from, { cell, shift }) {
      const to = shift ? squareEnd(from, cell) : cell;
      return { x: atLeastTwoFrom(from.x, to.x), y: atLeastTwoFrom(from.y, to.y) };
    },
    clip,
    apply(tx, from, to) {
      pasteClip(tx, start.z, clip(from, to));
      nameBuiltRoom(tx, start.z, spanning(from, to));
    },
  });
  // A name lies on a corner, where the next room may well begin: only a click renames.
  let named = captionUnder(editor, start);
  return {
    ...span,
    move(pointer) {
      if (!samePoint(pointer.cell, start.cell)) named = undefined;
      span.move(pointer);
    },
    release: () => (named ? editCaption(editor, named) : span.release()),
    preview: (pen) => (named ? undefined : span.preview?.(pen)),
  };
}

export const roomTool: Tool = {
  id: 'room',
  label: 'Room',
  icon: SquareSquare,
  shortcut: 'M',
  place: 70,
  options: [mergeRooms],
  hint: () =>
    'Drag from corner to corner: floor inside, walls round it. Click a room’s name to change it.',
  press: startRoom,
  cursor: (editor, pointer) => (captionUnder(editor, pointer) ? 'text' : undefined),
  preview: (editor, pen, { cell }) => pen.box(footprint(cell, 1), COLORS.cursor),
};
