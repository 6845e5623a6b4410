import type { Image } from '@shared/image/image';
import type { Point } from '@shared/math/geometry';
import { FACINGS, turnaround, type Drawing, type Facing, type View } from '../drawing';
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

/** The same, less the sword and the hand that holds it. */
function unarmedShape(view: View, stride: number): Image {
  const freeHand = arms(view, stride).slice(1);
  return figure(...legs(view, stride, WOOD), centred(grid(TRUNK[view]), 13), ...freeHand);
}

/** The middle of the fist round the sword, which is drawn in the sword's last two rows. */
export function swordHand({ name, view }: Facing, stride: number): Point {
  const [sword, left, top] = arms(view, stride)[0]!;
  const x = left + 2;
  return { x: name === view ? x : 2 * PIVOT.x - x, y: top + sword.height - 1 };
}

function torsos(state: string, strides: readonly number[], shape = torsoShape): Drawing[] {
  const base = { type: 'torso', tags: { state }, pivot: PIVOT, duration: STEP_DURATION };
  return turnaround(FACINGS, { ...base, name: `torso_${state}` }, (view) =>
    strides.map((stride) => outline(shape(view, stride))),
  );
}

export const TORSOS = [torsos('idle', [0]), torsos('walk', STRIDES)];
export const UNARMED_TORSOS = [
  torsos('idle', [0], unarmedShape),
  torsos('walk', STRIDES, unarmedShape),
];
