// The one sheet that docs/tutorial.md makes a game of.
import type { Image } from '@shared/image/image';
import { FIRE, INK, SAND, tone, VIOLET, WATER, type Color } from './palette';
import { compose, grid, mirror, outline, tile, TILE, type Placed } from './pixels';
import { paving } from './terrain/floors';
import { maskName, MASKS, wallSet, type WallPixel } from './terrain/wallSet';

const FOX = {
  down: `
    .1........1. .1e1....1e1. .1e111111e1. .1111111111. 111k1111k111 w11k1111k11w .wwwwkkwwww.
    ...wwwwww... ..0RRRRRR0.. ..l11ww11l.. ...11ww11...`,
  right: `
    .....1..1..... ....1e11e1.... ....111111.... ....1111111... ....1111k11... ....w111k1111k
    ww...wwwwwwww. w11...wwww.... .111.RRRRR.... .01111l1ww.... ..00.1111w....`,
  up: `
    .1........1. .101....101. .1011111101. .1111111111. 111111111111 w1111111111w .0111111110.
    ...000000... ..0RRwwRR0.. ..l1wwww1l.. ...101101...`,
};

/** A step, standing, and the other step. */
function foxWalk(view: keyof typeof FOX): Image[] {
  const [body, foot] = [grid(FOX[view], FIRE), grid('00 ll', FIRE)];
  return [-1, 0, 1].map((stride) => {
    const feet = [-1, 1].map((side): Placed => {
      const [swing, lift] = view === 'right' ? [stride, 0] : [0, Number(side === stride)];
      return [foot, 7 + side * (2 + swing), 13 - lift];
    });
    return outline(tile(...feet, [body, (TILE - body.width) >> 1, 1 + Number(stride === 0)]));
  });
}

const JELLY = [
  `...2332... .22333322. .23w33322. 2233332221 22wk22wk21 22kk22kk21 2222222221 1222kk2211
   1122222111 .11111111.`,
  `...223322... .2233w33322. 222333322221 222wk22wk221 222kk22kk221 12222kk22211 112222222111
   .1111111111.`,
].map((text) => {
  const body = grid(text, VIOLET);
  return outline(tile([body, (TILE - body.width) >> 1, 15 - body.height]));
});

/** Each edge keeps to its own half of a tile, so that the other pieces can be built from quarters. */
function sandstone({ x, y, onWall }: WallPixel): Color {
  const within = (reach: number, below: number): boolean =>
    [-reach, 0, reach].every((dx) => [-reach, 0, below].every((dy) => onWall(dx, dy)));
  if (!within(1, 1)) return INK;
  if (!onWall(0, 6)) return tone(SAND, y === 12 || (x + (y > 12 ? 4 : 0)) % 8 === 3 ? 0 : 1);
  if (!within(2, 7)) return tone(SAND, 4);
  return tone(SAND, y % 4 === 3 || (x + (y & 4)) % 8 === 5 ? 2 : 3);
}

const WALLS = wallSet({ name: 'wall', tags: {}, shade: sandstone, across: [], along: [] });

function walls(names: string): Image[] {
  return names.split(' ').map((open) => {
    const sides = (name: string): string => name.split('_').sort().join();
    return WALLS[MASKS.findIndex((mask) => sides(maskName(mask)) === sides(open))]!.frames[0]!;
  });
}

const TEAL = [INK, ...WATER];
const FLOORS = [
  [paving(TEAL, 1, [0, 0, 16, 16]), paving(TEAL, 2, [0, 0, 16, 8], [0, 8, 16, 8])],
  [paving(TEAL, 3, [0, 0, 8, 16], [8, 0, 8, 16]), paving(TEAL, 4, [0, 0, 16, 16])],
];

function block(column: number, row: number, rows: Image[][]): Placed[] {
  return rows.flatMap((cells, y) =>
    cells.map((cell, x): Placed => [cell, (column + x) * TILE, (row + y) * TILE]),
  );
}

export function drawTutorialSheet(): Image {
  const fox = [foxWalk('down'), foxWalk('right').map(mirror), foxWalk('right'), foxWalk('up')];
  return compose(
    12 * TILE,
    4 * TILE,
    ...block(0, 0, fox),
    ...block(4, 0, ['n_w n n_e se sw', 'w solid e ne nw', 's_w s s_e'].map(walls)),
    ...block(10, 0, FLOORS),
    ...block(10, 3, [JELLY]),
  );
}
