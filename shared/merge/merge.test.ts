import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit, editRuns } from '../../testing/edits';
import { contentOf } from '../../testing/storage';
import { asset, entity, projectOf } from '../../testing/world';
import { SIDES } from '../assets/neighbours';
import type { Project } from '../document/project';
import { transact, type Transaction } from '../document/transaction';
import { withField } from '../edit/entities';
import { updateFloor } from '../edit/floors';
import { deleteLayer, updateLayers } from '../edit/layers';
import { InputError } from '../errors';
import { changedFiles } from '../formats/project/diff';
import { memorySource, readProject } from '../formats/project/read';
import { canonicalFiles } from '../formats/project/write';
import { setTags } from '../tagging/assets';
import type { Entity } from '../world/entity';
import { createLayer, TERRAIN, THEME } from '../world/floor';
import { entitiesOf, terrainAt } from '../world/source';
import { Terrain } from '../world/terrain';
import { tileCell, tileIndex } from '../world/tiles';
import type { Side } from './conflict';
import { mergeProjects, pickingAll, type Merged } from './merge';
import { mergeValues } from './values';

type Edit = (tx: Transaction) => void;

function baseProject() {
  const project = projectOf(
    [['@....', '.....'], ['.....']],
    [
      { ...entity('monster', 1, 0), id: 'bat' },
      { ...entity('key', 1, 0, 1), id: 'key' },
      asset('rug', 'tile', {}, { id: 'rug' }),
    ],
  );
  transact(project, (tx) => {
    updateFloor(tx, 0, { layers: [createLayer('Decor', 'decor'), createLayer('Top', 'top')] });
    const layers = [{ name: 'Decor', cells: [0, 0, 0] }];
    tx.put('stamps', {
      id: 'row',
      name: 'Row',
      width: 3,
      height: 1,
      palette: [''],
      layers,
      entities: [],
    });
  });
  return project;
}

/** Each side is read from its files, so that their palettes differ. */
function edited(project: Project, ...edits: Edit[]) {
  const copy = readProject(memorySource(canonicalFiles(project))).project;
  for (const edit of edits) transact(copy, edit);
  return copy;
}

function merge(mine: Edit, theirs: Edit, side?: Side, base = baseProject()) {
  const versions = { base, mine: edited(base, mine), theirs: edited(base, theirs) };
  const merged = mergeProjects(versions);
  return side ? mergeProjects(versions, pickingAll(merged.conflicts, side)) : merged;
}

const paint =
  (z: number, x: number, y: number, value: number): Edit =>
  (tx) =>
    tx.setCell(z, TERRAIN, x, y, value);
const tile =
  (layer: string, x: number, id: string): Edit =>
  (tx) =>
    tx.setCell(0, layer, x, 0, tileCell(tx.project.palette.intern(id), x & 7));
const changeEntity =
  (id: string, change: (entity: Entity) => Entity): Edit =>
  (tx) =>
    tx.put('entities', change(tx.project.entities.get(id)!));
const newType =
  (name: string): Edit =>
  (tx) =>
    tx.updateSettings({ types: [...tx.project.settings.types, name] });
const subjects = ({ conflicts }: Merged) => conflicts.map(({ subject }) => subject);

/** Each makes an edit from a number, and names the one cell, field or item that it touches. */
const EDITS: ((n: number) => [string, Edit])[] = [
  (n) => [`terrain ${n % 40}`, paint(n % 2, (n % 40) - 8, 1, n % 3)],
  (n) => [`decor ${n % 20}`, tile('decor', n % 20, `art${n}`)],
  (n) => [`theme ${n % 20}`, tile(THEME, n % 20, n % 2 ? 'cave' : 'crypt')],
  (n) => ['facing', changeEntity('bat', (bat) => ({ ...bat, facing: n }))],
  (n) => ['position', changeEntity('bat', (bat) => ({ ...bat, x: n }))],
  (n) => [
    `field ${n % 3}`,
    changeEntity('bat', (bat) => withField(bat, ['sight', 'speed', 'health'][n % 3], n)),
  ],
  () => ['key', (tx) => tx.remove('entities', 'key')],
  (n) => [`crate ${n}`, (tx) => tx.put('entities', { ...entity('crate', n, 0), id: `crate${n}` })],
  (n) => [`tag ${n % 4}`, (tx) => setTags(tx, ['rug'], { [SIDES[n % 4].tag]: 'open' })],
  (n) => [
    `type ${n}`,
    (tx) => void (tx.project.settings.types.includes(`t${n}`) || newType(`t${n}`)(tx)),
  ],
  (n) => [
    `drop ${n % 3}`,
    (tx) =>
      tx.updateSettings({
        types: tx.project.settings.types.filter((type) => type !== ['key', 'door', 'ball'][n % 3]),
      }),
  ],
  (n) => [
    `game ${n % 2}`,
    (tx) =>
      tx.updateSettings({
        game: { ...tx.project.settings.game, [n % 2 ? 'mass' : 'drag']: n + 1 },
      }),
  ],
  (n) => [
    `enum ${n}`,
    (tx) =>
      tx.updateSettings({
        enums: [
          ...(tx.project.settings.enums ?? []).filter(({ name }) => name !== `e${n}`),
          { name: `e${n}`, options: [] },
        ],
      }),
  ],
  (n) => [`name ${n % 2}`, (tx) => updateFloor(tx, n % 2, { name: `Hall ${n}` })],
  (n) => [
    `opacity ${n % 2}`,
    (tx) => updateLayers(tx, 0, [n % 2 ? 'top' : 'decor'], { opacity: n / 100 }),
  ],
  (n) => ['tint', (tx) => updateLayers(tx, 0, ['top'], { tint: `#0000${10 + (n % 80)}` })],
  (n) => [
    `stamp ${n % 3}`,
    (tx) => {
      const stamp = tx.project.stamps.get('row')!;
      const layers = [
        { name: 'Decor', cells: stamp.layers[0].cells.with(n % 3, tileCell(stamp.palette.length)) },
      ];
      tx.put('stamps', { ...stamp, palette: [...stamp.palette, `art${n}`], layers });
    },
  ],
];

/** Two new items have no order between them, and a stamp may number its palette in any way. */
function meaningOf(project: Project) {
  const { types, enums = [], ...settings } = project.settings;
  const { palette, layers } = project.stamps.get('row')!;
  return {
    ...contentOf(project),
    'undercroft.json': [settings, types.toSorted(), enums.map(({ name }) => name).sort()],
    'stamps/row.json': layers[0].cells.map((cell) => palette[tileIndex(cell)]),
  };
}

test('edits that touch no common cell or field merge to the result of doing both, in either order', () => {
  const edits = fc.array(
    fc.tuple(fc.constantFrom(...EDITS), fc.nat(99)).map(([make, n]) => make(n)),
    { maxLength: 14, size: 'max' },
  );
  fc.assert(
    fc.property(edits, edits, (left, all) => {
      const right = all.filter(([touched]) => !left.some(([other]) => other === touched));
      const [a, b] = [left, right].map((side) => side.map(([, edit]) => edit));
      const base = baseProject();
      const [mine, theirs] = [edited(base, ...a), edited(base, ...b)];
      const [one, other] = [
        mergeProjects({ base, mine, theirs }),
        mergeProjects({ base, mine: theirs, theirs: mine }),
      ];
      expect([one.conflicts, other.conflicts]).toEqual([[], []]);
      expect(meaningOf(one.project)).toEqual(meaningOf(edited(base, ...a, ...b)));
      expect(meaningOf(other.project)).toEqual(meaningOf(edited(base, ...b, ...a)));
      expect(one.project.settings).toEqual(other.project.settings);
    }),
    { numRuns: 150 },
  );
});

test("after any of the painter's edits, either choice gives a project that saves and loads", () => {
  const apply =
    (run): Edit =>
    (tx) => {
      for (const [name, chosen] of run) {
        try {
          applyEdit(tx, name, chosen);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        tx.flush();
      }
    };
  fc.assert(
    fc.property(editRuns, editRuns, fc.constantFrom<Side>('mine', 'theirs'), (a, b, side) => {
      const { project } = merge(apply(a), apply(b), side);
      const read = readProject(memorySource(canonicalFiles(project)));
      expect(read.damaged).toEqual([]);
      expect(contentOf(read.project)).toEqual(contentOf(project));
    }),
    { numRuns: 25 },
  );
});

test('only the cells that were painted two ways conflict, and each area is decided by itself', () => {
  const base = baseProject();
  const mine = edited(
    base,
    paint(0, 0, 1, 2),
    paint(0, 1, 1, 2),
    paint(0, 12, 1, 2),
    paint(0, 2, 1, 2),
  );
  const theirs = edited(
    base,
    paint(0, 0, 1, 0),
    paint(0, 1, 1, 5),
    paint(0, 12, 1, 5),
    paint(0, 3, 1, 6),
  );
  const { conflicts } = mergeProjects({ base, mine, theirs });
  expect(conflicts.map(({ subject }) => subject)).toEqual([
    'Floor 0: 2 cells at 0, 1',
    'Floor 0: 1 cell at 12, 1',
  ]);
  const { project } = mergeProjects(
    { base, mine, theirs },
    new Map([[conflicts[0].key, 'theirs']]),
  );
  expect([0, 1, 2, 3, 12].map((x) => terrainAt(project, x, 1, 0))).toEqual([0, 5, 2, 6, 2]);
});

test('a field that was changed two ways is named with both values', () => {
  const speed = (value: number) => changeEntity('bat', (bat) => withField(bat, 'speed', value));
  expect(merge(speed(1), speed(9)).conflicts).toMatchObject([
    { subject: 'Entity monster on floor 0: fields › speed', mine: '1', theirs: '9', entity: 'bat' },
  ]);
  expect(merge(speed(1), speed(9), 'theirs').project.entities.get('bat')!.fields).toEqual({
    speed: 9,
  });
  expect(merge(speed(4), speed(4)).conflicts).toEqual([]);
});

test('a position is one field', () => {
  const moved = (by: object) => changeEntity('bat', (bat) => ({ ...bat, ...by }));
  expect(subjects(merge(moved({ x: 3.5 }), moved({ y: 1.5 })))).toEqual([
    'Entity monster on floor 0: position',
  ]);
});

describe.each<Side>(['mine', 'theirs'])('where %s deletes', (deleter) => {
  const keeper = deleter === 'mine' ? 'theirs' : 'mine';
  const both = (remove: Edit, change: Edit, side?: Side) =>
    deleter === 'mine' ? merge(remove, change, side) : merge(change, remove, side);
  const removeFloor: Edit = (tx) => tx.removeFloor(1);

  test.each<[string, Edit]>([
    ['paints', paint(1, 0, 0, 2)],
    ['adds an entity to', (tx) => tx.put('entities', entity('crate', 2, 0, 1))],
  ])('a floor that the other side %s, it stays whole or goes whole', (_, change) => {
    expect(subjects(both(removeFloor, change))).toEqual(['Floor 1']);
    const kept = both(removeFloor, change, keeper).project;
    expect(terrainAt(kept, 4, 0, 1)).toBe(Terrain.Floor);
    expect(entitiesOf(kept, 1).map(({ id }) => id)).toContain('key');
    const gone = both(removeFloor, change, deleter).project;
    expect([gone.floors.length, gone.entities.size]).toEqual([1, 2]);
  });

  test('a floor that the other side left alone, it goes', () => {
    const { project, conflicts } = both(removeFloor, paint(0, 0, 1, 2));
    expect([conflicts, project.floors.length, project.entities.size]).toEqual([[], 1, 2]);
  });

  test('a layer that the other side paints, that is a conflict', () => {
    const remove: Edit = (tx) => deleteLayer(tx, 0, 'top');
    expect(subjects(both(remove, tile('top', 0, 'rug')))).toEqual(['Floor 0: layers › Top']);
    expect(both(remove, tile('top', 0, 'rug'), keeper).project.grid(0, 'top').size).toBe(1);
    expect(both(remove, tile('decor', 0, 'rug')).conflicts).toEqual([]);
  });
});

test('new floors of one number, and new assets of one name, are all kept', () => {
  const add: Edit = (tx) => {
    paint(2, 0, 0, 1)(tx);
    tx.put('assets', asset('barrel', 'prop'));
  };
  const { project, conflicts, notes } = merge(add, add);
  expect([conflicts, project.floors.map(({ z }) => z)]).toEqual([[], [0, 1, 2, 3]]);
  expect(project.library.assets.map(({ name }) => name)).toEqual(['barrel', 'barrel-2', 'rug']);
  expect(notes).toEqual([expect.stringContaining('now floor 3')]);
});

test('lists with no names go by place', () => {
  const refuse = () => 'conflict';
  expect(mergeValues({ base: [1, 2, 3], mine: [9, 2, 3], theirs: [1, 2, 7] }, [], refuse)).toEqual([
    9, 2, 7,
  ]);
  expect(mergeValues({ base: [1, 2, 3], mine: [2, 3], theirs: [1, 2, 3, 4] }, [], refuse)).toEqual([
    2, 3, 4,
  ]);
  expect(mergeValues({ base: [1], mine: [1, 5], theirs: [1, 4] }, [], refuse)).toEqual([1, 4, 5]);
  expect(mergeValues({ base: [1, 2], mine: [1], theirs: [1, 8] }, [], refuse)).toBe('conflict');
});

test('with no base, whatever differs is a conflict, but new list items are all kept', () => {
  const base = baseProject();
  const [mine, theirs] = [
    edited(base, newType('a'), paint(0, 0, 1, 2)),
    edited(base, newType('b')),
  ];
  const merged = mergeProjects({ base: mine, mine, theirs, unknown: changedFiles(mine, theirs) });
  expect(subjects(merged)).toEqual(['Floor 0: 1 cell at 0, 1']);
  expect(merged.project.settings.types.slice(-2)).toEqual(['a', 'b']);
});
