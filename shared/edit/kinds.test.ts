import { expect, test } from 'vitest';
import { entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { restingPose } from '../draw/entities';
import { fieldsOf } from '../world/entity';
import { withDefaults } from '../world/fields';
import { builtInKind, isBuiltIn, kindOf, upgradeKinds } from '../world/kinds';
import { duplicateEntities } from './entities';
import { addField, blankField, replaceField, setDefault, setHolderValue } from './fields';
import {
  addKind,
  asItCame,
  deleteKind,
  duplicateKind,
  kindLosses,
  playing,
  referrersOfKind,
  resetKind,
  setLook,
  updateKind,
} from './kinds';
import { deleteSelection } from './selection';

function withCoffer() {
  const coffer = entity('coffer', 0, 0, 0, { gold: 5 });
  const project = projectOf([['.']], [coffer]);
  transact(project, (tx) => {
    addKind(tx, 'coffer');
    addField(tx, { kind: 'coffer' }, blankField('gold', 'number'));
    addField(tx, { kind: 'coffer' }, blankField('opens', 'reference'));
    addField(tx, { kind: 'coffer' }, { name: 'wakes', type: 'reference', list: true, default: [] });
  });
  return { project, current: () => project.entities.get(coffer.id) };
}

test('entities follow a renamed kind and field', () => {
  const { project, current } = withCoffer();
  transact(project, (tx) => {
    replaceField(tx, { kind: 'coffer' }, 'gold', blankField('coins', 'number'));
    updateKind(tx, 'coffer', { name: 'box' });
  });
  expect([current()?.kind, current()?.fields]).toEqual(['box', { coins: 5 }]);
});

test('a value that no longer fits its field goes', () => {
  const { project, current } = withCoffer();
  transact(project, (tx) =>
    replaceField(tx, { kind: 'coffer' }, 'gold', blankField('gold', 'text')),
  );
  expect(current()?.fields).toEqual({});
});

test('a taken name is refused, and a deleted kind takes its entities', () => {
  const { project, current } = withCoffer();
  expect(() => transact(project, (tx) => addKind(tx, 'door'))).toThrow(/taken/);
  transact(project, (tx) => deleteKind(tx, 'coffer'));
  expect([current(), project.settings.kinds]).toEqual([undefined, []]);
});

test('references among copies follow to the copies, in lists too', () => {
  const target = entity('coffer', 0, 0, 0, { opens: 'elsewhere' });
  const [first, second] = duplicateEntities(withCoffer().project.settings, [
    entity('coffer', 1, 0, 0, { opens: target.id, wakes: ['elsewhere', target.id] }),
    target,
  ]);
  expect(second.id).not.toBe(target.id);
  expect([first.fields.opens, second.fields.opens]).toEqual([second.id, 'elsewhere']);
  expect(first.fields.wakes).toEqual(['elsewhere', second.id]);
});

test('a deletion empties references in lists, maps and floors, but not within a stamp', () => {
  const { project, current } = withCoffer();
  const [bat, door] = [entity('monster', 0, 0), entity('door', 0, 0)];
  const linked = { ...current()!, fields: { opens: bat.id, wakes: [door.id, bat.id] } };
  transact(project, (tx) => {
    for (const each of [bat, door, linked]) tx.put('entities', each);
    for (const [id, entities] of Object.entries({ whole: [linked, bat], part: [linked] }))
      tx.put('stamps', { id, name: id, width: 1, height: 1, palette: [''], layers: [], entities });
    for (const holder of ['map', 'floor'] as const)
      addField(tx, holder, blankField('boss', 'reference'));
    setHolderValue(tx, 'map', 'main', 'boss', bat.id);
    setHolderValue(tx, 'floor', project.floors[0].id, 'boss', bat.id);
  });
  expect(referrersOfKind(project, 'monster')).toEqual([
    '1 entity',
    'The stamp "whole"',
    'The stamp "part"',
    'The map "main"',
    'Floor 0',
  ]);
  transact(project, (tx) => deleteSelection(tx, { z: 0, entities: [bat.id] }));
  const emptied = { opens: null, wakes: [door.id] };
  expect([current()!.fields, project.map.fields, project.floors[0].fields]).toEqual([
    emptied,
    { boss: null },
    { boss: null },
  ]);
  expect([...project.stamps.values()].map(({ entities }) => entities[0].fields)).toEqual([
    linked.fields,
    emptied,
  ]);
});

test('a duplicate plays the same, with a look and defaults of its own', () => {
  const project = projectOf([['.']]);
  transact(project, (tx) => {
    updateKind(tx, duplicateKind(tx, 'monster'), { name: 'bat' });
    setLook(tx, 'bat', { look: 'prop', tags: { variant: 'barrel' } });
    setDefault(tx, { kind: 'bat' }, 'speed', 7);
  });
  const speeds = ['bat', 'monster'].map(
    (name) => withDefaults(kindOf(project.settings, name)!.fields).speed,
  );
  expect(speeds).toEqual([7, 2.5]);
  expect(kindOf(project.settings, 'bat')).toMatchObject({
    plays: 'monster',
    look: 'prop',
    tags: { variant: 'barrel' },
  });
});

test('a look sets the default of a field that would otherwise overrule it', () => {
  const project = projectOf([['.']]);
  transact(project, (tx) => setLook(tx, 'key', { look: 'key', tags: { color: 'red' } }));
  expect(restingPose(project, entity('key', 0, 0)).tags).toEqual({ color: 'red' });
});

test('another behaviour keeps the values that it shares, and the losses are named first', () => {
  const bat = entity('bat', 0, 0, 0, { sight: 9, speed: 4, loot: 3 });
  const project = projectOf([['.']], [bat]);
  transact(project, (tx) => {
    updateKind(tx, duplicateKind(tx, 'monster'), { name: 'bat' });
    addField(tx, { kind: 'bat' }, blankField('loot', 'integer'));
    setDefault(tx, { kind: 'bat' }, 'health', 9);
    setDefault(tx, { kind: 'bat' }, 'damage', 3);
  });
  const changes = playing(project.settings, 'bat', 'turret');
  expect(kindLosses(project, 'bat', changes)).toEqual(['speed']);
  transact(project, (tx) => updateKind(tx, 'bat', changes));
  expect(fieldsOf(kindOf(project.settings, 'bat'), project.entities.get(bat.id)!)).toEqual({
    sight: 9,
    reload: 1.5,
    shot_speed: 6,
    damage: 3,
    loot: 3,
  });
});

test('a built-in kind takes extra fields, and is reset', () => {
  const monster = entity('monster', 0, 0, 0, { speed: 4, loot: 3 });
  const project = projectOf([['.']], [monster]);
  transact(project, (tx) => addField(tx, { kind: 'monster' }, blankField('loot', 'integer')));
  expect(kindOf(project.settings, 'monster')!.fields.map(({ name }) => name)).toEqual([
    'sight',
    'speed',
    'health',
    'damage',
    'does',
    'loot',
  ]);
  expect(kindLosses(project, 'monster', asItCame('monster'))).toEqual(['loot']);
  transact(project, (tx) => resetKind(tx, 'monster'));
  expect([project.settings.kinds, project.entities.get(monster.id)!.fields]).toEqual([
    [],
    { speed: 4 },
  ]);
});

test.each(['chest', 'room', 'note'])(
  'a version 1 kind named %s stays inert, and can be renamed',
  (name) => {
    const placed = entity(name, 0, 0, 0, { text: 5 });
    const project = projectOf([['.']], [placed]);
    transact(project, (tx) => {
      tx.updateSettings({
        kinds: upgradeKinds([{ name, fields: [blankField('text', 'number')] }]),
      });
      setDefault(tx, { kind: name }, 'text', 2);
    });
    const kind = kindOf(project.settings, name)!;
    expect([isBuiltIn(kind), kind]).toEqual([
      false,
      { name, fields: [{ name: 'text', type: 'number', default: 2 }] },
    ]);
    transact(project, (tx) => updateKind(tx, name, { name: 'mine' }));
    expect(project.entities.get(placed.id)).toMatchObject({ kind: 'mine', fields: { text: 5 } });
    expect(kindOf(project.settings, name)).toBe(builtInKind(name));
  },
);
