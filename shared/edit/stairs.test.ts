import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '../../testing/edits';
import { projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { TERRAIN } from '../world/floor';
import { Terrain } from '../world/terrain';
import { eraseCells } from './paste';
import { rectRegion } from './region';
import { reshapeSelection } from './selection';
import { footprint } from './shapes';
import { placeStairs, removeStairs } from './stairs';
import { shiftClip } from './transform';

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

const HALL = ['###########', '#..<......#', '#.........#', '#.........#', '###########'];
const ROOMS = ['###########', '#..>.#....#', '#.........#', '#....#....#', '###########'];
const FIRST = { x: 3, y: 1, z: 0, terrain: Terrain.StairsUp };
const planOf = (project: Project) =>
  project.floors.map((floor) => [floor, rowsOf(project, floor.z, 24, 16)]);
const stops = fc.array(
  fc.record({ x: fc.integer({ min: 2, max: 16 }), y: fc.integer({ min: 1, max: 10 }) }),
  { maxLength: 4 },
);
const examples: [{ x: number; y: number }[]][] = [[[{ x: 5, y: 1 }]]];

test('a stair that is moved about and back leaves both floors as they were', () => {
  fc.assert(
    fc.property(stops, (cells) => {
      const project = projectOf([HALL, ROOMS]);
      const before = planOf(project);
      let stair = FIRST;
      for (const cell of [...cells, FIRST]) {
        transact(project, (tx) => removeStairs(tx, stair));
        transact(project, (tx) => placeStairs(tx, (stair = { ...FIRST, ...cell })));
      }
      expect(planOf(project)).toEqual(before);
    }),
    { examples },
  );
});

test('so does a selection with a stair, for the floor above, though it is selected anew each time', () => {
  fc.assert(
    fc.property(stops, (cells) => {
      const project = projectOf([HALL, ROOMS]);
      const [, before] = planOf(project);
      [...cells, FIRST].reduce((from, to) => {
        const selection = { z: 0, region: rectRegion(footprint(from, 1)), entities: [] };
        const by = { x: to.x - from.x, y: to.y - from.y };
        transact(project, (tx) => reshapeSelection(tx, selection, (clip) => shiftClip(clip, by)));
        return to;
      }, FIRST);
      expect(planOf(project)[1]).toEqual(before);
    }),
    { examples },
  );
});

test('a landing that was built on stays when its stair goes', () => {
  const project = projectOf([['.']]);
  transact(project, (tx) => placeStairs(tx, UP));
  transact(project, (tx) => tx.setCell(1, TERRAIN, 4, 2, Terrain.Floor));
  transact(project, (tx) => removeStairs(tx, UP));
  expect(rowsOf(project, 1, 5, 5)).toEqual(LANDING.with(2, '#....'));
});
