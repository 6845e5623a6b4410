import { INK, ROCK, tone, type Color } from '../palette';
import { grid, rowsOf } from '../pixels';
import { FACE_TOP, type WallPixel, type WallStyle } from './wallSet';

/** Steps of the rock ramp. Both textures repeat without a seam. */
const TOP = rowsOf(`
  4444443444444444
  4444443455554444
  4444434555444444
  4444434444444444
  3444344444444443
  4333554444444435
  5554355444444345
  5544433444433444
  4444444333355444
  4444444435555544
  4444444434444444
  4444444434444444
  4444444344444444
  3344443544444433
  5533335554443355
  5444443444444444`);
const FACE = rowsOf(`
  2211222221122221
  3321333332123332
  3321233322133332
  3221233222133322
  2222122221223222
  2233212212122221
  1233221233212211
  1122211122211111
  0011100011100010
`);
/** How many pixels the edge is bitten back, along a side. */
const BITE = [...'0011100001221100'].map(Number);
/** How far the top's lip is drawn back from the front. */
const LIP = [...'0012100001110000'].map(Number);

function rockShade({ x, y, onTop, onWall }: WallPixel): Color | undefined {
  const [bx, by] = [BITE[(y + 5) % 16]!, BITE[x]!];
  const within = (inside: WallPixel['onTop'], margin: number): boolean =>
    inside(-bx - margin, 0) && inside(BITE[(y + 14) % 16]! + margin, 0) && inside(0, -by - margin);
  const corner = [-1, 1].some((side) => !onWall(side * 3, 0) && !onWall(0, -3));
  if (!within(onWall, 1) || (corner && !within(onWall, 2))) return INK;
  const face = (row: number): Color => tone(ROCK, Number(FACE[Math.max(0, row)]![x]));
  if (!onTop(0, 0) || !onTop(0, LIP[x]!)) return face(y - FACE_TOP);
  if (!within(onTop, 1)) return tone(ROCK, 1);
  if (!onTop(0, LIP[x]! + 1)) return tone(ROCK, LIP[x] ? 4 : 6);
  if (!onTop(0, -by - 2)) return tone(ROCK, 5);
  return tone(ROCK, within(onTop, 2) ? Number(TOP[y]![x]) : 3);
}

const HANGING_MOSS = grid(`
  ....HH..H...
  .HHHjjHHHHh.
  HjjHHHHjjHHH
  hHHhhHHHHhhh
  .hhi.hhHhi.h
  ..h...ihi...
  ..h....h....
  ..i.........`);
const MOSS_PATCH = grid('...HH.... .HHjjH.H. HHHHHHHHh .hhHHhh.. ...hh..h.');
const KNOB = grid('.55.. 5443. 43321 .111.', ROCK);

export const CAVE_WALL: WallStyle = {
  name: 'cave_wall',
  tags: { theme: 'cave' },
  shade: rockShade,
  across: [[], [[HANGING_MOSS, 2, 4]], [[MOSS_PATCH, 5, 3]], [[KNOB, 5, 10]]],
  along: [[], [[MOSS_PATCH, 3, 4]], [[KNOB, 6, 8]]],
};
