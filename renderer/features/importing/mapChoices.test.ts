import { transact } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import { createLayer } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { expect, test } from 'vitest';
import { projectOf } from '../../../testing/world';
import { firstAnswers, withPicked, type Picking, type Reviewed } from './mapChoices';

test('a click toggles a tile, and a drag says what all its tiles are', () => {
  const world = projectOf([['#.']]);
  transact(world, (tx) => {
    updateFloor(tx, 0, { layers: [createLayer('art', 'art')] });
    ['rock', 'sand'].forEach((id, x) =>
      tx.setCell(0, 'art', x, 0, tileCell(world.palette.intern(id))),
    );
  });
  const pick = (chosen: Record<string, string>, x: number, width: number, how: Picking) =>
    Object.fromEntries(
      withPicked(
        new Map(Object.entries(chosen)),
        world,
        0,
        { x, y: 0, width, height: 1 },
        how,
        (id) => id || undefined,
      ),
    );
  expect(pick({}, 1, 1, 'toggle')).toEqual({ sand: 'wall' });
  expect(pick({}, 0, 1, 'toggle')).toEqual({ rock: 'floor' });
  expect(pick({ rock: 'wall' }, 0, 1, 'toggle')).toEqual({});
  expect(pick({ rock: 'wall' }, 0, 1, 'wall')).toEqual({ rock: 'wall' });
  expect(pick({ rock: 'wall' }, 0, 2, 'floor')).toEqual({ rock: 'floor', sand: 'floor' });
});

test('what was chosen for another map is proposed, as far as this one has the same sources', () => {
  const world = projectOf([['.']]);
  const source = { file: 'a.tmx', terrain: { 'tile:rock': 'wall', Fence: 'wall' } };
  transact(world, (tx) => updateFloor(tx, 0, { source }));
  const review = {
    origin: 'b.tmx',
    proposed: {},
    newMap: { name: 'b', floor: 0, preferred: true },
  };
  const sources = [
    { key: 'tile:rock', label: '' },
    { key: 'Walls', label: '', proposed: 'wall' },
  ];
  const { into, terrain } = firstAnswers(
    world,
    [{ review, earlier: [] } as unknown as Reviewed],
    sources,
    0,
  );
  expect([into, [...terrain.keys()]]).toEqual(['new', ['Walls', 'tile:rock']]);
});
