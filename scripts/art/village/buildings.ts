import type { Image } from '@shared/image/image';
import { standing, type Drawing } from '../drawing';
import { BONE, DYES, INK, PLASTER, SAND, SHADE, STONE, tone, WOOD, type Ramp } from '../palette';
import { compose, ellipse, grid, inked, noise, outline, paint, tile, times } from '../pixels';
import type { Placed } from '../pixels';

/** A building covers five cells by three, and its roof rises over the row behind them. */
const [WIDTH, HEIGHT] = [84, 72];
const EAVES = 42;
const SLATES: Ramp = ['#232a4a', '#33497a', '#46679c', '#6a8fbd'];

function building(variant: string, ...layers: Placed[]): Drawing {
  const shadow = paint(80, 30, () => SHADE);
  const body = outline(compose(WIDTH, HEIGHT, ...layers));
  const frames = [compose(WIDTH, HEIGHT, [shadow, 4, HEIGHT - 30], body)];
  return { name: variant, type: 'house', tags: { variant }, frames, pivot: { x: 42, y: 46 } };
}

function roof(ramp: Ramp, shingle: number): Placed {
  const height = EAVES - 6;
  const image = paint(WIDTH - 2, height, (x, y) => {
    const inset = Math.min(x, WIDTH - 3 - x) - Math.floor((height - 1 - y) / 6);
    if (inset < 0) return undefined;
    if (y < 3) return tone(ramp, [3, 2, 0][y]!);
    if (y > height - 3) return tone(ramp, height - 1 - y);
    if (inset < 2) return tone(ramp, x < WIDTH / 2 ? 3 - inset : inset);
    const [course, down] = [Math.floor((y - 3) / 5), (y - 3) % 5];
    const along = x + (course % 2) * (shingle >> 1);
    const wear = noise(shingle, Math.floor(along / shingle), course);
    if (down === 4 || (along % shingle === 0 && down > wear * 3)) return tone(ramp, 1);
    return tone(ramp, down < 2 && wear > 0.55 + course * 0.05 ? 3 : 2);
  });
  return [image, 1, 7];
}

function masonry(width: number, height: number, ramp: Ramp): Image {
  return paint(width, height, (x, y) => {
    const along = x + ((y >> 2) % 2) * 4;
    if (y % 4 === 3 || along % 8 === 7) return tone(ramp, 2);
    return tone(ramp, y % 4 === 0 ? 5 : noise(1, along >> 3, y >> 2) < 0.3 ? 3 : 4);
  });
}

const TIMBERED = paint(76, 22, (x, y) => {
  const post = [0, 25, 48, 73].find((left) => x >= left && x < left + 3);
  if (post !== undefined) return tone(WOOD, y < 4 ? 0 : x === post ? 2 : 1);
  if (y < 2 || y > 19) return tone(WOOD, y < 2 ? 0 : 1);
  return tone(BONE, y < 3 ? 0 : y < 6 || noise(2, x >> 1, y) < 0.03 ? 1 : 2);
});

const DOOR = grid(`
  ...llllllll... .llmmmmmmmmll. .lmnnmnnmnnml. ${'lmnonmonmonmml '.repeat(2)} laabbbbbbbbaal
  ${'lmnnnmnnmnnmml '.repeat(3)} lmnnnmnnmnyGml lmnnnmnnmnGgml ${'lmnnnmnnmnnmml '.repeat(3)}
  laabbbbbbbbaal ${'lmnnnmnnmnnmml '.repeat(3)} lmmmmmmmmmmmml dccccccccccccb bbbbbbbbbbbbba`);

function window(shutter: Ramp): Image {
  const rows = `
    11llllllllll11 21lzzzllzzzl21 21lzTtllzTtl21 21lTttllTttl21 21llllllllll21
    21lzttllzttl21 21ltttlltttl21 11lHeHlHwHHl11 ..HRHhwHhRHh.. ..onnnnnnnnm.. ..mmmmmmmmml..`;
  return grid(rows, shutter);
}

const CHIMNEY = inked(
  compose(9, 13, [masonry(9, 11, PLASTER), 0, 2], grid('666666665 5kkkkkkk4 555555554', PLASTER)),
);

function house(variant: string, tiles: Ramp, shingle: number, shutter: Ramp): Drawing {
  return building(
    variant,
    [TIMBERED, 4, EAVES + 1],
    [masonry(76, 4, PLASTER), 4, EAVES + 23],
    [DOOR, 35, 49],
    [window(shutter), 11, 50],
    [window(shutter), 59, 50],
    roof(tiles, shingle),
    [CHIMNEY, 53, 1],
  );
}

const COLUMN = grid(`6666665 5555554 .33332. ${'.56453. '.repeat(19)} 6666665 4444443`, STONE);
const SKULL = inked(grid('.vvvvv. vvvvvvU vkkvkkU vkevekU .vvkvU. .vUvUU.'));
const IVY = grid('hH.hHH..H HjHHjHh.h hHh.HhH.. .h..hH... .H...h... .h.......');

/** Its gable faces the viewer, so the roof falls away to each side. */
const VAULT = paint(WIDTH - 2, 45, (x, y) => {
  const out = Math.abs(x - 40.5);
  const [ridge, gable] = [Math.floor(out / 2.6), 25 + Math.floor(out / 2.6)];
  if (y < ridge) return undefined;
  if (y > 41) return tone(STONE, [6, 4, 1][y - 42]!);
  if (y >= gable) return tone(STONE, [6, 5, 1, 2][y - gable] ?? 3);
  if (out < 1) return tone(STONE, 6);
  const isJoint = Math.floor(out) % 6 === 0 || (y - ridge + Math.floor(out / 6) * 3) % 7 === 6;
  return tone(STONE, (x < 41 ? 4 : 3) - Number(isJoint));
});

function archway(width: number, height: number, rim: Ramp): Image {
  return paint(width, height, (x, y) => {
    const radius = width / 2;
    const depth = radius - Math.hypot(x + 0.5 - radius, Math.max(0, radius - y - 0.5));
    if (depth < 0) return undefined;
    if (depth < 2) return tone(rim, (depth < 1 ? 5 : 4) - Number(y % 5 === 4) * 2);
    return depth < 3.2 || y > height - 3 ? INK : '#07060d';
  });
}

const MAUSOLEUM = building(
  'mausoleum',
  [masonry(76, 25, STONE.slice(0, 5).toSpliced(0, 0, INK)), 4, 45],
  [archway(20, 23, STONE), 32, 47],
  ...[5, 21, 56, 72].map((x): Placed => [COLUMN, x, 46]),
  [VAULT, 1, 1],
  [SKULL, 37, 33],
  [IVY, 8, 44],
  [IVY, 62, 45],
);

export const HOUSES = [
  house('cottage', DYES.red, 6, DYES.green),
  house('thatched', SAND.slice(1), 2, DYES.blue),
  house('slated', SLATES, 8, DYES.red),
  MAUSOLEUM,
];

/** `slope` is how many pixels it narrows on each side with each row. */
function canopy(width: number, height: number, slope: number, tiles: Ramp): Image {
  return paint(width, height, (x, y) => {
    if (Math.min(x, width - 1 - x) < (height - 1 - y) * slope) return undefined;
    const isJoint = y % 3 === 2 || (x + Math.floor(y / 3) * 2) % 4 === 0;
    return tone(tiles, y === 0 ? 3 : y === height - 1 ? 0 : isJoint ? 1 : 2);
  });
}

const WELL = inked(
  compose(
    22,
    28,
    [ellipse(18, 8, () => PLASTER[2]), 2, 20],
    [masonry(18, 7, PLASTER), 2, 19],
    [
      ellipse(18, 9, (u, v) =>
        Math.hypot(u, v) > 0.68 ? tone(PLASTER, 5.5 + v) : v > 0 ? '#2b6396' : INK,
      ),
      2,
      14,
    ],
    ...[2, 17].map((x): Placed => [grid('onm '.repeat(13)), x, 6]),
    [grid('nnnnnUUnnnnn .....U...... .....U...... ....bccb.... ....nnmm.... ....nnmm....'), 5, 10],
    canopy(22, 9, 0.5, WOOD),
  ),
);

/** The hook hangs empty until the game is won. */
const BELFRY = inked(
  compose(
    28,
    48,
    [masonry(28, 4, PLASTER), 0, 44],
    [paint(28, 6, (_, y) => tone(PLASTER, y === 5 ? 6 : 5)), 0, 38],
    ...[2, 22].map((x): Placed => [masonry(4, 22, PLASTER.slice(1)), x, 20]),
    [
      grid(`${'o'.repeat(16)} ${'m'.repeat(16)} .......Gg .......Gg .......Gg .....G.Gg ......Gg`),
      6,
      22,
    ],
    [canopy(28, 17, 0.8, SLATES), 0, 5],
    [grid('.yG. yyGg .Gg. .Gg. .Gg. .gx.'), 12, 0],
  ),
);

const LAMP = inked(
  grid(`..bb.. .abba. bccbba aYwYFa aYYYFa aFYFFa .abba. ${'..ba.. '.repeat(12)} .cbba. cbbbaa`),
);

const DAYLIGHT = paint(16, 16, (_, y) => `#ffeb99${['22', '44', '77', 'bb'][y >> 2]}`);
const STEPS = grid(times(6, (y) => '654'[y % 3]!.repeat(16)).join(' '), STONE);
const MINE_MOUTH = compose(
  20,
  22,
  [paint(16, 18, (_, y) => (y < 13 ? '#07060d' : y < 16 ? INK : SHADE)), 2, 4],
  [inked(grid(`${'o'.repeat(18)} ${'n'.repeat(18)} ${'m'.repeat(18)}`)), 0, 0],
  ...[0, 16].map((x): Placed => [inked(grid('nm '.repeat(16))), x, 4]),
);

function doorway(variant: string, art: Pick<Drawing, 'frames' | 'pivot'>): Drawing {
  return { name: `doorway_${variant}`, type: 'doorway', tags: { variant }, ...art };
}

export const LANDMARKS: Drawing[] = [
  { name: 'well', type: 'prop', tags: { variant: 'well' }, ...standing([WELL], 7) },
  { name: 'lamp', type: 'prop', tags: { variant: 'lamp' }, ...standing([LAMP], 4) },
  { name: 'belfry', type: 'belfry', frames: [BELFRY], pivot: { x: 15, y: 42 } },
  doorway('mine', { frames: [MINE_MOUTH], pivot: { x: 10, y: 13 } }),
  doorway('steps', { frames: [tile(STEPS)] }),
  doorway('daylight', { frames: [DAYLIGHT] }),
];
