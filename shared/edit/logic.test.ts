import { expect, test } from 'vitest';
import { terrainProject } from '../../testing/terrain';
import { entity, projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import type { Entity } from '../world/entity';
import { BASE_TERRAINS, STARTER_TERRAINS } from '../world/terrain';
import { variableLabel } from '../world/variables';
import { takeClip } from './clip';
import { linedUp } from './entities';
import { deleteMap, duplicateMap } from './maps';
import { pasteClip } from './paste';
import { copiesOf, linkedStamp, saveStamp, updateStamp } from './prefabs';
import { placeKeyAndDoor, placeWarp } from './recipes';
import { rectRegion } from './region';
import { roomInside, shutRoom } from './shutRoom';
import { clipOfStamp, stampOf } from './stamps';
import { shiftClip } from './transform';
import {
  declareVariable,
  declaringNames,
  removeVariable,
  renameVariable,
  variableUses,
} from './variables';
import { circuitsOf, connect, disconnect, wiresOf } from './wires';

/** Without the random ends of numbered variables. */
const untagged = (text: unknown) =>
  typeof text === 'string' ? text.replace(/(_\d+)_[a-z\d]{4}/g, '$1') : text;
const names = ({ settings }: Project) => settings.variables?.map(({ name }) => untagged(name));
const wires = ({ settings, entities }: Project) =>
  wiresOf(settings, circuitsOf(settings, entities.values()).values());
const ofKind = (project: Project, kind: string) =>
  [...project.entities.values()].filter((each) => each.kind === kind).sort((a, b) => a.x - b.x);
const values = (project: Project, kind: string, field: string) =>
  ofKind(project, kind).map(({ fields }) => untagged(fields[field]));
const row = (width: number) => rectRegion({ x: 0, y: 0, width, height: 1 });

function wired(...pairs: [Entity, Entity][]): Project {
  const project = projectOf([['....']], pairs.flat());
  for (const [from, to] of pairs) transact(project, (tx) => connect(tx, from.id, to.id));
  return project;
}

test('a new name follows into entities, defaults, holders, stamps and terrain, and so does removal', () => {
  const project = projectOf(
    [['..']],
    [entity('sign', 0, 0, 0, { needs: 'gem>=2, gems', does: 'gem=!gem', text: 'gem' })],
  );
  transact(project, (tx) => {
    declareVariable(tx, { name: 'gem' });
    tx.updateSettings({
      kinds: [{ name: 'altar', fields: [{ name: 'wants', type: 'variable', default: 'gem' }] }],
      fields: { map: [{ name: 'lit', type: 'condition', default: '' }] },
      terrains: [...BASE_TERRAINS, { ...STARTER_TERRAINS[0]!, needs: '!gem' }],
    });
    tx.put('maps', { ...project.map, fields: { lit: 'gem' } });
    tx.put('stamps', stampOf(project, takeClip(project, 0, row(1)), 'Shrine'));
  });
  const held = () => [
    ofKind(project, 'sign')[0]!.fields,
    [...project.stamps.values()][0]!.entities[0]!.fields.does,
    project.settings.kinds[0]!.fields[0]!.default,
    project.map.fields?.lit,
    project.settings.terrains?.at(-1)?.needs,
  ];
  expect(variableUses(project, 'gem')).toHaveLength(5);
  for (const bad of ['coins', 'gold key', ' '])
    expect(() => transact(project, (tx) => renameVariable(tx, 'gem', bad))).toThrow();
  transact(project, (tx) => renameVariable(tx, 'gem', 'red gem'));
  expect(held()).toEqual([
    { needs: 'red_gem>=2, gems', does: 'red_gem=!red_gem', text: 'gem' },
    'red_gem=!red_gem',
    'red_gem',
    'red_gem',
    '!red_gem',
  ]);
  transact(project, (tx) => removeVariable(tx, 'red_gem'));
  expect(held()).toEqual([{ needs: 'gems', does: '', text: 'gem' }, '', '', '', undefined]);
});

test('an import declares the names that it brings, and no others', () => {
  const project = projectOf([['..']], [entity('gate', 0, 0, 0, { needs: 'typo' })]);
  transact(project, (tx) =>
    declaringNames(tx, () =>
      tx.put('entities', entity('door', 1, 0, 0, { needs: 'small_key, coins>=3' })),
    ),
  );
  expect(names(project)).toEqual(['small_key']);
});

test('a gate needs all its sources, a source drives many gates, and a variable goes with its last wire', () => {
  const [lever, plate, near, far] = [
    entity('switch', 0, 0),
    entity('plate', 1, 0),
    entity('gate', 2, 0),
    entity('gate', 3, 0),
  ];
  const project = wired([lever, near], [plate, near], [lever, far]);
  expect(values(project, 'gate', 'needs')).toEqual(['switch_1, plate_1', 'switch_1']);
  expect(values(project, 'switch', 'does')).toEqual(['switch_1=!switch_1']);
  for (const left of [2, 1, 0]) {
    transact(project, (tx) => disconnect(tx, wires(project)[0]!));
    expect(wires(project)).toHaveLength(left);
  }
  expect(names(project)).toBeUndefined();
  expect(values(project, 'switch', 'does')).toEqual(['']);
});

test('a copy of a whole circuit gets its own variable, and a copy of a part shares it', () => {
  const project = wired([entity('switch', 0, 0), entity('gate', 1, 0)]);
  const copy = (width: number, x: number) =>
    transact(project, (tx) =>
      pasteClip(tx, 0, shiftClip(takeClip(project, 0, row(width)), { x, y: 0 })),
    );
  copy(2, 10);
  copy(1, 20);
  copy(2, 30);
  expect(values(project, 'gate', 'needs')).toEqual(['switch_1', 'switch_2', 'switch_1']);
  transact(project, (tx) => duplicateMap(tx, project.map.id));
  expect(names(project)).toHaveLength(4);
});

test('placed stamps keep their own variables when the stamp is updated from one of them', () => {
  const project = wired([entity('switch', 0, 0), entity('gate', 1, 0)]);
  const stamp = transact(project, (tx) =>
    saveStamp(tx, stampOf(project, takeClip(project, 0, row(4)), 'Lock'), { x: 0, y: 0, z: 0 }),
  );
  for (const x of [10, 20])
    transact(project, (tx) =>
      pasteClip(tx, 0, shiftClip(clipOfStamp(project, linkedStamp(stamp)), { x, y: 0 })),
    );
  const plate = entity('plate', 12, 0);
  transact(project, (tx) => {
    tx.put('entities', plate);
    connect(tx, plate.id, ofKind(project, 'gate')[1]!.id);
    updateStamp(
      tx,
      copiesOf(project, stamp.id).find(({ x }) => x === 12)!,
    );
  });
  expect(values(project, 'gate', 'needs')).toEqual([
    'switch_1, plate_2',
    'switch_2, plate_1',
    'switch_3, plate_3',
  ]);
});

test('small keys have no wires, and the ends of a warp lead to each other', () => {
  const project = projectOf([['....']]);
  const spot = (x: number, z = 0) => ({ x, y: 0, z, map: project.map.id });
  transact(project, (tx) => {
    placeKeyAndDoor(tx, spot(0), spot(1));
    placeWarp(tx, spot(2), spot(2, 1));
  });
  expect(project.settings.variables).toMatchObject([{ name: 'small_key', perMap: true }]);
  expect(ofKind(project, 'door')[0]!.fields).toEqual({ needs: 'small_key', does: 'small_key-1' });
  expect(wires(project)).toEqual([]);
  expect(values(project, 'portal', 'to')).toEqual(
    ofKind(project, 'portal')
      .map(({ id }) => id)
      .reverse(),
  );
});

test('a shut room finds its doorways, and is brought up to date', () => {
  const rows = ['###..####', '#......#.', '#.#......', '#......#.', '#......#.', '#########'];
  const project = projectOf([rows], [entity('monster', 4, 3), entity('monster', 8, 1)]);
  const inside = roomInside(project, { x: 5, y: 3, z: 0 })!;
  expect(inside).toEqual({ x: 1, y: 1, width: 6, height: 4 });
  transact(project, (tx) => shutRoom(tx, 0, inside));
  transact(project, (tx) => {
    tx.put('entities', entity('monster', 5, 3));
    shutRoom(tx, 0, inside);
  });
  expect(project.settings.variables).toMatchObject([{ label: 'fight 1', fight: true }]);
  expect(values(project, 'trigger', 'does')).toEqual(['fight_1+2']);
  expect(ofKind(project, 'trigger')).toMatchObject([
    { x: 4, y: 3, size: { width: 6, height: 4 }, fields: { once: true } },
  ]);
  expect(values(project, 'monster', 'does')).toEqual(['fight_1-1', 'fight_1-1', undefined]);
  expect(values(project, 'gate', 'needs')).toEqual(['!fight_1', '!fight_1', '!fight_1']);
});

test.each([
  ["Zora's Tear", 'Zoras_Tear'],
  ['1-Up', '_1Up'],
  ['a,b', 'ab'],
  ['???', '_'],
  ['red gem', 'red_gem'],
])('a variable can be called "%s"', (typed, name) => {
  const project = terrainProject([['@']]);
  transact(project, (tx) => renameVariable(tx, declareVariable(tx, { name: 'Old!' }), typed));
  expect(project.settings.variables?.map((each) => each.name)).toEqual([name]);
  expect(variableLabel(name, project.settings)).toBe(typed);
});

test('a door turns to its wall, unless it lies along it already', () => {
  const project = terrainProject([['#.#.#', '.....', '....#']]);
  const facing = (kind: string, x: number, y: number, held: number) =>
    linedUp(project, { ...entity(kind, x, y), facing: held }).facing;
  expect([facing('door', 1, 0, 0), facing('door', 1, 0, 90), facing('gate', 4, 1, 270)]).toEqual([
    270, 90, 0,
  ]);
  expect([facing('door', 1, 1, 45), facing('monster', 1, 0, 0)]).toEqual([45, 0]);
});

test('names that differ only in their signs are two variables', () => {
  const project = terrainProject([['@']]);
  transact(project, (tx) =>
    ["King's Horn", 'Kings Horn'].map((name) => declareVariable(tx, { name })),
  );
  expect(project.settings.variables).toEqual([
    { name: 'Kings_Horn', label: "King's Horn" },
    { name: 'Kings_Horn_2', label: 'Kings Horn' },
  ]);
});

test('two branches that each add a wire do not share its variable, which goes with its map', () => {
  const [mine, theirs] = [1, 2].map(() => wired([entity('switch', 0, 0), entity('gate', 2, 0)]));
  const [a, b] = [mine, theirs].map(({ settings }) => settings.variables![0]);
  expect([a.label, b.label, a.name === b.name]).toEqual(['switch 1', 'switch 1', false]);
  transact(mine, (tx) => duplicateMap(tx, mine.map.id));
  expect(names(mine)).toEqual(['switch_1', 'switch_2']);
  transact(mine, (tx) => deleteMap(tx, mine.maps[1].id));
  expect(mine.settings.variables).toEqual([a]);
});
