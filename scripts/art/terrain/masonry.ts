import { INK, PLASTER, STONE, tone, type Color } from '../palette';
import { grid, noise } from '../pixels';
import { FACE_TOP, rimDistance, type WallPixel, type WallStyle } from './wallSet';

function brickStep({ x, y, variant }: WallPixel): number {
  const [course, row] = [Math.floor((y - FACE_TOP) / 3), (y - FACE_TOP) % 3];
  const along = x + (course % 2 ? 6 : 2);
  if (row === 0 || along % 8 === 0) return 1;
  // Only whole bricks vary, so that every variant meets every other.
  const worn = along >> 3 === 1 && noise(variant, course, 3) < 0.45;
  if (course === 2) return row === 1 ? 2 : 1;
  return (row === 1 ? 3 : 2) + (worn && row === 2 ? 1 : 0);
}

/** A lit coping runs round a sunken core. */
function copingStep(pixel: WallPixel): number {
  const { x, y, onTop } = pixel;
  const rim = rimDistance(pixel, 6);
  if (rim === 6) return (x + (y & 4)) % 8 === 0 || y % 4 === 3 ? 2 : 3;
  if (rim === 5) return 2;
  const level = !onTop(0, -4) || !onTop(0, 4);
  const upright = !onTop(-4, 0) || !onTop(4, 0);
  if (level !== upright && (level ? x === 10 : y % 8 === 3)) return 3;
  if (!onTop(0, 1)) return 6;
  return !onTop(0, -2) || !onTop(-2, 0) || !onTop(0, 2) ? 5 : 4;
}

function edgeOf({ onWall }: WallPixel): Color | undefined {
  return onWall(-1, 0) && onWall(1, 0) && onWall(0, -1) && onWall(-1, -1) && onWall(1, -1)
    ? undefined
    : INK;
}

function cryptShade(pixel: WallPixel): Color {
  const { onTop, onWall } = pixel;
  if (!onTop(0, 0)) {
    const framed = onWall(0, 1) || onTop(-1, 0) || onTop(1, 0);
    return edgeOf(pixel) ?? tone(STONE, framed ? brickStep(pixel) : 0);
  }
  const side = !onTop(-1, 0) || !onTop(1, 0);
  return edgeOf(pixel) ?? (side ? INK : tone(STONE, copingStep(pixel)));
}

function plainShade(pixel: WallPixel): Color {
  const { y, onTop } = pixel;
  if (!onTop(0, 0)) return edgeOf(pixel) ?? tone(PLASTER, y === 15 ? 0 : brickStep(pixel));
  if (!onTop(-1, 0) || !onTop(1, 0)) return INK;
  return edgeOf(pixel) ?? tone(PLASTER, !onTop(0, 1) ? 6 : rimDistance(pixel, 3) < 3 ? 5 : 4);
}

const CRACK = grid('..3. .3.. .23. ..2. ..1. .1.. .01. ..0. ..01', STONE);
const LOST_BRICK = grid('0000000 0001101', STONE);
const DAMP = grid('.hH.hh. hihhiih .i.ih.i ...i...');
const CHIP = grid('33. 233 .3.', STONE);

export const CRYPT_WALL: WallStyle = {
  name: 'crypt_wall',
  tags: { theme: 'crypt' },
  shade: cryptShade,
  across: [[], [], [], [[CRACK, 3, 3]], [[LOST_BRICK, 3, 11]], [[DAMP, 6, 10]]],
  along: [[], [[CHIP, 1, 6]], [[grid('.44 422 .2.', STONE), 6, 8]]],
};

export const PLAIN_WALL: WallStyle = {
  name: 'wall',
  tags: {},
  shade: plainShade,
  across: [],
  along: [],
};
