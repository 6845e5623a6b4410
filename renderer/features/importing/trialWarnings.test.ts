import { transact } from '@shared/document/transaction';
import { TERRAIN } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { expect, test } from 'vitest';
import { entity, projectOf } from '../../../testing/world';
import { linkWarning, startWarning } from './trialWarnings';

test('a hero start that is wanted but missing, or that is walled in, is warned of', () => {
  const bare = projectOf([['##']]);
  expect([startWarning(bare), startWarning(bare, true)]).toEqual([
    undefined,
    expect.stringContaining('No floor cell'),
  ]);
  const world = projectOf([['@.']]);
  expect(startWarning(world, true)).toBeUndefined();
  transact(world, (tx) => tx.setCell(0, TERRAIN, 0, 0, Terrain.Wall));
  expect(startWarning(world)).toContain('cannot walk');
});

test('links to entities that have not come are counted', () => {
  const marker = entity('marker', 0, 0);
  const portals = [marker.id, 'elsewhere', null].map((to, x) =>
    entity('portal', x + 1, 0, 0, { to }),
  );
  expect(linkWarning(projectOf([['....']], [marker, ...portals]), [0])).toMatch(/^1 link will/);
  expect(linkWarning(projectOf([['....']], [marker, portals[0]]), [0])).toBeUndefined();
});
