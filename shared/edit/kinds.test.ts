import { expect, test } from 'vitest';
import { entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { duplicateEntities } from './entities';
import { addField, addKind, blankField, deleteKind, replaceField, updateKind } from './kinds';

function withChest() {
  const chest = entity('chest', 0, 0, 0, { gold: 5 });
  const project = projectOf([['.']], [chest]);
  transact(project, (tx) => {
    addKind(tx, 'chest');
    addField(tx, 'chest', blankField('gold', 'number'));
    addField(tx, 'chest', blankField('opens', 'reference'));
  });
  return { project, current: () => project.entities.get(chest.id) };
}

test('entities follow a renamed kind and field', () => {
  const { project, current } = withChest();
  transact(project, (tx) => {
    replaceField(tx, 'chest', 'gold', blankField('coins', 'number'));
    updateKind(tx, 'chest', { name: 'box' });
  });
  expect([current()?.kind, current()?.fields]).toEqual(['box', { coins: 5 }]);
});

test('a value that no longer fits its field goes', () => {
  const { project, current } = withChest();
  transact(project, (tx) => replaceField(tx, 'chest', 'gold', blankField('gold', 'text')));
  expect(current()?.fields).toEqual({});
});

test('a taken name is refused, and a deleted kind takes its entities', () => {
  const { project, current } = withChest();
  expect(() => transact(project, (tx) => addKind(tx, 'door'))).toThrow(/taken/);
  transact(project, (tx) => deleteKind(tx, 'chest'));
  expect([current(), project.settings.kinds]).toEqual([undefined, []]);
});

test('references among copies follow to the copies', () => {
  const target = entity('chest', 0, 0, 0, { opens: 'elsewhere' });
  const [first, second] = duplicateEntities(withChest().project.settings, [
    entity('chest', 1, 0, 0, { opens: target.id }),
    target,
  ]);
  expect(second.id).not.toBe(target.id);
  expect([first.fields.opens, second.fields.opens]).toEqual([second.id, 'elsewhere']);
});
