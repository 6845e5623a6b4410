import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import { storedFields } from '../document/holders';
import { transact } from '../document/transaction';
import { renameChoice } from '../tagging/choices';
import { removeAssets } from '../tagging/remove';
import { renameTag } from '../tagging/tags';
import { assetUses, choiceUses } from '../tagging/uses';
import {
  FIELD_HOLDERS,
  FIELD_TYPES,
  hasFieldType,
  withDefaults,
  withItem,
  type FieldDefinition,
  type FieldType,
  type FieldValue,
} from '../world/fields';
import { createLayer } from '../world/floor';
import { kindOf } from '../world/kinds';
import { defaultSettings } from '../world/settings';
import {
  addField,
  blankField,
  blankItem,
  carriedValue,
  losesValue,
  reshaped,
  setDefault,
} from './fields';
import { addKind, setLook, updateKind } from './kinds';
import {
  addEnum,
  deleteEnum,
  optionHeirs,
  optionsOf,
  optionUses,
  renameEnum,
  replaceOption,
} from './options';

const settings = defaultSettings('Test');
const point = { x: 1, y: 2 };

test.each<
  [FieldType, boolean, FieldValue, Partial<FieldDefinition>, FieldValue | undefined, boolean]
>([
  ['number', false, 3, { type: 'integer' }, 3, false],
  ['number', false, 2.6, { type: 'integer' }, 3, true],
  ['number', false, 12, { max: 10 }, 10, true],
  ['number', false, 3, { list: true }, [3], false],
  ['number', true, [3, 4], { list: false }, 3, true],
  ['text', false, 'a', { type: 'multiline' }, 'a', false],
  ['multiline', false, 'a\nb', { type: 'text' }, undefined, true],
  ['text', true, ['a', 'b'], { type: 'choice', options: ['b'] }, ['b'], true],
  ['reference', false, 'id', { type: 'text' }, undefined, true],
  ['reference', false, null, { list: true }, [], false],
  ['path', false, [point], { type: 'point', list: true }, [point], false],
  ['path', false, [point], { list: true }, [[point]], false],
  ['point', false, point, { type: 'path' }, [point], false],
])('%s (list: %s) %j changed by %j becomes %j', (type, list, value, changes, carried, loses) => {
  const from = { ...blankField('f', type), ...(list && { list, default: [] }) };
  const swap = { from, to: reshaped(settings, from, changes) };
  expect([carriedValue(settings, swap, value), losesValue(settings, swap, { f: value })]).toEqual([
    carried,
    loses,
  ]);
});

test('through any changes of shape, the default and the value keep to the type', () => {
  const shape = fc.record({
    type: fc.constantFrom(...FIELD_TYPES),
    list: fc.boolean(),
    options: fc.constant(['a']),
  });
  fc.assert(
    fc.property(fc.array(shape, { minLength: 3 }), (shapes) => {
      let from = blankField('f', 'number');
      for (const changes of shapes) {
        const to = reshaped(settings, from, changes);
        const held = withItem(from, from.default, blankItem(settings, from));
        expect(hasFieldType(to, to.default)).toBe(true);
        expect(hasFieldType(to, carriedValue(settings, { from, to }, held) ?? to.default)).toBe(
          true,
        );
        from = to;
      }
    }),
    { seed: 1 },
  );
});

/** The same two fields, and the same values, in everything that has fields, in two maps. */
function everywhere(
  field: FieldDefinition,
  first: string,
  second: string,
  project = projectOf([['.']]),
) {
  const fields = { [field.name]: first, many: [first, second, first] };
  transact(project, (tx) => {
    addKind(tx, 'coffer');
    for (const owner of [{ kind: 'coffer' }, ...FIELD_HOLDERS]) {
      addField(tx, owner, { ...field, default: first });
      addField(tx, owner, { ...field, name: 'many', list: true, default: fields.many });
    }
    for (const [order, id] of ['main', 'cave'].entries()) {
      tx.put('maps', { id, name: id, order, fields });
      const inMap = tx.inMap(id);
      inMap.put('floors', {
        ...inMap.ensureFloor(0),
        fields,
        layers: [{ ...createLayer('Moss'), fields }],
      });
      inMap.put('entities', entity('coffer', 0, 0, 0, fields));
    }
    const entities = [entity('coffer', 0, 0, 0, fields)];
    tx.put('stamps', {
      id: 's',
      name: 'Hoard',
      width: 1,
      height: 1,
      palette: [''],
      layers: [],
      entities,
    });
  });
  const held = () => {
    const records = [
      ...project.entities.values(),
      ...project.stamps.get('s')!.entities,
      ...project.maps,
      ...project.allFloors.flatMap((floor) => [floor, ...floor.layers]),
    ];
    expect(records).toEqual(
      records.map(() => expect.objectContaining({ fields: records[0].fields })),
    );
    return records[0].fields;
  };
  const defaults = () =>
    [
      ...new Set(storedFields(project.settings).map((each) => JSON.stringify(each.field.default))),
    ].map((text) => JSON.parse(text));
  return { project, held, defaults };
}

function withLoot() {
  const project = projectOf([['.']]);
  transact(project, (tx) => addEnum(tx, 'loot', ['gem', 'coin']));
  return everywhere({ ...blankField('one', 'choice'), enum: 'loot' }, 'gem', 'coin', project);
}

test('a renamed option carries its values along, everywhere', () => {
  const { project, held, defaults } = withLoot();
  transact(project, (tx) => replaceOption(tx, { enum: 'loot' }, 'gem', 'ruby'));
  expect(held()).toEqual({ one: 'ruby', many: ['ruby', 'coin', 'ruby'] });
  expect(defaults()).toEqual(['ruby', ['ruby', 'coin', 'ruby']]);
  expect(() =>
    transact(project, (tx) => replaceOption(tx, { enum: 'loot' }, 'ruby', 'coin')),
  ).toThrow(/taken/);
});

test('what holds an option is listed, and loses it when it is removed', () => {
  const { project, held, defaults } = withLoot();
  expect(optionUses(project, { enum: 'loot' }, 'gem')).toEqual(
    expect.arrayContaining([
      '1 entity in the map "cave"',
      'The stamp "Hoard"',
      'The map "main"',
      'The layer "Moss" of Floor 0 in the map "cave"',
      'The default of "many" in every floor',
    ]),
  );
  expect(optionHeirs(project.settings, { enum: 'loot' }, 'gem')).toEqual(['coin']);
  transact(project, (tx) => replaceOption(tx, { enum: 'loot' }, 'gem', undefined));
  expect([held(), defaults()]).toEqual([{ many: ['coin'] }, ['coin', ['coin']]]);
});

test("a field's own options are apart from those of every other", () => {
  const { project } = withLoot();
  transact(project, (tx) => {
    renameEnum(tx, 'loot', 'items');
    deleteEnum(tx, 'items');
    replaceOption(tx, { owner: 'map', field: 'one' }, 'gem', 'ruby');
  });
  expect(project.map.fields).toEqual({ one: 'ruby', many: ['gem', 'coin', 'gem'] });
  expect(project.floors[0].fields?.one).toBe('gem');
  expect(optionsOf(project.settings, { owner: 'floor', field: 'one' })).toEqual(['gem', 'coin']);
});

test('a deleted asset leaves kinds and asset fields, which are listed among its uses', () => {
  const [oak, elm] = [asset('oak', 'tile'), asset('elm', 'tile')];
  const { project, held, defaults } = everywhere(
    blankField('one', 'asset'),
    oak.id,
    elm.id,
    projectOf([['.']], [oak, elm]),
  );
  transact(project, (tx) => setLook(tx, 'coffer', { asset: oak.id }));
  expect(assetUses(project, [oak.id])).toEqual(
    expect.arrayContaining(['The look of the kind "coffer"', 'The map "cave"']),
  );
  transact(project, (tx) => removeAssets(tx, [oak.id]));
  expect([held(), defaults()]).toEqual([{ one: null, many: [elm.id] }, [null, [elm.id]]]);
  expect(kindOf(project.settings, 'coffer')!.asset).toBeUndefined();
});

test("a renamed tag and value follow into kinds' tags and all fields of its name, but not a behaviour's", () => {
  const { project, held } = everywhere(blankField('color', 'choice'), 'red', 'blue');
  transact(project, (tx) => {
    updateKind(tx, 'coffer', { tags: { color: 'red' } });
    setDefault(tx, { kind: 'key' }, 'color', 'red');
  });
  expect(choiceUses(project, 'color', 'red')).toContain('The look of the kind "coffer"');
  transact(project, (tx) => {
    renameChoice(tx, 'color', 'red', 'rose');
    renameTag(tx, 'color', 'hue');
  });
  expect([held()!.hue, kindOf(project.settings, 'coffer')!.tags]).toEqual([
    'rose',
    { hue: 'rose' },
  ]);
  expect(withDefaults(kindOf(project.settings, 'key')!.fields)).toEqual({ color: 'rose' });
});
