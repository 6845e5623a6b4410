import { describe, expect, it } from 'vitest';
import { findProblems, playSolution } from '../../testing/solve';
import { drawMap } from '../../testing/terrain';
import { entity, projectOf } from '../../testing/world';
import { transact, type Transaction } from '../document/transaction';
import { finish } from '../proof/steps';
import type { EntityKind } from '../world/entity';
import { createLayer, TERRAIN } from '../world/floor';
import { Terrain } from '../world/terrain';
import { Checker } from './problems';

const LEVER: EntityKind = {
  name: 'lever',
  fields: [
    { name: 'pulls', type: 'integer', default: 1, min: 1, max: 3 },
    { name: 'side', type: 'choice', default: 'left', enum: 'side' },
    { name: 'opens', type: 'reference', list: true, default: [] },
    { name: 'faces', type: 'asset', list: true, default: [] },
  ],
};

function threeMaps(first = '@.E') {
  const project = projectOf();
  drawMap(project, [[first]]);
  drawMap(project, [['@#E']], 'cave');
  drawMap(project, [['.#E']], 'town');
  const enums = [{ name: 'side', options: ['left', 'right'] }];
  transact(project, (tx) => tx.updateSettings({ kinds: [LEVER], enums }));
  return project;
}

describe('several maps', () => {
  it('are each checked from their own hero start, which only the first must have', () => {
    expect(findProblems(threeMaps('..E')).map(({ code, map }) => `${code} ${map}`)).toEqual([
      'no-hero-start main',
      'exit-unreachable cave',
      'area-unreachable cave',
    ]);
  });

  it('are checked again only where an edit bears on them', () => {
    const project = threeMaps();
    const checker = new Checker();
    project.changed.subscribe((patch) => checker.forget(project, patch));
    const graphs = () =>
      project.maps.map(({ id }) => finish(checker.analyze(project.inMap(id))).game);
    const rechecked = (edit: (tx: Transaction) => void) => {
      const before = graphs();
      transact(project, edit);
      expect(finish(checker.analyze(project)).problems).toEqual(findProblems(project));
      return graphs().map((graph, index) => graph !== before[index]);
    };
    const crate = entity('crate', 1, 0);
    const lever = entity('lever', 0, 0, 0, { opens: [crate.id] });
    expect(rechecked((tx) => tx.inMap('cave').setCell(0, TERRAIN, 1, 0, Terrain.Floor))).toEqual([
      false,
      true,
      false,
    ]);
    expect(rechecked((tx) => tx.inMap('town').put('entities', lever))).toEqual([
      false,
      false,
      true,
    ]);
    expect(rechecked((tx) => tx.put('entities', crate))).toEqual([true, false, true]);
    expect(rechecked((tx) => tx.put('maps', { ...project.maps[1], name: 'Grotto' }))).toEqual([
      false,
      true,
      false,
    ]);
    expect(rechecked((tx) => tx.updateSettings({ kinds: [] }))).toEqual([true, true, true]);
  });

  it('lose an entity whose floor is gone, but not one whose floor is damaged', () => {
    const project = projectOf([['@']]);
    project.writeRecord('entities', 'a', { ...entity('crate', 0, 0), id: 'a', floor: 'lost' });
    expect(findProblems(project)).toMatchObject([
      { code: 'entity-without-floor', entity: 'a', map: null },
    ]);
    const damaged = [{ file: 'floors/lost.floor', message: 'cut short' }];
    expect(findProblems(project, { damaged })).toMatchObject([{ code: 'damaged-file' }]);
  });
});

describe('fields', () => {
  const problemsAfter = (edit: (tx: Transaction) => void) => {
    const project = threeMaps();
    transact(project, edit);
    return findProblems(project)
      .filter(({ map }) => map === 'main')
      .map(({ code, message }) => `${code}: ${message}`);
  };

  it.each([
    [
      { pulls: 1.5 },
      'invalid-field: "pulls" of the lever holds 1.5, and should be a whole number.',
    ],
    [{ pulls: 4 }, 'invalid-field: "pulls" of the lever holds 4, which is more than 3.'],
    [
      { side: 'up' },
      'invalid-field: "side" of the lever holds "up", which is not among its options.',
    ],
    [{ pull: 1 }, 'unknown-field: "pull" of the lever is not one of its fields.'],
    [
      { opens: [null, 'x'] },
      'broken-list-item: "opens" of the lever refers to an entity that is gone (x).',
    ],
    [
      { faces: ['x'] },
      'broken-list-item: "faces" of the lever refers to an asset that is gone (x).',
    ],
  ])('of an entity: %o', (fields, expected) => {
    expect(
      problemsAfter((tx) =>
        tx.put('entities', entity('lever', 1, 0, 0, { side: 'right', ...fields })),
      ),
    ).toEqual([expected]);
  });

  it('of maps, floors and layers', () => {
    const problems = problemsAfter((tx) => {
      tx.updateSettings({ fields: { floor: [{ name: 'dark', type: 'bool', default: false }] } });
      tx.put('maps', { ...tx.project.map, fields: { dark: true } });
      const layers = [{ ...createLayer('Rugs'), fields: { soft: true } }];
      tx.put('floors', { ...tx.project.floor(0)!, fields: { dark: 1 }, layers });
    });
    expect(problems).toEqual([
      'invalid-field: "dark" of Floor 0 holds 1, and should be true or false.',
      'unknown-field: "dark" of the map "main" is not one of its fields.',
      'unknown-field: "soft" of the layer "Rugs" is not one of its fields.',
    ]);
  });
});

it('kinds are checked as the behaviour that they play, over all of their area', async () => {
  const tall = (kind: string, x: number) => ({
    ...entity(kind, x, 1),
    size: { width: 1, height: 3 },
  });
  const project = projectOf(
    [['.......', '@......', '.......']],
    [tall('portcullis', 2), entity('stairway', 6, 0)],
  );
  const kinds: EntityKind[] = [
    { name: 'portcullis', plays: 'door', fields: [] },
    { name: 'stairway', plays: 'exit', fields: [] },
    { name: 'hedge', solid: true, fields: [] },
  ];
  transact(project, (tx) => tx.updateSettings({ kinds }));
  expect(findProblems(project)[0].code).toBe('exit-unreachable');
  transact(project, (tx) => tx.put('entities', entity('key', 0, 2)));
  expect((await playSolution(project)).status).toBe('won');
  transact(project, (tx) => tx.put('entities', tall('hedge', 4)));
  expect(findProblems(project)[0].code).toBe('exit-unreachable');
});
