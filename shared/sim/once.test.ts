import { expect, it } from 'vitest';
import { play, room } from '../../testing/game';
import { asset, projectOf, solidImage } from '../../testing/world';
import type { Asset } from '../assets/asset';
import { wholeSprite } from '../assets/sprite';
import { DrawList } from '../draw/drawList';
import { drawActors } from './draw';
import { Simulation } from './simulation';

it('an animation that plays once begins with its state, and holds its last frame', async () => {
  const still = asset('walk', 'head', { state: 'walk' });
  const walk = {
    ...still,
    once: true,
    frames: [0, 1, 2].map(() => ({ ...still.frames[0], duration: 200 })),
  };
  const sim = await Simulation.create(
    projectOf([room(60, 9, 3, 3)], [asset('idle', 'head', { state: 'idle' }), walk]),
  );
  const shown = (moves: string): string => {
    play(sim, moves);
    let seen = '';
    const sprite = ({ name }: Asset, frame: number) => {
      seen = `${name} ${frame}`;
      return wholeSprite(solidImage(1, 1, [0, 0, 0, 255]));
    };
    const list = new DrawList(
      { world: sim.world, sprites: { sprite, load: async () => {} } },
      9999,
    );
    drawActors(list, sim, { x: 0, y: 0, width: 60, height: 9 });
    return seen;
  };
  expect(['right:4', 'right:14', 'right:90', 'wait:90', 'right:4'].map(shown)).toEqual([
    'walk 0',
    'walk 1',
    'walk 2',
    'idle 0',
    'walk 0',
  ]);
});
