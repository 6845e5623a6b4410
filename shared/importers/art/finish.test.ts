import { expect, it } from 'vitest';
import { asset, projectOf } from '../../../testing/world';
import { weightOf } from '../../assets/sets';
import { transact } from '../../document/transaction';
import { TILE_TEMPLATES } from '../../tagging/templates';
import { finishTerrain, namedWallsIn } from './finish';

it('builds walls from files that are named as pieces, and favours the first floor tile', () => {
  const names = TILE_TEMPLATES.flatMap((layout) => layout.names ?? []).filter(
    (name) => name !== '_',
  );
  const pieces = names.map((name) => asset(`brick_${name}`, 'tile'));
  const floors = [10, 2, 1, 3].map((number) => asset(`floor_${number}`, 'floor'));
  const project = projectOf([], [...pieces, ...floors]);
  expect(namedWallsIn(pieces.filter(({ name }) => name !== 'brick_corner_left'))).toBeUndefined();
  transact(project, (tx) =>
    finishTerrain(tx, [...pieces, ...floors], { namedWalls: true, quietFloor: true }),
  );
  const { library } = project;
  expect(library.ofType('wall')).toHaveLength(47);
  expect(floors.map(({ id }) => weightOf(library.get(id)!))).toEqual([0.67, 0.67, 10, 0.67]);
});
