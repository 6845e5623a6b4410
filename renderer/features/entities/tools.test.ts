import { expect, test } from 'vitest';
import { editorOn } from '../../../testing/editor';
import { entity, projectOf } from '../../../testing/world';
import { chooseEntityKind, drawField, painterStore } from '../../editor/map/state';
import { entityUnder } from './drags';

const HALL = [Array(5).fill('.......')];

test('placing the hero start again moves the one that there is, and dragging on turns it', () => {
  const { editor, drag, run } = editorOn(projectOf(HALL));
  run('tool.hero');
  drag([[1, 1]]);
  drag([
    [3, 3],
    [3, 0],
  ]);
  expect([...editor.world.entities.values()]).toMatchObject([{ x: 3.5, y: 3.5, facing: 90 }]);
});

test.each(['...', '   '])('a door lines up with its wall, between "%s"', (row) => {
  const { editor, drag } = editorOn(projectOf([['.#.', row, '.#.']]));
  chooseEntityKind(editor, 'door');
  drag([[1, 1]]);
  expect([...editor.world.entities.values()]).toMatchObject([{ kind: 'door', facing: 0 }]);
});

test('a box selects entities, and a drag moves them together as one undo step', () => {
  const keys = [entity('key', 1, 1), entity('key', 2, 3)];
  const { editor, drag, run } = editorOn(projectOf(HALL, keys));
  const across = () => keys.map(({ id }) => editor.world.entities.get(id)!.x);
  run('tool.selectEntities');
  drag([
    [0, 0],
    [3, 4],
  ]);
  drag([
    [1, 1],
    [2, 1],
    [4, 1],
  ]);
  expect(across()).toEqual([4.5, 5.5]);
  editor.history.undo();
  expect(across()).toEqual([1.5, 2.5]);
});

test('a path is drawn by clicks, and ends at a second click on its last point', () => {
  const guard = entity('patroller', 1, 1);
  const { editor, drag } = editorOn(projectOf(HALL, [guard]));
  drawField(editor, guard.id, 'path');
  for (const cell of [
    [4, 1],
    [4, 3],
    [4, 3],
  ])
    drag([cell]);
  expect(editor.world.entities.get(guard.id)!.fields.path).toEqual([
    { x: 3, y: 0 },
    { x: 3, y: 2 },
  ]);
  expect(painterStore.get(editor).toolId).toBe('selectEntities');
});

test.each(['emitter', 'sound', 'key'])(
  'a click places one %s on a torch, and no second',
  (kind) => {
    const { editor, drag } = editorOn(projectOf(HALL, [entity('light', 1, 1)]));
    chooseEntityKind(editor, kind);
    for (let click = 0; click < 3; click++) drag([[1, 1]]);
    expect([...editor.world.entities.values()]).toMatchObject([{ kind: 'light' }, { kind }]);
  },
);

test('clicks pick a stack in turn, and the one that is picked is named and dragged', () => {
  const stack = ['light', 'emitter', 'sound'].map((kind) => entity(kind, 1, 1));
  const { editor, drag, run, pointer } = editorOn(projectOf(HALL, [...stack, entity('key', 2, 1)]));
  run('tool.selectEntities');
  const picked = Array.from({ length: 5 }, () => {
    drag([[1, 1]]);
    const [id] = painterStore.get(editor).selectedEntities;
    expect(entityUnder(editor, pointer([1, 1]))?.id).toBe(id);
    return id;
  });
  expect(new Set(picked)).toEqual(new Set(stack.map(({ id }) => id)));
  expect(picked.slice(3)).toEqual(picked.slice(0, 2));
  drag([
    [1, 1],
    [4, 3],
  ]);
  expect([...editor.world.entities.values()].filter(({ x }) => x === 4.5)).toMatchObject([
    { id: picked[4] },
  ]);
});
