import { transact } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import type { Review } from '@shared/importing/importer';
import { createLayer } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { expect, test } from 'vitest';
import { projectOf } from '../../../testing/world';
import {
  firstAnswers,
  homeOf,
  jobsOf,
  withPicked,
  type Picking,
  type Reviewed,
} from './mapChoices';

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

test('an exported floor that comes alone joins the others of its map', () => {
  const world = projectOf([['.']]);
  transact(world, (tx) => updateFloor(tx, 0, { source: { file: 'out/Cave_floor_0.tmx' } }));
  const destination = (name: string, floor: number) => {
    const newMap = { name, floor, preferred: true, shared: true };
    const review = { origin: `out/${name}_floor_${floor}.json`, proposed: {}, newMap } as Review;
    const all = [{ review, earlier: [], home: homeOf(world, review) } as unknown as Reviewed];
    const { choices } = jobsOf(world, all, [], firstAnswers(world, all, [], 0))[0];
    return [choices.map, choices.floor];
  };
  expect(destination('Cave', -1)).toEqual([world.map.name, -1]);
  expect(destination('Tower', -1)).toEqual(['Tower', -1]);
  // That floor is taken, and is not replaced unasked.
  expect(destination('Cave', 0)).toEqual(['Cave', 0]);
});
