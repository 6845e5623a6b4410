import type { Image } from '@shared/image/image';
import { directionOf, facingOf } from '@shared/math/angle';
import { wrap } from '@shared/math/numbers';
import { FACINGS, type Drawing } from '../drawing';
import { STEEL, tone, WHITE } from '../palette';
import { paint } from '../pixels';

const RADIUS = 19;
const HALF = 18;
/** The game draws a slash this many pixels ahead of the hero. */
const AHEAD = 9;

/** A crescent round the hero, between two angles from his facing, thickest near its leading end. */
function crescent(facing: number, from: number, to: number, thickness: number): Image {
  const aim = directionOf(facing);
  return paint(2 * HALF, 2 * HALF, (x, y) => {
    const [dx, dy] = [x + 0.5 - HALF + aim.x * AHEAD, y + 0.5 - HALF + aim.y * AHEAD];
    const along = (wrap(facing - facingOf(dx, dy) + 180, 360) - 180 - from) / (to - from);
    if (along < 0 || along > 1) return undefined;
    const depth = (RADIUS - Math.hypot(dx, dy)) / (thickness * Math.sin(along ** 1.5 * Math.PI));
    if (!(depth >= 0 && depth <= 1)) return undefined;
    return depth < 0.5 ? WHITE : depth < 0.8 ? tone(STEEL, 2) : `${tone(STEEL, 1)}aa`;
  });
}

export const SLASHES = FACINGS.map(({ name, facing }): Drawing => ({
  name: `slash_${name}`,
  type: 'slash',
  tags: { facing },
  frames: [
    crescent(facing, -65, 20, 5),
    crescent(facing, -65, 60, 7),
    crescent(facing, -20, 68, 3),
  ],
  pivot: { x: HALF, y: HALF + 4 },
  duration: 56,
}));
