import { expect, test } from 'vitest';
import { rowsOf } from '../../testing/edits';
import { projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { Terrain } from '../world/terrain';
import { eraseCells } from './paste';
import { rectRegion } from './region';
import { footprint } from './shapes';
import { placeStairs } from './stairs';

const UP = { x: 2, y: 2, z: 0, terrain: Terrain.StairsUp };
const LANDING = ['#####', '#...#', '#.>.#', '#...#', '#####'];

test.each([
  ['a floor that is not there', []],
  ['solid rock', [Array<string>(5).fill('#####')]],
])('a landing on %s gets a small room', (_, above) => {
  const project = projectOf([['.'], ...above]);
  transact(project, (tx) => placeStairs(tx, UP));
  expect(rowsOf(project, 1, 5, 5)).toEqual(LANDING);
});

test('a floor that is made for a landing takes the theme of the one beside it', () => {
  const project = projectOf([['.']]);
  transact(project, (tx) => {
    tx.put('floors', { ...project.floor(0)!, theme: 'cave' });
    placeStairs(tx, UP);
  });
  expect(project.floor(1)?.theme).toBe('cave');
});

test('a landing with a free cell beside it changes nothing else', () => {
  const project = projectOf([['.'], ['', '', '#.##']]);
  transact(project, (tx) => placeStairs(tx, UP));
  expect(rowsOf(project, 1, 4, 4)).toEqual(['    ', '    ', '#.>#', '    ']);
});

test('a landing that holds another stair is refused', () => {
  const project = projectOf([['.'], ['', '', '..<'], ['', '', '..>']]);
  expect(() => transact(project, (tx) => placeStairs(tx, UP))).toThrow(
    'The landing at 2, 2 on floor 1 holds another stair.',
  );
  expect(rowsOf(project, 0, 3, 3)[2]).toBe('   ');
});

test('a stair that replaces one going the other way takes its partner away', () => {
  const project = projectOf([['.<'], ['.>'], ['..']]);
  transact(project, (tx) => placeStairs(tx, { x: 1, y: 0, z: 1, terrain: Terrain.StairsUp }));
  expect([0, 1, 2].map((z) => rowsOf(project, z, 2, 1)[0])).toEqual(['..', '.<', '.>']);
});

test('erasing a stair turns its partner into floor', () => {
  const project = projectOf([['.<'], ['.>']]);
  transact(project, (tx) => eraseCells(tx, 1, rectRegion(footprint({ x: 1, y: 0 }, 1))));
  expect([0, 1].map((z) => rowsOf(project, z, 2, 1)[0])).toEqual(['..', '. ']);
});
