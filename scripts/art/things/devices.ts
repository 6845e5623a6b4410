import type { Image } from '@shared/image/image';
import { MAIN_FACINGS, standing, turnaround, type Drawing } from '../drawing';
import { DYES, GLOW, STONE, tone, VIOLET } from '../palette';
import { compose, ellipse, grid, inked, mirror, tile, times } from '../pixels';

/** A drawing for each state. */
function inStates(
  type: string,
  states: Record<string, Pick<Drawing, 'frames' | 'pivot'>>,
): Drawing[] {
  return Object.entries(states).map(([state, art]) => ({
    name: `${type}_${state}`,
    type,
    tags: { state },
    ...art,
  }));
}

function stood(image: Image): Pick<Drawing, 'frames' | 'pivot'> {
  return standing([inked(image)], 6);
}

const CHEST_BOX = 'GnnnnyGnnnng Gnnnnkgnnnmg Gmmmmggmmmmg Gnnnnnnnnnmg gggggggggggx';
const SHUT_LID = '.yoooooooog. Gooooooooomg Gnnnnnnnnnmg Gmmmmmmmmmmg xllllyGllllx';
const OPEN_LID =
  '.Gnnnnnnnng. Gmllllllllmg Gmllllllllmg Gmllllllllmg xggggggggggx Gkkkkkkkkkkg Gkkkkkkkkkkg yGGGGGGGGGGg';

export const CHESTS = inStates('chest', {
  idle: stood(grid(`${SHUT_LID} ${CHEST_BOX}`)),
  open: stood(grid(`${OPEN_LID} ${CHEST_BOX}`)),
});

function lever(dye: readonly string[]): Image {
  return grid(
    '32........ 21........ ..c....... ...c...... ....c..... ...dccb... .dccbbbba. .bbaaaaaa.',
    dye,
  );
}

export const SWITCHES = inStates('switch', {
  idle: stood(lever(DYES.red)),
  on: stood(mirror(lever(DYES.green))),
});

function slab(top: string, middle: string, bottom: string): Pick<Drawing, 'frames'> {
  return {
    frames: [tile([inked(grid(`${top} ${`${middle} `.repeat(7)} ${bottom}`, STONE)), 2, 2])],
  };
}

export const PLATES = inStates('plate', {
  idle: slab('yyyyyyyyyG', 'yG555555Gg', 'GGGGGGGGGg xxxxxxxxxx'),
  on: slab('0000000000 1111111111', 'zt333333tz', 'zttttttttz'),
});

const BLOCK = `
  66666666666665
  65555555555554
  65544444444554
  65545555556554
  65545555556554
  65545566556554
  65545544556554
  65545555556554
  65546666666554
  65555555555554
  54444444444443
  33333333333332
  32232222322221
  32222322223221
  21111111111111`;

export const BLOCK_ART: Drawing = {
  name: 'block',
  type: 'block',
  frames: [inked(grid(BLOCK, STONE))],
  pivot: { x: 8, y: 9 },
};

const PORTAL_FRAMES = 6;

export const PORTAL: Drawing = {
  name: 'portal',
  type: 'portal',
  duration: 110,
  frames: times(PORTAL_FRAMES, (frame) =>
    inked(
      ellipse(14, 14, (u, v) => {
        const radius = Math.hypot(u, v);
        if (radius > 0.85) return tone(STONE, 4.5 - v * 1.5);
        if (radius < 0.2) return GLOW[2];
        const turn = Math.atan2(v, u) / Math.PI + radius * 1.5 + frame / PORTAL_FRAMES + 1;
        return tone(VIOLET, (turn % 1) * 4 - 0.5);
      }),
    ),
  ),
};

const SIGN = `
  ooooooooooon
  onnnnnnnnnnm
  onllnlllnlnm
  onnnnnnnnnnm
  onlllnllnnnm
  onnnnnnnnnnm
  mmmmmmmmmmml
  .....ll.....
  .....nm.....
  .....nm.....`;

export const SIGN_ART: Drawing = { name: 'sign', type: 'sign', ...stood(grid(SIGN)) };

function rune(lit: boolean): Pick<Drawing, 'frames'> {
  const disc = ellipse(14, 12, (u, v) => {
    const star = Math.abs(u) + Math.abs(v);
    if (Math.hypot(u, v) > 0.8) return lit ? GLOW[1] : tone(STONE, 4 - v);
    if (star < 0.55) return lit ? tone(GLOW, star < 0.35 ? 2 : 1) : GLOW[0];
    return lit ? GLOW[0] : STONE[1];
  });
  return { frames: [tile([inked(disc), 0, 1])] };
}

export const CHECKPOINTS = inStates('checkpoint', { idle: rune(false), on: rune(true) });

const SPIKE = inked(grid(`d. ${'db cb '.repeat(6)} ba`));
const SOCKET = inked(grid('ba'));
const RAIL = inked(grid('c'.repeat(14)));

/** Bars that sink into the floor, in a row across the way. */
function bars(isFront: boolean, open: boolean): Image {
  const bar = open ? SOCKET : isFront ? SPIKE : inked(grid('d. db cb cb cb cb ba'));
  const feet = times(4, (n) => (isFront ? [n * 4, 20] : [6, 12 + n * 4]) as [number, number]);
  const placed = feet.map(([x, y]) => [bar, x, y - bar.height] as const);
  const rails = isFront && !open ? [8, 14].map((y) => [RAIL, 0, y] as const) : [];
  return compose(16, 24, ...placed, ...rails);
}

export const GATES = ['idle', 'open'].flatMap((state) =>
  MAIN_FACINGS.map(({ name, facing }): Drawing => ({
    name: `gate_${state}_${name}`,
    type: 'gate',
    tags: { facing, state },
    frames: [bars(facing % 180 !== 0, state === 'open')],
    pivot: { x: 8, y: 16 },
  })),
);

const ROBE =
  '.23322221. 2332222211 S23222221s .2gGGGGg1. .23222221. .23222211. .22222111. ..ll..ll..';
const HEADS = {
  down: '..vvvvvU.. .vvvvvvvU. .vSSSSSsU. .USkSSksU. ..SSSSSs.. ..vvvvvU.. ...vvvU...',
  up: '..vvvvvU.. .vvvvvvvU. .vvvvvvUU. .UvvvvUUU. ..UUUUUU.. ...ssss...',
  right: '..vvvvvU.. .vvvvvvvv. .vvvSSSS.. .UvsSSkSS. ..UsSSSS.. ...Uvvvv.. .....vvU..',
};

export const VILLAGERS = turnaround(
  MAIN_FACINGS,
  { name: 'villager', type: 'villager', pivot: { x: 6, y: 14 } },
  (view) => [
    inked(
      compose(
        10,
        14,
        [grid(ROBE, VIOLET), 0, 6],
        grid(HEADS[view === 'up' || view === 'down' ? view : 'right']),
      ),
    ),
  ],
);
