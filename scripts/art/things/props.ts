import type { Image } from '@shared/image/image';
import { standing, type Drawing } from '../drawing';
import { ROCK, STONE } from '../palette';
import { compose, grid, inked } from '../pixels';
import { LARGE_FLAME } from './flame';

const BARREL = `
  ...oooooo...
  .oommmmmmoo.
  .omnnnnnnmo.
  .nomnnnnmon.
  .mnoooooonm.
  ablmmmmmmlaa
  mbccdccbbbal
  mnmoonmnmmll
  mnmoonmnmmll
  mnmonnmnmmll
  abmnnnmmmlaa
  .bccdccbbba.
  .lmlnnlmmll.
  ...lmmlll...`;

const PILLAR = `
  566666666665
  566666666665
  455555555554
  233333333332
  .1222222221.
  ..23433221..
  ${'..35645342.. '.repeat(5)}
  ..35635342..
  ..35534342..
  ..35643342..
  ${'..35645342.. '.repeat(4)}
  .4356453423.
  .4545544343.
  556555555554
  455555555554
  233333333332
  222222222221`;

const STATUE = `
  .....5665.....
  ....566665....
  .5..561165..5.
  565.510015.565
  5654.5115.4565
  56545655654565
  55445666654455
  45456566565454
  45455455455454
  .434556655434.
  .43.45GG54.34.
  .3..45cb54..3.
  ....45db43....
  ....45db43....
  ...345db433...
  ...354db343...
  .554544b34355.
  .566666666665.
  .344444444443.
  .233gGGGGg332.
  .233333333332.
  .122222222221.`;

const TOMB = `
  ..66666666..
  .6555555554.
  655555555554
  655553355554
  655553355554
  655333333554
  655663366554
  655553355554
  655553355554
  655553355554
  655556655544
  655555555454
  566666666665
  233333333332
  .1111111111.
  .3323223232.
  .3323223232.
  233333333332`;

const URN = `
  ..566665..
  .56000065.
  ..455554..
  ...2222...
  .34554432.
  3456544432
  3GyGgGggx1
  3455444322
  2344443321
  .23333221.
  ..122211..`;

const STALAGMITE = `
  ....6.......
  ....65......
  ...564......
  ...5543.....
  ...5543.....
  ...5443.....
  ..45543..5..
  ..55432..54.
  ..554332553.
  .4544332543.
  .55433214432
  455443324332
  44433H223321
  .3hHHhh2221.`;

const MUSHROOMS = `
  ...tTTt.......
  .ttTTtttt.....
  ttTttttTtz....
  ttttTtttzz....
  .zzzzzzzz.....
  ....Uu....tTt.
  ....vU...tTttz
  .tT.vU...zzzzz
  tttzvU.....U..
  .U..vUu....v..
  .vhHvvUh.hHvh.`;

const BOWL = grid(`
  .cbbbbbbbbc.
  cfFFYYYYFFfb
  bccccccccbba
  .abbbbbbaaa.
  ...aaaaaa...
  ....bgga....
  ...b.ba.a...
  ..cb.ba.ba..`);

const CRATE = `
  oooooooooooooo
  onnnnnnnnnnnno
  ommmmmmmmmmmmo
  onnnnnnnnnnnno
  oooooooooooooo
  bmmmmmmmmmmmmb
  nllllllllllnnm
  nlmmlmmlmnnnlm
  nlmmlmmnnnlllm
  nlmmlnnnllmmlm
  nlmnnnlllmmmlm
  nnnnlllmlmmmlm
  cnnnnnnnnnnnnb
  mmmmmmmmmmmmmm`;

function prop(variant: string, depth: number, ...frames: Image[]): Drawing {
  return { name: variant, type: 'prop', tags: { variant }, ...standing(frames, depth) };
}

export const PROPS: Drawing[] = [
  prop('barrel', 6, inked(grid(BARREL))),
  prop('urn', 5, inked(grid(URN, ROCK))),
  prop('pillar', 6, inked(grid(PILLAR, STONE))),
  prop('statue', 6, inked(grid(STATUE, STONE))),
  prop('tomb', 8, inked(grid(TOMB, STONE))),
  prop('stalagmite', 6, inked(grid(STALAGMITE, ROCK))),
  prop('mushrooms', 5, inked(grid(MUSHROOMS))),
  prop(
    'brazier',
    5,
    ...LARGE_FLAME.map((fire) => compose(14, 18, [inked(BOWL), 0, 8], [fire, 3, 2])),
  ),
];

export const CRATES: Drawing[] = [
  { name: 'crate', type: 'crate', ...standing([inked(grid(CRATE))], 7) },
];
