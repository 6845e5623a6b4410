import { DrawList } from '@shared/draw/drawList';
import { Film } from '@shared/particles/film';
import { Particles } from '@shared/particles/particles';
import { PRESET_NAMES, PRESETS } from '@shared/particles/presets';
import { transact } from '@shared/document/transaction';
import { expect, test, vi } from 'vitest';
import { asset, entity, projectOf, spritesOf } from '../../testing/world';
import { LIGHT_DEPTH, SpritePool } from './spritePool';

vi.mock('../draw/canvas', () => ({ canvasOf: () => undefined }));

test('the presets that burn or shine glow', () => {
  expect(PRESET_NAMES.filter((name) => 'glows' in PRESETS[name])).toEqual([
    'embers',
    'sparks',
    'fire',
    'glitter',
  ]);
});

test('particles that glow are kept apart from the rest, and lie over an engine’s light', () => {
  const world = projectOf(
    [['.']],
    [
      entity('emitter', 2, 4, 0, { effect: 'fire' }),
      entity('emitter', 12, 5, 0, { effect: 'smoke' }),
    ],
  );
  transact(world, (tx) => {
    for (const name of ['fire', 'smoke'] as const)
      tx.put('assets', asset(name, 'emitter', {}, { id: name, frames: [], effect: PRESETS[name] }));
  });
  const { tileSize } = world.settings;
  const middle = 7 * tileSize;
  const list = new DrawList({ world, sprites: spritesOf({}) });
  const particles = new Particles();
  particles.draw(list, 0, { x: 0, y: 0, width: 16, height: 8 });

  const film = new Film();
  film.expose(particles.pool, 0, particles.firstGlowing);
  expect(film.used.x).toBeGreaterThan(middle);
  film.expose(particles.pool, particles.firstGlowing);
  expect(film.used.x + film.used.width).toBeLessThan(middle);

  const placed = new Set<string>();
  const none = (): object => ({});
  new SpritePool({
    ...{ texture: none, freeTexture: none, frame: none, add: none, remove: none },
    place: (_shown, _frame, { x, depth }) =>
      placed.add(`${x < middle ? 'fire' : 'smoke'} ${depth > LIGHT_DEPTH + 1 ? 'over' : 'under'}`),
  }).show(list.items, tileSize);
  expect([...placed]).toEqual(['smoke under', 'fire over']);
});
