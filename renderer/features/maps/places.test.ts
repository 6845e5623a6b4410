import { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { inNamedMap } from '@shared/edit/maps';
import { defaultSettings } from '@shared/world/settings';
import { expect, it } from 'vitest';
import { destinationsOf, searchDestinations } from './places';
import { WorldLayout } from './worldLayout';

it('finds maps, floors, rooms and named entities by their words, the nearest name first', () => {
  const project = new Project(defaultSettings('World'));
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
  const find = (typed: string) =>
    searchDestinations(destinationsOf(project), typed).map(({ type, name }) => `${type} ${name}`);
  expect(find('crypt')).toEqual([
    'map Crypt',
    'room Crypt hall',
    'entity Old crypt sign',
    'floor Floor -1',
  ]);
  expect(find('SIGN town')).toEqual(['entity Old crypt sign']);
  expect(find('monster')).toEqual([]);
  const floors = ['Crypt copy', 'Crypt'].map(
    (detail) => ({ type: 'floor', id: '', name: 'Floor 1', detail }) as const,
  );
  expect(searchDestinations(floors, 'crypt floor 1')[0].detail).toBe('Crypt');
});

it('drops a dragged map on the card under the pointer, at any width', () => {
  for (const width of [100, 500, 1333]) {
    const layout = new WorldLayout(width, 20);
    for (let index = 0; index < 20; index++) expect(layout.indexAt(layout.card(index))).toBe(index);
    expect([-1e5, 1e5].map((far) => layout.indexAt({ x: far, y: far }))).toEqual([0, 19]);
  }
});
