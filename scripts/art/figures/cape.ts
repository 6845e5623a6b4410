import type { Image } from '@shared/image/image';
import { FACINGS, turnaround, type Drawing, type View } from '../drawing';
import { DYES, type Ramp } from '../palette';
import { grid, outline, shear } from '../pixels';
import { centred, figure, PIVOT, STEP_DURATION, STRIDES } from './frame';
import { torsoShape } from './torso';

const SHOULDERS = 13;

/** The cape is drawn over the torso, so the front views hold only what shows round it. */
const CLOTH: Record<View, string> = {
  down: `
    ..2322112232..
    .1221.yG.1221.
    .11........11.
    ..............
    ..............
    .101......101.
    .210......012.`,
  down_right: `
    ..123322112...
    .122221.yG1...
    .1211.........
    .21...........
    121...........
    12100.........
    2210..........`,
  right: `
    ...1233221....
    ...23221.G....
    ..12221.......
    ..23210.......
    .12211........
    .23210........
    122110........`,
  up_right: `
    ..12333321....
    ..23322221....
    .123222321....
    .232123221....
    .232123211....
    1221223210....
    1221122110....`,
  up: `
    ...23333332...
    ..1232222321..
    ..1232222321..
    ..2321232221..
    ..2321232121..
    .123212321221.
    .122112211211.`,
};

/** Rows near the hem trail behind the hero, and a wave runs down them. */
function billow(view: View, step: number, y: number): number {
  const hang = Math.max(0, y - SHOULDERS - 1) / 5;
  const wave = Math.sin((step * Math.PI) / 2 - y * 0.6);
  if (view === 'down') return y > 18 ? STRIDES[step]! : 0;
  return view === 'up' ? hang * wave * 1.3 : -hang * (1.1 + wave * 0.9);
}

function capeFrames(view: View, dye: Ramp, state: string): Image[] {
  const cloth = figure(centred(grid(CLOTH[view], dye), SHOULDERS));
  if (state === 'idle') return [outline(cloth, torsoShape(view, 0))];
  return STRIDES.map((stride, step) =>
    outline(
      shear(cloth, (y) => billow(view, step, y)),
      torsoShape(view, stride),
    ),
  );
}

export const CAPES: Drawing[][] = Object.entries(DYES).flatMap(([color, dye]) =>
  ['idle', 'walk'].map((state) => {
    const base = { type: 'cape', tags: { state, color }, pivot: PIVOT, duration: STEP_DURATION };
    return turnaround(FACINGS, { ...base, name: `cape_${color}_${state}` }, (view) =>
      capeFrames(view, dye, state),
    );
  }),
);
