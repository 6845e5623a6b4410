import { expect, test } from 'vitest';
import { asset, projectOf } from '../../testing/world';
import { matchParts } from '../assets/characters';
import { transact } from '../document/transaction';
import { setTags } from './assets';
import { faceBothWays, unturnedArt, unusedRuns } from './looks';

test('art that idles and runs one way is made to walk both ways', () => {
  const project = projectOf(
    [],
    ['idle', 'run'].map((state) => asset(state, 'ogre', { state })),
  );
  const ids = (find: typeof unturnedArt) => find(project.library, 'ogre').map(({ id }) => id);
  transact(project, (tx) => setTags(tx, ids(unusedRuns), { state: 'walk' }));
  transact(project, (tx) => faceBothWays(tx, ids(unturnedArt), 0));
  const shown = (facing: number, state: string) =>
    matchParts(project.library, [{ type: 'ogre', tags: {} }], { facing, state })[0].asset?.name;
  expect([shown(10, 'walk'), shown(170, 'walk'), shown(170, 'idle')]).toEqual([
    'run',
    'run_mirrored',
    'idle_mirrored',
  ]);
  expect([ids(unusedRuns), ids(unturnedArt)]).toEqual([[], []]);
});
