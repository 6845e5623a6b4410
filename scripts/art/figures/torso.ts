import type { Image } from '@shared/image/image';
import { FACINGS, turnaround, type Drawing, type View } from '../drawing';
import { WOOD } from '../palette';
import { grid, outline, type Placed } from '../pixels';
import { centred, figure, legs, PIVOT, STEP_DURATION, STRIDES } from './frame';

const TRUNK: Record<View, string> = {
  down: 'bbbbbbbb bbcddcbb bacddcab .abccba. .mmyGmm. .bcbbcb.',
  down_right: 'bbbbbbbb bbbcddcb babcddca .abbccb. .lmmyGm. .abcbbc.',
  right: '.abbbbb. .abbcdc. .abccdc. .aabbcb. .llmmmG. .abbbcb.',
  up_right: 'bbbbbbbb abccccbb abccccab .abbbba. .lmmmmm. .abbbcb.',
  up: 'bbbbbbbb bbccccbb baccccab .abbbba. .lmmmml. .bcbbcb.',
};

const HAND = grid('SS ss');
const UPRIGHT_SWORD = grid('.w. .d. .d. .d. .c. .c. gyg .SS .ss');
const LEVEL_SWORD = grid('.......w ......dc .....dc. ..g.dc.. ...yc... .SS.g... .ss.....');

/** The sword and the free hand, which swing against each other. */
function arms(view: View, stride: number): Placed[] {
  if (view === 'right') return [[LEVEL_SWORD, 13 + stride, 11]];
  if (view === 'down' || view === 'up') {
    const sword: Placed = [UPRIGHT_SWORD, view === 'down' ? 4 : 17, 9 + Math.max(0, stride)];
    return view === 'up' ? [sword] : [sword, [HAND, 16, 16 - Math.max(0, stride)]];
  }
  return [
    [LEVEL_SWORD, 14, (view === 'up_right' ? 10 : 11) + Math.max(0, stride)],
    [HAND, 7 + Math.max(0, stride), 16],
  ];
}

/** The torso with no outline. */
export function torsoShape(view: View, stride: number): Image {
  return figure(...legs(view, stride, WOOD), centred(grid(TRUNK[view]), 13), ...arms(view, stride));
}

function torsos(state: string, strides: readonly number[]): Drawing[] {
  const base = { type: 'torso', tags: { state }, pivot: PIVOT, duration: STEP_DURATION };
  return turnaround(FACINGS, { ...base, name: `torso_${state}` }, (view) =>
    strides.map((stride) => outline(torsoShape(view, stride))),
  );
}

export const TORSOS = [torsos('idle', [0]), torsos('walk', STRIDES)];
