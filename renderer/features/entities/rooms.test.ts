import { entityCells, isRoom } from '@shared/edit/areas';
import { entityIndexOf } from '@shared/edit/entityIndex';
import { gridBounds } from '@shared/world/chunk';
import { entitiesOf } from '@shared/world/source';
import { expect, test } from 'vitest';
import { editorOn } from '../../../testing/editor';
import { entity, projectOf } from '../../../testing/world';
import { selectEntities } from '../../editor/map/selection';
import { chooseEntityKind, drawField, painterStore } from '../../editor/map/state';
import { listEntities } from './listing';

function withRooms(...boxes: [number, number, number, number][]) {
  const kit = editorOn();
  const { editor, run, drag } = kit;
  editor.edit('Set up', (tx) => {
    tx.put('maps', { id: 'cave', name: 'Cave', order: 1 });
    tx.put('maps', { id: 'main', name: 'Town', order: 0 });
    tx.updateSettings({
      kinds: [
        { name: 'zone', size: { width: 2, height: 2 }, fields: [] },
        { name: 'lever', fields: [{ name: 'opens', type: 'reference', list: true, default: [] }] },
      ],
    });
  });
  const sweep = (x: number, y: number, toX = x, toY = y) =>
    drag([
      [x, y],
      [toX, toY],
    ]);
  run('tool.room');
  for (const box of boxes) sweep(...box);
  const { settings } = editor.world;
  const cells = (id: string) =>
    Object.values(entityCells(settings, editor.world.entities.get(id)!)).join(' ');
  return {
    ...kit,
    sweep,
    cells,
    state: () => painterStore.get(editor),
    put: (...all: ReturnType<typeof entity>[]) =>
      editor.edit('Put', (tx) => all.forEach((each) => tx.put('entities', each))),
    rooms: () =>
      entitiesOf(editor.world)
        .filter((each) => isRoom(editor.world.settings, each))
        .map(({ name, id }) => `${name}: ${cells(id)}`),
  };
}

test('the room tool names each room, and extends the one that it opens into', () => {
  const { rooms, sweep } = withRooms([0, 0, 6, 5], [10, 0, 16, 5]);
  expect(rooms()).toEqual(['Room 1: 0 0 7 6', 'Room 2: 10 0 7 6']);
  sweep(2, 4, 5, 9);
  expect(rooms()).toEqual(['Room 1: 0 0 7 10', 'Room 2: 10 0 7 6']);
  sweep(5, 1, 11, 4);
  expect(rooms()[2]).toBe('Room 3: 5 1 7 4');
});

test('a project’s own inert kind called “room” stays what it is', () => {
  const { editor, sweep, rooms } = withRooms();
  editor.edit('Kind', (tx) => tx.updateSettings({ kinds: [{ name: 'room', fields: [] }] }));
  sweep(0, 0, 4, 4);
  sweep(8, 0, 12, 4);
  expect(rooms()).toHaveLength(2);
  expect(editor.world.settings.kinds).toMatchObject([
    { name: 'room' },
    { name: 'map_room', plays: 'room' },
  ]);
});

test('a room goes with all of its cells, and not with a few', () => {
  const { run, sweep, rooms } = withRooms([0, 0, 6, 4]);
  run('tool.select');
  sweep(2, 1, 4, 3);
  sweep(3, 2, 3, 12);
  expect(rooms()).toEqual(['Room 1: 0 0 7 5']);
  run('tool.wand');
  sweep(1, 1);
  sweep(1, 1, 21, 1);
  run('edit.clockwise');
  expect(rooms()).toEqual(['Room 1: 21 -1 5 7']);
  run('edit.copy');
  run('edit.paste');
  sweep(42, 3);
  expect(rooms()).toEqual(['Room 1: 21 -1 5 7', 'Room 2: 40 0 5 7']);
  run('edit.delete');
  expect(rooms()).toHaveLength(1);
});

test('with no named room, the wand stops at doors and at gaps in a wall', () => {
  const rows = [
    '#############',
    '#...#...#...#',
    '#.......#...#',
    '#...#.......#',
    '#...#.......#',
    '#############',
  ];
  const { editor, run, drag } = editorOn(
    projectOf([rows], [entity('door', 8, 3), entity('door', 8, 4)]),
  );
  run('tool.wand');
  drag([[6, 2]]);
  expect(gridBounds(painterStore.get(editor).selection!)).toEqual({
    x: 4,
    y: 0,
    width: 5,
    height: 6,
  });
});

test('an area is dragged out, resized, moved and turned on whole cells, even inside a room', () => {
  const { editor, run, sweep, drag, state, cells } = withRooms([0, 0, 12, 12]);
  chooseEntityKind(editor, 'zone');
  sweep(2, 2, 5, 4);
  const [id] = state().selectedEntities;
  expect(cells(id)).toBe('2 2 4 3');
  run('tool.selectEntities');
  drag([
    [5.5, 4.5],
    [7.4, 4.6],
  ]);
  expect(cells(id)).toBe('2 2 6 3');
  sweep(6, 3, 7, 5);
  run('edit.clockwise');
  expect(cells(id)).toBe('4 3 3 6');
  sweep(10, 10);
  expect(state().selectedEntities).toEqual([]);
  sweep(5, 7);
  expect(state().selectedEntities).toEqual([id]);
});

test('the index follows a change to a kind’s size', () => {
  const { editor, put } = withRooms();
  const index = entityIndexOf(editor.world);
  const found = () => index.within(editor.world.floor(0), { x: 4, y: 0, width: 1, height: 1 });
  put(entity('zone', 0, 0));
  expect(found()).toEqual([]);
  editor.edit('Grow', (tx) =>
    tx.updateSettings({ kinds: [{ name: 'zone', size: { width: 9, height: 9 }, fields: [] }] }),
  );
  expect(found()).toHaveLength(1);
});

test.each(['hidden', 'locked'])('a %s entity is not picked, moved, cut or deleted', (flag) => {
  const { editor, run, sweep, put, state } = withRooms([0, 0, 6, 5]);
  const key = { ...entity('key', 2, 2), [flag]: true };
  put(key);
  run('tool.selectEntities');
  sweep(2, 2, 4, 4);
  expect(state().selectedEntities).toEqual([]);
  selectEntities(editor, [key.id]);
  run('edit.delete');
  run('edit.selectAll');
  run('edit.cut');
  expect(entitiesOf(editor.world)).toMatchObject([key]);
});

test('a link to another map is added to its list, and holds when its target is cut and pasted', () => {
  const { editor, run, sweep, put, state } = withRooms([0, 0, 6, 5]);
  const [lever, door] = [entity('lever', 2, 2, 0, { opens: ['earlier'] }), entity('door', 3, 3)];
  put(lever);
  editor.showMap('cave');
  put(door);
  editor.showMap('main');
  selectEntities(editor, [lever.id]);
  const { camera } = state();
  drawField(editor, lever.id, 'opens');
  editor.showMap('cave');
  sweep(3, 3);
  expect([editor.world.map.id, state().camera]).toEqual(['main', camera]);
  expect(state().selectedEntities).toEqual([lever.id]);

  editor.showMap('cave');
  expect(state().selectedEntities).toEqual([]);
  sweep(3, 3);
  run('edit.cut');
  editor.showMap('main');
  run('edit.pasteInPlace');
  expect(editor.world.entities.get(door.id)!.floor).toBe(editor.world.floor(0)!.id);
  expect(editor.world.entities.get(lever.id)!.fields.opens).toEqual(['earlier', door.id]);
});

test('the list searches names, kinds, notes and places', () => {
  const { editor, put } = withRooms([0, 0, 6, 5]);
  put(entity('key', 1, 1), entity('note', 2, 2, 1, { text: 'Hide a key here' }));
  editor.showMap('cave');
  put({ ...entity('key', 1, 1), name: 'Boss' });
  editor.showMap('main');
  const titles = (scope: 'floor' | 'map' | 'all', search: string) =>
    listEntities(editor.world, 0, scope, search).map(({ title }) => title);
  expect(titles('floor', '')).toEqual(['Room 1', 'Key']);
  expect(titles('map', 'KEY')).toEqual(['Key', 'Hide a key here']);
  expect(titles('all', 'key cave')).toEqual(['Boss']);
});
