import type { Image } from '@shared/image/image';
import type { Drawing, Sheet } from '../drawing';
import { DYES, SHADE, SLATE, STONE, tone, WATER, type Color, type Ramp } from '../palette';
import { grid, inked, noise, paint, tile, TILE } from '../pixels';

/** The suffixes of the nine pieces that fill a rectangle of any size. */
const PATCH_PIECES = [
  ['nw', 'n', 'ne'],
  ['w', 'middle', 'e'],
  ['sw', 's', 'se'],
] as const;
const PATCH = 3 * TILE;

function decor(name: string, ...frames: Image[]): Drawing {
  return { name, type: 'tile', frames };
}

function ninePieces(name: string, whole: Image): Drawing[][] {
  return PATCH_PIECES.map((row, y) =>
    row.map((piece, x) => decor(`${name}_${piece}`, tile([whole, -x * TILE, -y * TILE]))),
  );
}

function rugShade(x: number, y: number): Color | undefined {
  const [across, down] = [Math.min(x, PATCH - 1 - x) - 3, Math.min(y, PATCH - 1 - y) - 3];
  const edge = Math.min(across, down);
  if (across >= 0 && (down === -1 || down === -2)) return x % 2 ? tone(DYES.gold, 0) : undefined;
  if (edge < 0) return edge === -1 && down >= 0 ? SHADE : undefined;
  if (edge === 2) return tone(RUG, 3);
  if (edge < 5) return tone(RUG, edge === 4 && (x + y) % 2 ? 2 : 0);
  const diamond = Math.abs((x % TILE) - 7.5) + Math.abs((y % TILE) - 7.5);
  const inMiddle = x >> 4 === 1 && y >> 4 === 1;
  return tone(RUG, inMiddle && (diamond === 6 || diamond < 3) ? 2 : 1);
}

/** Darker than any cape, so that the hero stands out on it. */
const RUG: Ramp = ['#351d3d', '#48234a', '#63305a', '#b07a3a'];

function banner(dye: Ramp): Image {
  const cloth = `
    GnnnnnnG
    .111111.
    .222222.
    .22yG22.
    .2G22G2.
    .22GG22.
    .222221.
    .221121.
    .21..11.`;
  return tile([inked(grid(cloth, dye)), 3, 5]);
}

const NICHE = `
  ..444444..
  .40000004.
  400vvvU004
  400kvkU004
  30UvvvUU03
  300vUv0003
  5555555555`;
const SKULL = inked(grid('.UvUu. UUUUUu UkUkuu UUuUu. .UuU..'));
const LONG_BONE = grid('U....U uUUUUu u----u');
const RIBS = grid('.u.u.u.. .U.U.U.U UUUUUUUU -u-u-u-u .u.u.u.. .-.-.-..');
const CRACKS = `
  .0..........
  .40.....0...
  ..400..04...
  ...44000....
  .....4040...
  .....0..400.
  ...004...440
  ...44.......`;
const PUDDLE = `
  ...00000....
  .0011111000.
  012244222210
  322222223223
  .3322222233.
  ...333333...`;
const RUBBLE = grid('.55...... 5443..... 3332..54. .---..32. ...54.--. ...32.... ...--....', STONE);
const TUFT = grid('..j.... H.H..j. .hH.H.. .hhHh.H ..ihhh. ...ii..');
const GRATE = grid(
  `abbbbbbbba ${'akkakkakka '.repeat(3)} aaaaaaaaaa ${'akkakkakka '.repeat(3)} abbbbbbbba`,
);

const COBWEB = paint(TILE, TILE, (x, y) => {
  const ring = Math.round(x + y + Math.min(x, y) * 0.5);
  const thread = (x === y && x < 8) || ring === 6 || ring === 11;
  return thread && noise(1, x, y) < 0.95 ? `${tone(STONE, 6)}77` : undefined;
});

export const SMALL_DECOR = [
  decor('bones', tile([SKULL, 2, 3], [LONG_BONE, 8, 11])),
  decor('ribs', tile([RIBS, 4, 6])),
  decor('cracks', tile([grid(CRACKS, SLATE), 2, 4])),
  decor('rubble', tile([RUBBLE, 4, 5])),
  decor('puddle', tile([grid(PUDDLE, WATER), 2, 6])),
  decor('grass', tile([TUFT, 1, 2], [TUFT, 8, 8])),
];

const HANGINGS = [
  decor('banner_red', banner(DYES.red)),
  decor('banner_blue', banner(DYES.blue)),
  decor('niche', tile([grid(NICHE, STONE), 3, 8])),
  decor('cobweb', COBWEB),
  decor('grate', tile([GRATE, 3, 4])),
];

const SINGLES = [SMALL_DECOR, HANGINGS, []];

export const DECOR: Sheet = ninePieces('rug', paint(PATCH, PATCH, rugShade)).map((row, y) => [
  ...row,
  ...SINGLES[y]!,
]);
