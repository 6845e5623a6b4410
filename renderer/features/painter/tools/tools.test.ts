import { expect, test } from 'vitest';
import { Terrain } from '@shared/world/terrain';
import { editorOn } from '../../../../testing/editor';
import { entity, projectOf } from '../../../../testing/world';
import { painterStore } from '../../../editor/map/state';
import { brushSize, outlineOnly } from './brushOptions';
import { stairDirection } from './stairs';

const ROOM = ['#####', '#...#', '#...#', '#####'];

test('a stroke leaves no gaps, and is one undo step', () => {
  const { editor, drag, rows } = editorOn();
  drag([
    [0, 0],
    [4, 0],
    [4, 2],
  ]);
  expect(rows()).toEqual(['.....', '    .', '    .']);
  editor.history.undo();
  expect(rows()).toEqual([]);
});

test('Escape takes back the stroke under way', () => {
  const { editor, host, pointer, rows, run } = editorOn();
  host.press(pointer([0, 0]));
  host.move(pointer([2, 0]));
  expect(rows()).toEqual(['...']);
  run('tool.cancel');
  expect(rows()).toEqual([]);
  expect(editor.history.undoLabel).toBeUndefined();
});

test('Shift+click draws a line from the last stroke, but not from one in another project', () => {
  const first = editorOn();
  first.drag([[0, 0]]);
  first.drag([[3, 0]], { shiftKey: true });
  expect(first.rows()).toEqual(['....']);
  const second = editorOn();
  second.drag([[1, 0]], { shiftKey: true });
  expect(second.rows()).toEqual([' .']);
});

test('the size option is shared by the brush and the eraser, and passes to the next project', () => {
  const carried = new Map();
  const { editor, drag, rows, run } = editorOn(projectOf([['.....', '.....', '.....']]), carried);
  run('brush.larger');
  run('brush.larger');
  run('tool.eraser');
  drag([[2, 1]]);
  expect(rows()).toEqual(['.   .', '.   .', '.   .']);
  editor.close();
  const next = editorOn(projectOf(), carried).editor;
  expect(brushSize.get(next)).toBe(3);
  expect(painterStore.get(next).toolId).toBe('brush');
});

test('the rectangle draws only its outline when asked', () => {
  const { editor, drag, rows, run } = editorOn();
  run('brush.wall');
  run('tool.rectangle');
  outlineOnly.set(editor, true);
  drag([
    [0, 0],
    [3, 2],
  ]);
  expect(rows()).toEqual(['####', '#  #', '####']);
});

test('the room and the corridor tools build walls round their floor', () => {
  const { drag, rows, run } = editorOn();
  run('tool.room');
  drag([
    [0, 0],
    [2, 2],
  ]);
  drag([
    [5, 0],
    [7, 2],
  ]);
  expect(rows()).toEqual(['###  ###', '#.#  #.#', '###  ###']);
  run('tool.corridor');
  drag([
    [1, 1],
    [6, 1],
  ]);
  expect(rows()).toEqual(['########', '#......#', '########']);
});

test('the fill covers a closed area, and says why it leaves the open void alone', () => {
  const { drag, notice, rows, run } = editorOn(projectOf([ROOM]));
  run('brush.wall');
  run('tool.fill');
  drag([[9, 9]]);
  expect(notice()).toMatch(/no edge/);
  expect(rows()).toEqual(ROOM);
  drag([[1, 1]]);
  expect(notice()).toBeUndefined();
  expect(rows()).toEqual(Array(4).fill('#####'));
});

test('the stairs tool places, moves and removes both ends', () => {
  const { drag, rows, run } = editorOn(projectOf([ROOM, ROOM]));
  run('tool.stairs');
  drag([[1, 1]]);
  drag([
    [1, 1],
    [3, 1],
  ]);
  expect([rows(0)[1], rows(1)[1]]).toEqual(['#..<#', '#..>#']);
  drag([[3, 1]], { ctrlKey: true });
  expect([rows(0), rows(1)]).toEqual([ROOM, ROOM]);
});

test('the picker takes up the terrain under it, or the tool that makes it', () => {
  const { editor, host, pointer } = editorOn(projectOf([['#>']]));
  const pick = (x: number) => {
    host.press(pointer([x, 0]), host.find('picker'));
    host.release(pointer([x, 0]));
    return painterStore.get(editor);
  };
  expect(pick(0).brush).toEqual({ kind: 'terrain', terrain: Terrain.Wall });
  expect(pick(1).toolId).toBe('stairs');
  expect(stairDirection.get(editor)).toBe('down');
});

test('a selection moves with its entities, and a paste makes copies', () => {
  const key = entity('key', 1, 0);
  const { editor, drag, rows, run } = editorOn(projectOf([['#.']], [key]));
  run('tool.select');
  drag([
    [0, 0],
    [1, 0],
  ]);
  drag([
    [0, 0],
    [2, 0],
  ]);
  expect(rows()).toEqual(['  #.']);
  expect(editor.world.entities.get(key.id)?.x).toBe(3.5);
  run('edit.copy');
  run('edit.paste');
  drag([[1, 1]]);
  expect(rows()).toEqual(['  #.', '#.']);
  expect(editor.world.entities.size).toBe(2);
});
