import type { TagValues } from '@shared/assets/tags';
import type { Image } from '@shared/image/image';
import type { Drawing } from '../drawing';
import { DYES, SHADE } from '../palette';
import { compose, ellipse, grid, inked } from '../pixels';

const KEY = `
  .333........
  32.22.......
  3...23333332
  22.211112121
  .111....2.2.
  ........1.1.`;
const HEART = '.eeR.eRR. ewRRRRRRr eRRRRRRRr RRRRRRRrr .RRRRRrr. ..RRRrr.. ...Rrr... ....r....';
const CAPE = `
  ...2332...
  ..21yG12..
  ..220022..
  .23211221.
  .23211221.
  1232101221
  2321001221
  2221001121
  .11....11.`;
const COIN_TURNS = [
  '..yyyG.. .yGGGGg. yGGygGGg yGGygGGg yGGygGGg GGGygGGg .GGGGGg. ..gggg..',
  '..yG.. .yGGg. yGygGg yGygGg yGygGg GGygGg .GGGg. ..gg..',
  'yG wG yG yG yG Gg Gg gg',
  '..Gy.. .gGGy. gGgyGy gGgyGy gGgyGy gGgyGG .gGGG. ..gg..',
];

/** What can be picked up bobs over its shadow, which sets it apart from decor. */
function floating(name: string, type: string, tags: TagValues, images: Image[]): Drawing {
  const frames = [0, 1, 2, 1].map((lift, step) => {
    const image = inked(images[step % images.length]!);
    const shadow = ellipse(8, 3, () => SHADE);
    return compose(
      16,
      18,
      [shadow, 4, 15],
      [image, (16 - image.width) >> 1, 15 - lift - image.height],
    );
  });
  return { name, type, tags, frames, pivot: { x: 8, y: 13 }, duration: 170 };
}

export const KEYS = Object.entries(DYES).map(([color, dye]) =>
  floating(`key_${color}`, 'key', { color }, [grid(KEY, dye)]),
);

export const PICKUPS: Drawing[] = [
  floating('heart', 'pickup', { variant: 'heart' }, [grid(HEART)]),
  floating(
    'coin',
    'pickup',
    { variant: 'coin' },
    COIN_TURNS.map((turn) => grid(turn)),
  ),
  ...Object.entries(DYES).map(([color, dye]) =>
    floating(`pickup_cape_${color}`, 'pickup', { variant: 'cape', color }, [grid(CAPE, dye)]),
  ),
];

const ITEM_GRIDS = {
  small_key: '.ddd..... dc.cdddcc dc.cbbcbc .bbb..b.b',
  boss_key: 'y...y....... yGyGG....... GeRRGyyyyyyG GRRrGggggGgG GRrrg....G.G .ggg.....g.g',
  gem: '..TTTTt.. .TwTtttz. TTTttttzz .tTtttzz. ..tttzz.. ...ttz... ....z....',
  bomb: '......YF ....Uu.f ...cb... .abbaaa. abdbaaaa abbaaaaa aaaaaaaa aaaaaaaa .aaaaaa.',
  boots: 'vvvvU.... onnnm.... .onnm.... .oGGg.... .onnm.... .onnnoon. .nnnnnnnm .llll.lll',
  flippers:
    '.zz....zz. .Tt....Tt. .tt....tt. .ttz..Ttz. Tttz..Tttz Tztz..Tztz Tztz..Tztz t.t....t.z',
  lantern: '..ggg.. .g...g. .yGGGg. yGGGGGg .gYwYx. .gYYFx. .gFfFx. yGGGGGg',
};
const POUCH = '..o.on.. ...nm... ..yGGg.. .oonnnm. oonnnnnm onnnnnnm nnnnnnmm .mmmmml.';

const BELL_GRID = `
  .....gg..... ....g..g.... ....yyGg.... ...ywyGGg... ...ywGGGg... ...yyGGGg... ..yyGGGGgg..
  ..gggggggx.. .yyyGGGGGgg. yyGGGGGGGggx ....xggx....`;

export const BELL = floating('bell', 'item', { variant: 'bell' }, [grid(BELL_GRID)]);

/** The pouch has the shortest name, so it wins where no variant is asked for. */
export const ITEMS = [
  floating('item', 'item', {}, [grid(POUCH)]),
  ...Object.entries(ITEM_GRIDS).map(([variant, rows]) =>
    floating(`item_${variant}`, 'item', { variant }, [grid(rows)]),
  ),
];
