import type { Image } from '@shared/image/image';
import { directionOf, facingOf } from '@shared/math/angle';
import { wrap } from '@shared/math/numbers';
import { FACINGS, standing, type Drawing } from '../drawing';
import { DYES, FIRE, INK, STEEL, STONE, tone, WHITE } from '../palette';
import { ballLight, compose, ellipse, grid, inked, outline, paint, times } from '../pixels';

function slime(width: number, height: number): Image {
  const dome = ellipse(width, height + 2, (u, v) => tone(DYES.green, 0.5 + ballLight(u, v) * 2.8));
  const eyes = grid('wk..wk kk..kk ..00..', DYES.green);
  return inked(
    compose(width, height, dome, [eyes, width / 2 - 3, height - 6], [grid('.ww w..'), 3, 2]),
  );
}

function saw(frame: number): Image {
  const disc = paint(16, 16, (x, y) => {
    const reach = Math.hypot(x - 7.5, y - 7.5);
    const angle = facingOf(x - 7.5, y - 7.5) + frame * 15;
    if (reach > 5 + wrap(angle, 60) / 20) return undefined;
    if (reach < 2.6) return reach < 1 ? INK : tone(DYES.red, y < 8 ? 2 : 1);
    if (reach > 4.8) return y < 8 ? WHITE : tone(STEEL, 2);
    return tone(STEEL, reach < 3.4 ? 0 : wrap(angle, 60) < 30 ? 2 : 1);
  });
  return inked(disc);
}

const SPIKES = grid(`
  ......dc......
  ......cb......
  ..d........d..
  ...c......c...
  ..............
  ......w.......
  dc....db....cd
  ba....aa....ab
  ..............
  ..............
  ...b......b...
  ..c........c..
  ......ba......
  ......cb......`);
const IRON = ellipse(10, 10, (u, v) => tone(STONE, 0.6 + ballLight(u, v) * 4.6));

function turret(facing: number): Image {
  const aim = directionOf(facing);
  const barrel = paint(24, 22, (x, y) => {
    const [dx, dy] = [x - 11.5, (y - 10.5) * 1.05];
    const [along, across] = [dx * aim.x + dy * aim.y, dy * aim.x - dx * aim.y];
    if (along < 1.5 || along > 10 || Math.abs(across) > 2.2) return undefined;
    const lit = across * (aim.x < -0.1 ? 1 : -1) > 0;
    if (along > 8) return Math.abs(across) < 1.2 && aim.y > 0.1 ? INK : tone(DYES.red, lit ? 3 : 2);
    return tone(STEEL, lit ? 2 : 1);
  });
  const dome = inked(ellipse(10, 9, (u, v) => tone(DYES.gold, ballLight(u, v) * 3.3)));
  const plinth = compose(
    14,
    10,
    [ellipse(14, 7, (u) => tone(STONE, u < 0.3 ? 3 : 2)), 0, 3],
    ellipse(14, 8, () => tone(STONE, 5)),
  );
  const gun = [[dome, 6, 5], outline(barrel)] as const;
  return compose(24, 22, [inked(plinth), 4, 9], ...(aim.y < -0.1 ? gun.toReversed() : gun));
}

function shot(size: number): Image {
  return ellipse(size, size, (u, v) => tone(FIRE, 3 - Math.hypot(u, v) * 3));
}

export const HAZARDS: Drawing[] = [
  {
    name: 'patroller',
    type: 'patroller',
    ...standing([slime(12, 10), slime(14, 9), slime(12, 10), slime(10, 12)], 4),
    duration: 150,
  },
  { name: 'blade', type: 'blade', frames: times(4, saw), duration: 50 },
  { name: 'ball', type: 'ball', ...standing([inked(compose(14, 14, [IRON, 2, 2], SPIKES))], 7) },
  { name: 'chain', type: 'chain', frames: [inked(grid('.cc. ckkb ckkb .bb.'))] },
  {
    name: 'shot',
    type: 'shot',
    frames: [8, 6].map((n) => compose(8, 8, [shot(n), 4 - n / 2, 4 - n / 2])),
  },
];

export const TURRETS = FACINGS.map(({ name, facing }): Drawing => ({
  name: `turret_${name}`,
  type: 'turret',
  tags: { facing },
  frames: [turret(facing)],
  pivot: { x: 12, y: 14 },
}));
