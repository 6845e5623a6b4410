import { expect, it } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { entityParts } from '../draw/entities';
import type { Entity } from '../world/entity';
import { addLogicLooks } from './starterLooks';

const STARTER = [
  asset('item', 'item'),
  asset('item_gem', 'item', { variant: 'gem' }),
  asset('gate_shut', 'gate', { state: 'idle' }),
  asset('gate_open', 'gate', { state: 'open' }),
  asset('lock_small', 'locked_door', { variant: 'small_key' }),
  asset('lock_boss', 'locked_door', { variant: 'boss_key' }),
  asset('starter_chest', 'chest'),
].map((each) => ({ ...each, starter: true }));

const OWN = [asset('door_gold', 'door', { color: 'gold' }), asset('my_chest', 'chest')];

it.each<[string, Entity['fields'], string]>([
  ['item', { does: 'alarm=1, ruby+1' }, 'item_gem'],
  ['item', { does: 'ruby-1' }, 'item'],
  ['gate', { needs: 'alarm' }, 'gate_shut'],
  ['gate', { needs: '!alarm' }, 'gate_open'],
  ['door', {}, 'door_gold'],
  ['door', { needs: 'small_key' }, 'lock_small'],
  ['door', { needs: 'boss_key' }, 'lock_boss'],
])('draws %s with %j as %s', (kind, fields, name) => {
  const project = projectOf([['.']], OWN);
  transact(project, (tx) => {
    addLogicLooks(tx, STARTER);
    tx.updateSettings({
      variables: [{ name: 'alarm' }, { name: 'ruby', item: { tags: { variant: 'gem' } } }],
    });
  });
  expect(entityParts(project, entity(kind, 0, 0, 0, fields))[0]?.asset?.name).toBe(name);
});

it("leaves a project's own chest type as it was", () => {
  const project = projectOf([['.']], OWN);
  transact(project, (tx) => addLogicLooks(tx, STARTER));
  const chests = [...project.assets.values()].filter(({ type }) => type === 'chest');
  expect(chests.map(({ name }) => name)).toEqual(['my_chest']);
});
