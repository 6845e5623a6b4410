import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { inNamedMap } from '@shared/edit/maps';
import { Terrain } from '@shared/world/terrain';
import { expect, test, vi } from 'vitest';
import { editorOn } from '../../testing/editor';
import { asset, projectOf } from '../../testing/world';
import { Commands } from '../editor/commands';
import { painterStore } from '../editor/map/state';
import { viewStore } from '../editor/view';
import { libraryStore } from '../features/library/selection/state';
import { COMMANDS, FEATURES } from './features';
import { findableCommands, searchIn } from './search';

function paletteOn(project: Project) {
  const { editor } = editorOn(project);
  const find = searchIn([
    ...findableCommands(new Commands(editor, COMMANDS)),
    ...FEATURES.flatMap((feature) => feature.findables?.(editor) ?? []),
  ]);
  return { editor, find, names: (typed: string) => find(typed).map(({ name }) => name) };
}

test('maps, floors, rooms and named entities are found by their words, the nearest name first', () => {
  const project = projectOf();
  transact(project, (tx) => {
    const at = { x: 0, y: 0, z: 0, facing: 0, fields: {} };
    inNamedMap(tx, 'Town').put('entities', {
      ...at,
      id: 'a',
      kind: 'prop',
      name: 'Old crypt sign',
    });
    const crypt = inNamedMap(tx, 'Crypt');
    crypt.put('entities', { ...at, id: 'b', kind: 'room', name: 'Crypt hall', z: -1 });
    crypt.put('entities', { ...at, id: 'c', kind: 'monster', z: -1 });
  });
  const { editor, find, names } = paletteOn(project);
  expect(names('crypt')).toEqual(['Crypt', 'Crypt hall', 'Old crypt sign', 'Floor -1']);
  expect(names('SIGN town')).toEqual(['Old crypt sign']);
  expect(names('monster crypt')).toEqual([]);
  find('hall')[0].choose();
  expect(editor.world.map.name).toBe('Crypt');
  expect(painterStore.get(editor)).toMatchObject({ z: -1, selectedEntities: ['b'] });
});

test('of two floors with one name, that of the nearer map comes first', () => {
  const floors = ['Crypt copy', 'Crypt'].map((detail) => ({
    id: detail,
    name: 'Floor 1',
    detail,
    choose() {},
  }));
  expect(searchIn(floors)('crypt floor 1')[0].detail).toBe('Crypt');
});

test('assets do not bury a kind or a command, and each goes where it is used', () => {
  const doors = Array.from({ length: 500 }, (_, index) => asset(`door_${index}`, 'tile'));
  const { editor, find, names } = paletteOn(projectOf([], [...doors, asset('door', 'tile')]));
  expect(names('door').slice(0, 4)).toEqual(['Door', 'Small Key and Door', 'door', 'door_0']);

  vi.stubGlobal('document', {});
  vi.stubGlobal('HTMLElement', class {});
  find('door 499')[0].choose();
  expect(viewStore.get(editor).mode).toBe('assets');
  expect(libraryStore.get(editor).selection).toEqual([doors[499].id]);

  find('door')[0].choose();
  expect(viewStore.get(editor)).toMatchObject({ mode: 'map', sidebar: 'Entities' });
  expect(painterStore.get(editor)).toMatchObject({ toolId: 'entity', entityKind: 'door' });

  find('wall')[0].choose();
  expect(painterStore.get(editor)).toMatchObject({
    toolId: 'brush',
    brush: { terrain: Terrain.Wall },
  });
});
