import type { Image } from '@shared/image/image';
import type { Drawing } from '../drawing';
import { LEAF, SHADE, tone } from '../palette';
import { ballLight, compose, ellipse, grid, noise, outline, paint, type Placed } from '../pixels';

const [WIDTH, HEIGHT] = [32, 42];
const TRUNK = grid(`${'..mnnml.. '.repeat(5)} ..mnmml.. .mnnmmll. mnm.ml.ll`);

type Clump = readonly [x: number, y: number, width: number, height: number];

/** Balls of leaves, from the back to the front. Those that are higher catch more light. */
function foliage(width: number, height: number, clumps: readonly Clump[]): Image {
  const balls = clumps.map(([x, y, across, down], seed): Placed => {
    const ball = ellipse(across, down, (u, v) => {
      const leaf = noise(seed, Math.floor((u * across) / 4), Math.floor((v * down) / 4));
      if (Math.hypot(u, v) > 0.88 && leaf < 0.25) return undefined;
      return tone(LEAF, 0.7 + ballLight(u, v) * 3.3 + (leaf - 0.5) * 0.9 - y / height);
    });
    return [ball, x, y];
  });
  return compose(width, height, ...balls);
}

function planted(crown: Image): Image {
  const tree = outline(compose(WIDTH, HEIGHT, [TRUNK, 12, 31], crown));
  return compose(WIDTH, HEIGHT, [ellipse(28, 10, () => SHADE), 2, 32], tree);
}

const OAK_CROWN = foliage(WIDTH, HEIGHT, [
  [7, 18, 18, 15],
  [1, 15, 16, 15],
  [15, 15, 16, 15],
  [2, 7, 15, 14],
  [15, 6, 15, 15],
  [8, 13, 16, 14],
  [7, 1, 18, 15],
]);
const OAK = planted(OAK_CROWN);

const APPLES = [7, 12, 21, 24, 15].map((x, n): Placed => [
  grid('eR Rr'),
  x,
  7 + ((n * 7 + 12) % 19),
]);

/** Tiers of boughs, from the lowest up, each with a ragged hem. */
const PINE = planted(
  compose(
    WIDTH,
    HEIGHT,
    ...[19, 12, 6, 1].map((top, tier): Placed => {
      const [height, reach] = [16 - tier * 2, 14.5 - tier * 2.8];
      const boughs = paint(WIDTH, height, (x, y) => {
        const side = (x - 15.5) / reach;
        const hem = height - 1 - side * side * 3 - (x % 4 === 1 ? 1 : 0);
        if (Math.abs(side) > (y + 1.5) / (height - 3) || Math.abs(side) > 1 || y > hem) return;
        return tone(LEAF, y > hem - 1 ? 0 : 0.6 + (y / height) * 1.7 - side * 1.1);
      });
      return [boughs, 0, top];
    }),
  ),
);

const BUSH = compose(
  18,
  17,
  [ellipse(18, 7, () => SHADE), 0, 10],
  outline(
    foliage(18, 17, [
      [1, 5, 10, 10],
      [7, 5, 10, 10],
      [3, 1, 12, 11],
    ]),
  ),
);

function prop(variant: string, image: Image): Drawing {
  const pivot = { x: image.width >> 1, y: image.height - 7 };
  return { name: variant, type: 'prop', tags: { variant }, frames: [image], pivot };
}

/** Woods are painted as tiles, two cells wide. A tree that stands alone is a prop. */
export const WOODS: Drawing[] = [
  { name: 'woods_oak', type: 'tile', frames: [OAK] },
  { name: 'woods_pine', type: 'tile', frames: [PINE] },
];

export const TREES = [
  prop('apple_tree', planted(compose(WIDTH, HEIGHT, OAK_CROWN, ...APPLES))),
  prop('bush', BUSH),
];
