import { expect, test } from 'vitest';
import { editorOn } from '../../../testing/editor';
import { entity, projectOf } from '../../../testing/world';
import { chooseEntityKind, drawField, painterStore } from '../../editor/map/state';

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
