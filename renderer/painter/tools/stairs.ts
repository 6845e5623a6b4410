import { createLucideIcon } from 'lucide-react';
import { clipOf, type Clip } from '@shared/edit/clip';
import { filled, rectRegion } from '@shared/edit/region';
import { footprint } from '@shared/edit/shapes';
import { placeStairs, removeStairs, stairRefusal, type Stair } from '@shared/edit/stairs';
import { TERRAIN } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { isStairs, Terrain } from '@shared/world/terrain';
import { currentProject, edit } from '../../document/store';
import { usePainter } from '../state';
import { COLORS } from '../view/colors';
import type { Pen } from '../view/pen';
import { ORIGIN } from './ink';
import { drawLandingInset } from './landingInset';
import { lastResult, samePoint, type Drag, type Pointer, type Refusal, type Tool } from './tool';

const StairsIcon = createLucideIcon('stairs', [
  ['path', { d: 'M3 21v-6h6V9h6V3h6v18z', key: 'steps' }],
]);

function stairUnder({ cell: { x, y }, z }: Pointer): Stair | undefined {
  const terrain = terrainAt(currentProject(), x, y, z);
  return isStairs(terrain) ? { x, y, z, terrain } : undefined;
}

function newStair({ cell, z, shift }: Pointer): Stair {
  const goesUp = (usePainter.getState().options.stairs === 'up') !== shift;
  return { ...cell, z, terrain: goesUp ? Terrain.StairsUp : Terrain.StairsDown };
}

const lastArt = lastResult<Clip>();

function previewStair(pen: Pen, stair: Stair): Refusal {
  const refusal = stairRefusal(currentProject(), stair);
  const art = lastArt([stair.terrain], () => {
    const region = rectRegion(footprint(ORIGIN, 1));
    return clipOf(region, { terrain: filled(region, TERRAIN, stair.terrain) });
  });
  pen.clip(art, refusal ? COLORS.refusal : COLORS.cursor, stair);
  drawLandingInset(pen, stair, refusal !== undefined);
  return refusal;
}

/** Carries a new stair, or one from the map with its partner, to where the button is released. */
function startCarrying(start: Pointer, taken: Stair | undefined): Drag {
  let stair = taken ?? newStair(start);
  return {
    move: ({ cell }) => void (stair = { ...stair, ...cell }),
    release() {
      const moves = taken && !samePoint(taken, stair);
      edit(moves ? 'Move stairs' : 'Place stairs', (tx) => {
        if (moves) removeStairs(tx, taken);
        placeStairs(tx, stair);
      });
    },
    preview: (pen) => previewStair(pen, stair),
    hint: () => 'Release to put both ends here. Esc cancels.',
  };
}

export const stairsTool: Tool = {
  id: 'stairs',
  label: 'Stairs',
  icon: StairsIcon,
  shortcut: 'T',
  controls: ['stairs'],
  hint: () =>
    `Click for stairs ${usePainter.getState().options.stairs}, Shift+click for the other way. Drag a stair to move it; Ctrl+click removes it.`,
  press(pointer) {
    const held = stairUnder(pointer);
    if (!pointer.mod) return startCarrying(pointer, held);
    if (held) edit('Remove stairs', (tx) => removeStairs(tx, held));
    return undefined;
  },
  preview(pen, pointer) {
    const held = stairUnder(pointer);
    if (!pointer.mod) return previewStair(pen, held ?? newStair(pointer));
    return pen.box(footprint(pointer.cell, 1), held ? COLORS.refusal : COLORS.cursor);
  },
  cursor: (pointer) => (stairUnder(pointer) && !pointer.mod ? 'move' : undefined),
};
