import type { Image } from '@shared/image/image';
import type { Drawing } from '../drawing';
import { DYES, STONE, tone } from '../palette';
import { compose, ellipse, grid, inked, times, type Placed } from '../pixels';

/** An arch with daylight and a green hill beyond it. */
const ARCH = `
  .......5665.......
  ....556GyyG655....
  ..55654gGGg45655..
  .5654222222224565.
  .5542tttttttt2455.
  4542tttTTTTttt2454
  332ttTTTTTTTTtt233
  552tTTTTwwTTTTt254
  442TTTTwwwwTTTT243
  332TTTwwwwwwTTT232
  552TTTwwwwwwTTT254
  442JJTwwwwwwwTT243
  332jJJJwwwwwJJJ232
  552jjjJJyyJJJjj254
  442HjjjjyyyjjjH243
  332HHjjyyyyjjHH232
  5526666ww666666254
  442444444444444243
  222566666666665221
  ..34444444444443..`;

const MOTES = [
  [6, 0],
  [13, 5],
  [17, 9],
] as const;

function exitFrame(step: number): Image {
  const light = ellipse(
    24,
    12,
    (u, v) => tone(DYES.gold, 3) + (Math.hypot(u, v) < 0.7 ? '44' : '22'),
  );
  const motes = MOTES.map(([x, phase]): Placed => [grid('y'), x, 25 - ((phase + step * 3) % 12)]);
  return compose(24, 28, [light, 0, 16], [inked(grid(ARCH, STONE)), 2, 0], ...motes);
}

export const EXIT: Drawing = {
  name: 'exit',
  type: 'exit',
  frames: times(4, exitFrame),
  pivot: { x: 12, y: 19 },
  duration: 200,
};
