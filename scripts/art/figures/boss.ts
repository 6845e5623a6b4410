import type { Image } from '@shared/image/image';
import { MAIN_FACINGS, turnaround, type View } from '../drawing';
import { SHADE, VIOLET } from '../palette';
import { colorAt, compose, ellipse, grid, mirror, outline, paint, type Placed } from '../pixels';
import { STRIDES } from './frame';

/** Draws a left half, and its mirror image beside it. */
function symmetric(half: string): Image {
  const left = grid(half, VIOLET);
  return compose(2 * left.width, left.height, left, [mirror(left), left.width, 0]);
}

const CROWN = symmetric('........y y...y...y Gy..Gy.yG GGyyGGyGR GGGtGGGGR gGGGGGGGG xgggggggg');

const SKULLS = {
  front: symmetric(`
    .uUUUUUUU uUvvvvvvv Uvvkvvvvv UvkkkkvvU Uvkkekkvv UvkeYekvv UUvkkkvvk uUvvvvvkk
    .uuUvvvvv ...UvkvkU ...ukkkkk ...UvkvkU ....UUvvv`),
  back: symmetric(`
    .uUUUUUUU uUvvvvvvv Uvvvvvvvv Uvvvvvvvv UUvvvvvvv UUvvvvvvv uUUvvvvvv uuUUUvvvv
    .uuUUUUUU ...uuUUUU`),
};

const ROBES = {
  front: symmetric(`
    ....dwwdw..... ..dwwkwwwd1... .dwwwwwkwd1kkU .dwkwwwwd21UvU .cddwwddc21kkU .123cddc221vvU
    .1233222221kkU .1232122321UvU 12232122321kkU 12322122321gGy 12321223321gGR 12321223221011
    .UvU1223221011 .vvv1233221011 .U.U1232221011 ...12232221011 ...12332221011 ..122322221011
    ..gGGGGGGGg000`),
  back: symmetric(`
    ....dwwdwwwwww ..dwwkwwwwwkww .dwwwwwkwwwwww .dwkwwwwwwkwww .cddwwddwwwddw .123cddccddccd
    ${'.1233222322232 '.repeat(2)} ${'12321223322232 '.repeat(4)} ${'.1121223222332 '.repeat(3)}
    ${'..122332223322 '.repeat(3)} ..gGGGGGGGGGGG`),
};

const FOOT = grid('.Uv. .Uv. UvvU');
const CLEAVER = grid(
  `...w. ..wdc ${'.wdcb '.repeat(5)} ..dcb ${'.wdcb '.repeat(7)} yGGGg ..m.. .vvU. .UUu. ..g..`,
);

function king(view: View, stride: number): Image {
  const side = view === 'up' ? 'back' : 'front';
  const [turn, bob] = [view === 'right' ? 2 : 0, Math.abs(stride)];
  // Seen from the side, his face slides towards where he is going.
  const skull = paint(18, 13, (x, y) => {
    const inside = colorAt(SKULLS[side], x, y);
    return inside && (colorAt(SKULLS[side], x - turn, y) ?? inside);
  });
  const feet = [-1, 1].map((foot): Placed => [FOOT, 18 + foot * 4, 37 - Number(foot === stride)]);
  const body = compose(
    40,
    42,
    ...feet,
    [ROBES[side], 6, 18 + bob],
    [skull, 11 + turn, 8 + bob],
    [CROWN, 11 + turn, 1 + bob],
    [CLEAVER, view === 'down' ? 3 : 32, 14 + stride],
  );
  return compose(40, 44, [ellipse(28, 9, () => SHADE), 6, 35], outline(body));
}

export const BONE_KING = Object.entries({ idle: [0], walk: STRIDES }).map(([state, strides]) =>
  turnaround(
    MAIN_FACINGS,
    {
      name: `king_${state}`,
      type: 'king',
      tags: { state },
      pivot: { x: 20, y: 36 },
      duration: 160,
    },
    (view) => strides.map((stride) => king(view, stride)),
  ),
);
