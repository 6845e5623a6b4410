import type { TagValues } from '@shared/assets/tags';
import type { Image } from '@shared/image/image';
import { MAIN_FACINGS, type Drawing } from '../drawing';
import { DYES, STEEL, STONE, VIOLET, type Ramp } from '../palette';
import { compose, grid, inked, type Placed } from '../pixels';

const ARCH = grid(
  `
  ..kkkkkkkkkkkk..
  .k556666666655k.
  k56555555555565k
  k55433333333455k
  k543kkkkkkkk345k
  k43k........k34k
  ${'k4k..........k4k k3k..........k3k k2k..........k2k '.repeat(4)}
  k3k..........k3k
  kkk..........kkk`,
  STONE,
);

const LEAF = `
  .llllllll.
  lmmlmmlmml
  mnnmnnmnnm
  2332332332
  1111111111
  mnn2332nnm
  mnn2kk2nnm
  mnn2kk2nnm
  mnn12k1nnm
  mnnm11mnnm
  2332332332
  1111111111
  mnnmnnmnnm
  lmmlmmlmml
  kkkkkkkkkk`;

/** In a wall that runs up the screen, a door is a narrow gate below its post. */
const EDGE = `
  .kkkkkkkkkk.
  .koonoonomk.
  .k33333332k.
  .k11111111k.
  .konmonmnmk.
  kkon2332nmkk
  k3on2kk2nm2k
  k2on2kk2nm1k
  kkon12k1nmkk
  .konm11mnmk.
  .k33333332k.
  .k11111111k.
  .konmonmnmk.
  .kmmlmmlmlk.
  .kmmlmmlmlk.
  .kkkkkkkkkk.`;
const POST = grid('kkkkkkkkkkkk k6666666665k k5555555554k k3333333332k kkkkkkkkkkkk', STONE);
const SWUNG = 'kkkkkkkkkkkk ko3oooooo3ok kn2nn22nn2nk km1mm11mm1mk kkkkkkkkkkkk';

function front(dye: Ramp, open: boolean): Image {
  const leaf = compose(10, 15, [grid(LEAF, dye), open ? -8 : 0, 0]);
  return compose(16, 20, [leaf, 3, 5], ARCH, [grid('k33k k21k .kk.', dye), 6, 2]);
}

function side(dye: Ramp, open: boolean): Image {
  const leaf: Placed = open ? [grid(SWUNG, dye), 4, 4] : [grid(EDGE, dye), 2, 4];
  return compose(16, 20, [POST, 2, 0], leaf);
}

/** A door in each state and facing. `lock` is laid over the shut leaf. */
function doorSet(type: string, stem: string, tags: TagValues, dye: Ramp, lock?: Image): Drawing[] {
  return ['idle', 'open'].flatMap((state) =>
    MAIN_FACINGS.map(({ name, facing }): Drawing => {
      const open = state === 'open';
      const door = (facing % 180 ? front : side)(dye, open);
      return {
        name: `${type}_${stem}_${open ? 'open' : 'closed'}_${name}`,
        type,
        tags: { facing, state, ...tags },
        frames: [
          lock && !open
            ? compose(16, 20, door, [lock, (16 - lock.width) >> 1, 16 - lock.height])
            : door,
        ],
        pivot: { x: 8, y: 12 },
      };
    }),
  );
}

export const DOORS = Object.entries(DYES).map(([color, dye]) =>
  doorSet('door', color, { color }, dye),
);

const HORNED_LOCK = inked(
  grid('v......v vU....Uv .yGGGGg. .GRGGRg. .GGkkGg. .GGkkGg. ..GGkg.. ..gggg..'),
);

/** For doors that need something other than a coloured key. */
export const LOCKED_DOORS = [
  doorSet('locked_door', 'small', { variant: 'small_key' }, STEEL),
  doorSet('locked_door', 'boss', { variant: 'boss_key' }, VIOLET, HORNED_LOCK),
];
