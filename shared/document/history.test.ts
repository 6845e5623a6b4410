import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asset, entity, projectOf } from '../../testing/world';
import { cellAt, chunkKey, chunkPosition, gridBounds } from '../world/chunk';
import { TERRAIN, THEME } from '../world/floor';
import { terrainAt } from '../world/source';
import { tileCell, tileIndex } from '../world/tiles';
import { applyDelta, deltaOf, projectFrom, snapshotOf } from './delta';
import { History } from './history';
import { transact } from './transaction';

const paint = (history: History, x: number, value = 1, mergeKey?: string) =>
  history.run('Paint', (tx) => tx.setCell(0, TERRAIN, x, 0, value), mergeKey);

test('chunk keys keep negative and distant coordinates', () => {
  const coordinate = fc.integer({ min: -(2 ** 24), max: 2 ** 24 });
  fc.assert(
    fc.property(
      coordinate,
      coordinate,
      (x, y) => void expect(chunkPosition(chunkKey(x, y))).toEqual({ x, y }),
    ),
  );
});

test('only chunks that hold something are stored', () => {
  const history = new History(projectOf());
  paint(history, -1);
  paint(history, 1_000_000);
  const grid = history.project.grid(0, TERRAIN);
  expect(grid.size).toBe(2);
  expect(gridBounds(grid)).toEqual({ x: -1, y: 0, width: 1_000_002, height: 1 });
  paint(history, -1, 0);
  expect(grid.size).toBe(1);
});

test('a gesture is one step, and cancelling it leaves nothing', () => {
  const history = new History(projectOf([['.']]));
  for (const end of ['cancel', 'commit'] as const) {
    const gesture = history.begin('Stroke');
    for (const x of [1, 2, 40]) {
      gesture.tx.setCell(0, TERRAIN, x, 0, 2);
      gesture.tx.flush();
    }
    gesture[end]();
    expect(terrainAt(history.project, 40, 0, 0)).toBe(end === 'commit' ? 2 : 0);
    expect(history.unsaved).toBe(end === 'commit');
  }
  history.undo();
  expect([0, 1, 2, 40].map((x) => terrainAt(history.project, x, 0, 0))).toEqual([1, 0, 0, 0]);
  expect(history.undoLabel).toBeUndefined();
});

test('an edit that throws changes nothing', () => {
  const history = new History(projectOf());
  const edit = () =>
    history.run('Far', (tx) => {
      tx.setCell(0, TERRAIN, 0, 0, 1);
      tx.setCell(0, TERRAIN, 2 ** 30, 0, 1);
    });
  expect(edit).toThrow(/beyond the limit/);
  expect(history.project.floors).toEqual([]);
});

test('unsaved follows the place in the history, and merging never crosses a save', () => {
  const history = new History(projectOf());
  paint(history, 0, 1, 'drag');
  paint(history, 1, 1, 'drag');
  history.markSaved(history.revision);
  paint(history, 2, 1, 'drag');
  expect(history.unsaved).toBe(true);
  history.undo();
  expect(history.unsaved).toBe(false);
  history.undo();
  expect([history.unsaved, history.undoLabel]).toEqual([true, undefined]);
});

test('the oldest steps go when the history is over its cap', () => {
  const history = new History(projectOf([['.']]), 2500);
  for (let x = 1; x <= 20; x++) paint(history, x * 16);
  while (history.undoLabel) history.undo();
  expect([1, 17, 18, 20].map((x) => terrainAt(history.project, x * 16, 0, 0))).toEqual([
    1, 1, 0, 0,
  ]);
  expect(history.unsaved).toBe(true);
});

test('a large record counts for its size, and the parts that an edit leaves alone do not', () => {
  const stepsKept = (change: (stamp: Stamp) => Stamp): number => {
    const layers = [{ name: '', cells: new Array<number>(10_000).fill(8) }];
    let stamp: Stamp = {
      id: 's',
      name: '',
      width: 100,
      height: 100,
      palette: [],
      layers,
      entities: [],
    };
    const history = new History(projectOf(), 200_000);
    for (let step = 0; step < 10; step++)
      history.run('Edit', (tx) => tx.put('stamps', (stamp = change(stamp))));
    let kept = 0;
    for (; history.undoLabel; kept++) history.undo();
    return kept;
  };
  expect(stepsKept(structuredClone)).toBe(2);
  expect(stepsKept((stamp) => ({ ...stamp, name: `${stamp.name}a` }))).toBe(10);
});

test('a chunk that came in a delta does not keep the rest of it in memory', () => {
  const delta = snapshotOf(projectOf([['.'.repeat(64)]]));
  const project = projectOf();
  transact(project, (tx) => applyDelta(tx, delta));
  const sizes = Array.from(project.grid(0, TERRAIN).values(), ({ buffer }) => buffer.byteLength);
  expect(sizes).toEqual([256, 256, 256, 256]);
});

test('a table that was seen is never changed in place', () => {
  const project = projectOf([['@']]);
  const seen = project.entities;
  transact(project, (tx) => tx.put('entities', entity('key', 0, 0)));
  expect([seen.size, project.entities.size]).toEqual([1, 2]);
});

test('deltas keep a mirror equal, though its palette is numbered otherwise', () => {
  const history = new History(projectOf([['@.']]));
  const { project } = history;
  const mirror = projectFrom(snapshotOf(project));
  mirror.palette.intern('taken first');
  project.changed.subscribe((patch) =>
    transact(mirror, (tx) => applyDelta(tx, structuredClone(deltaOf(project, patch)))),
  );
  history.run('Theme', (tx) =>
    tx.setCell(0, THEME, 1, 0, tileCell(project.palette.intern('cave'))),
  );
  expect(mirror.palette.entries[tileIndex(cellAt(mirror.grid(0, THEME), 1, 0))]).toBe('cave');
  history.run('Delete', (tx) => tx.removeFloor(0));
  expect([mirror.floors.length, mirror.entities.size]).toEqual([0, 0]);
  history.undo();
  expect([terrainAt(mirror, 1, 0, 0), mirror.entities.size]).toEqual([1, 1]);
});

test('amending assets is no step: the gesture goes on, redo stays, and no state has the old file', () => {
  const rug = asset('rug', 'prop');
  const history = new History(projectOf([['.']], [rug]));
  const { project } = history;
  const rename = (name: string) =>
    history.run('Rename', (tx) => tx.put('assets', { ...project.assets.get(rug.id)!, name }));
  const moveTo = (file: string) =>
    history.amendAssets((each) => ({ ...each, frames: [{ ...each.frames[0], file }] }));
  const seen = () =>
    [...project.assets.values()].map(({ name, frames }) => `${name} ${frames[0].file}`);
  rename('mat');
  rename('carpet');
  history.undo();
  history.markSaved(history.revision);

  const stroke = history.begin('Paint');
  stroke.tx.setCell(0, TERRAIN, 5, 0, 2);
  stroke.tx.remove('assets', rug.id);
  moveTo('first.png');
  expect([stroke.active, terrainAt(project, 5, 0, 0)]).toEqual([true, 2]);
  stroke.cancel();
  expect([seen(), terrainAt(project, 5, 0, 0)]).toEqual([['mat first.png'], 0]);

  moveTo('moved.png');
  expect([history.unsaved, history.undoLabel]).toEqual([true, 'Rename']);
  history.redo();
  expect(seen()).toEqual(['carpet moved.png']);
  history.undo();
  history.undo();
  expect([seen(), history.undoLabel]).toEqual([['rug moved.png'], undefined]);
});
