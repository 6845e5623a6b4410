import { EDGE_BITS, neighbourTags } from '@shared/assets/neighbours';
import type { Image } from '@shared/image/image';
import { inRows, type Drawing, type Sheet } from '../drawing';
import { DYES, GRASS, HALF_SHADE, INK, SAND, SHADE, tone, VIOLET, WOOD } from '../palette';
import type { Ramp } from '../palette';
import { compose, grid, inked, noise, outline, paint, tile, TILE, times } from '../pixels';
import type { Placed } from '../pixels';
import { patchSet } from '../terrain/grounds';
import { maskName, MASKS } from '../terrain/wallSet';

const TUFT = grid('3...3 .3.3. .1.1.', GRASS);
const BLADES = grid('.4.. .3.3 3131 1.1.', GRASS);
const CLOVER = grid('33. 133 .11', GRASS);

const TURF: Placed[][] = [
  [],
  [],
  [[TUFT, 2, 3]],
  [[TUFT, 9, 10]],
  [[BLADES, 6, 5]],
  [[CLOVER, 11, 2]],
  [
    [CLOVER, 2, 11],
    [BLADES, 10, 7],
  ],
];

const GRASSES = TURF.map((details, index): Drawing => {
  const turf = paint(TILE, TILE, (x, y) => tone(GRASS, noise(index, x, y >> 1) < 0.02 ? 3 : 2));
  const frames = [tile(turf, ...details)];
  return { name: `grass_${index + 1}`, type: 'floor', tags: { theme: 'village' }, frames };
});

/** What lies under the trees that are painted over it. */
const UNDERGROWTH: Drawing = {
  name: 'undergrowth',
  type: 'woods',
  frames: [tile([BLADES, 1, 2], [TUFT, 9, 4], [BLADES, 10, 11], [TUFT, 2, 11])],
};

const PATHS = patchSet({
  type: 'path',
  radius: 8,
  wobble: 1.1,
  variants: 4,
  shade({ x, y, variant, depth }) {
    const fray = noise(9, x, y) * 0.9;
    if (depth() < fray) return depth() > fray - 1 ? tone(GRASS, 1) : undefined;
    if (depth(1) < 1 || depth() < 1.4) return tone(SAND, 1);
    const isPebble = (row: number): boolean => noise(variant + 20, x >> 1, row) < 0.025;
    if (isPebble(y)) return tone(SAND, 4);
    return tone(SAND, isPebble(y - 1) ? 1 : noise(variant, x >> 1, y) < 0.07 ? 3 : 2);
  },
});

const POST = grid('.oo. onnm onnm nnmm nnmm nnmm nnmm nnmm nmml mmll');

function fence(mask: number): Drawing {
  const tags = neighbourTags(mask);
  const joins = (side: string): boolean => tags[side] === 'closed';
  // The end of a run fills its cell, so that it meets a gate.
  const isRun = !joins('north') && !joins('south');
  const reaches = (x: number): boolean => isRun || joins(x < 8 ? 'west' : 'east');
  const rails = paint(TILE, TILE, (x, y) => {
    if (reaches(x) && [6, 7, 10, 11].includes(y)) return tone(WOOD, y % 2 ? 1 : 3);
    return (x === 7 || x === 8) && joins(y < 8 ? 'north' : 'south') ? WOOD[10 - x] : undefined;
  });
  const shadow = paint(TILE, TILE, (x, y) =>
    y > 12 && y < 15 && reaches(x) ? HALF_SHADE : undefined,
  );
  const frames = [tile(shadow, outline(rails), [inked(POST), 5, 2])];
  return { name: `fence_${maskName(mask)}`, type: 'fence', tags, frames };
}

/** A fence is thin, so its corners never show and 16 pieces are enough. */
const FENCES = MASKS.filter((mask) => (mask | EDGE_BITS) === 255).map(fence);

/** Planks that lead up the screen, with a beam along each open side. */
function bridge(west: string, east: string): Drawing {
  const planks = paint(TILE, TILE, (x, y) => {
    const fromSide = Math.min(west === 'open' ? x : TILE, east === 'open' ? TILE - 1 - x : TILE);
    if (fromSide === 0) return INK;
    if (fromSide < 3) return tone(WOOD, y % 8 === 2 ? 0 : 4 - fromSide);
    if (fromSide === 3 || y % 4 === 3) return tone(WOOD, fromSide === 3 ? 0 : 1);
    return tone(WOOD, y % 4 === 0 && noise(4, x >> 2, y) < 0.6 ? 3 : 2);
  });
  return { name: `bridge_${west}_${east}`, type: 'bridge', tags: { west, east }, frames: [planks] };
}

const BRIDGES = ['open', 'closed'].flatMap((west) => [
  bridge(west, 'open'),
  bridge(west, 'closed'),
]);

function flowers(petals: Ramp): Image[] {
  const head = grid('.3. 3G3 .2.', petals);
  const spots = [
    [1, 1],
    [10, 4],
    [4, 9],
  ] as const;
  return times(2, (sway) =>
    tile(
      ...spots.flatMap(([x, y], index): Placed[] => [
        [grid('.h.h hhh.'), x, y + 3],
        [head, x + ((sway + index) % 2), y],
      ]),
    ),
  );
}

const CABBAGE = inked(grid('.jJJj. jJjjJH jjJJjH HjjjHh .HHhh.'));
const SOIL = paint(TILE, TILE, (x, y) =>
  y > 5 && y < 14 ? tone(SAND, y === 13 || noise(2, x, y) < 0.15 ? 1 : 0) : undefined,
);
const LILY = grid('..jjj.. .jjJjj. jjjj.HH HjjjjH. .HHHH..');
const REEDS = grid('.m..... .m...m. .H.m.m. .H.m.H. jH.H.Hj .HjH.H. .hHhHh.');

function decor(name: string, ...frames: Image[]): Drawing {
  return { name, type: 'tile', frames, duration: 700 };
}

const PLANTS = [
  decor('daisies', ...flowers(['', '', '#c9d3d0', '#f6f4ec'])),
  decor('poppies', ...flowers(DYES.red)),
  decor('violets', ...flowers(VIOLET)),
  decor('cabbages', tile(SOIL, [CABBAGE, 0, 4], [CABBAGE, 8, 5])),
  decor('lilies', tile([LILY, 1, 2], [LILY, 8, 9], [grid('.w. wew'), 10, 8])),
  decor('reeds', compose(TILE, TILE, [paint(7, 1, () => SHADE), 5, 12], [REEDS, 5, 5])),
];

export const VILLAGE_GROUND: Sheet = [
  ...inRows([...PATHS, ...FENCES, ...BRIDGES, ...GRASSES, UNDERGROWTH], 11),
  PLANTS,
];
