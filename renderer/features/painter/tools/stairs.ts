import { createLucideIcon } from 'lucide-react';
import { clipOf, type Clip } from '@shared/edit/clip';
import { filled, rectRegion } from '@shared/edit/region';
import { footprint } from '@shared/edit/shapes';
import { placeStairs, removeStairs, stairRefusal, type Stair } from '@shared/edit/stairs';
import { samePoint } from '@shared/math/geometry';
import { TERRAIN } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { isStairs, Terrain } from '@shared/world/terrain';
import type { Editor } from '../../../editor/editor';
import { COLORS } from '../../../editor/map/colors';
import type { Pen } from '../../../editor/map/pen';
import {
  lastResult,
  type Drag,
  type Pointer,
  type Refusal,
  type Tool,
} from '../../../editor/map/tool';
import { choiceOption } from '../../../editor/map/toolOptions';
import { ORIGIN } from './ink';
import { drawLandingInset } from './landingInset';

const StairsIcon = createLucideIcon('stairs', [
  ['path', { d: 'M3 21v-6h6V9h6V3h6v18z', key: 'steps' }],
]);

export const stairDirection = choiceOption('Stair direction', [
  { value: 'up', label: 'Stairs up' },
  { value: 'down', label: 'Stairs down' },
]);

function stairUnder(editor: Editor, { cell: { x, y }, z }: Pointer): Stair | undefined {
  const terrain = terrainAt(editor.world, x, y, z);
  return isStairs(terrain) ? { x, y, z, terrain } : undefined;
}

function newStair(editor: Editor, { cell, z, shift }: Pointer): Stair {
  const goesUp = (stairDirection.get(editor) === 'up') !== shift;
  return { ...cell, z, terrain: goesUp ? Terrain.StairsUp : Terrain.StairsDown };
}

const lastArt = lastResult<Clip>();

function previewStair(editor: Editor, pen: Pen, stair: Stair): Refusal {
  const refusal = stairRefusal(editor.world, stair);
  const art = lastArt(editor, [stair.terrain], () => {
    const region = rectRegion(footprint(ORIGIN, 1));
    return clipOf(region, { terrain: filled(region, TERRAIN, stair.terrain) });
  });
  pen.clip(art, refusal ? COLORS.refusal : COLORS.cursor, stair);
  drawLandingInset(editor, pen, stair, refusal !== undefined);
  return refusal;
}

/** Carries a new stair, or one from the map with its partner, to where the button is released. */
function startCarrying(editor: Editor, start: Pointer, taken: Stair | undefined): Drag {
  let stair = taken ?? newStair(editor, start);
  return {
    move: ({ cell }) => void (stair = { ...stair, ...cell }),
    release() {
      const moves = taken && !samePoint(taken, stair);
      editor.edit(moves ? 'Move stairs' : 'Place stairs', (tx) => {
        if (moves) removeStairs(tx, taken);
        placeStairs(tx, stair);
      });
    },
    preview: (pen) => previewStair(editor, pen, stair),
    hint: () => 'Release to put both ends here. Esc cancels.',
  };
}

export const stairsTool: Tool = {
  id: 'stairs',
  label: 'Stairs',
  icon: StairsIcon,
  shortcut: 'T',
  place: 90,
  options: [stairDirection],
  hint: (editor) =>
    `Click for stairs ${stairDirection.get(editor)}, Shift+click for the other way. Drag a stair to move it; Ctrl+click removes it.`,
  press(editor, pointer) {
    const held = stairUnder(editor, pointer);
    if (!pointer.mod) return startCarrying(editor, pointer, held);
    if (held) editor.edit('Remove Stairs', (tx) => removeStairs(tx, held));
    return undefined;
  },
  preview(editor, pen, pointer) {
    const held = stairUnder(editor, pointer);
    if (!pointer.mod) return previewStair(editor, pen, held ?? newStair(editor, pointer));
    return pen.box(footprint(pointer.cell, 1), held ? COLORS.refusal : COLORS.cursor);
  },
  cursor: (editor, pointer) => (stairUnder(editor, pointer) && !pointer.mod ? 'move' : undefined),
};
