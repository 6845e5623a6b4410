import fc from 'fast-check';
import { expect, test } from 'vitest';
import { terrainProject } from '../../testing/terrain';
import { entity, projectOf } from '../../testing/world';
import { History } from '../document/history';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { cellAt } from '../world/chunk';
import { stairDestination, terrainAt } from '../world/source';
import { deleteFloor, duplicateFloor, insertFloor, moveFloor } from './floors';
import { addLayer, deleteLayer, moveLayer } from './layers';
import { pitCorners, pitLinks, pitsOn } from './pits';
import { stairsOn } from './stairs';

const tower = () => projectOf([['@<..'], ['.>.<'], ['#..>']], [entity('key', 1, 0, 2)]);
const rows = (project: Project) =>
  project.floors.map(
    ({ z }) => `${z}:${[0, 1, 2, 3].map((x) => ' .#<>'[terrainAt(project, x, 0, z)]).join('')}`,
  );
const keyFloors = (project: Project) =>
  [...project.entities.values()].filter(({ kind }) => kind === 'key').map(({ z }) => z);

test('inserting a floor removes and lists the pair that it cuts', () => {
  const project = tower();
  const { z, severed } = transact(project, (tx) => insertFloor(tx, 0, 1));
  expect([z, severed.map(({ x, z }) => [x, z])]).toEqual([1, [[1, 0]]]);
  expect(rows(project)).toEqual(['0:....', '1:    ', '2:...<', '3:#..>']);
  expect(keyFloors(project)).toEqual([3]);
});

test('floors below ground move down, so floor 0 stays floor 0', () => {
  const project = tower();
  transact(project, (tx) => [insertFloor(tx, 0, -1), insertFloor(tx, 0, -1)]);
  expect(rows(project).slice(0, 3)).toEqual(['-2:    ', '-1:    ', '0:.<..']);
});

test('deleting a floor closes the gap', () => {
  const project = tower();
  expect(transact(project, (tx) => deleteFloor(tx, 1)).severed).toHaveLength(2);
  expect(rows(project)).toEqual(['0:....', '1:#...']);
  expect(keyFloors(project)).toEqual([1]);
});

test('swapped floors keep the stairs between them', () => {
  const project = tower();
  transact(project, (tx) => moveFloor(tx, 2, -1));
  expect(rows(project)).toEqual(['0:....', '1:#..<', '2:...>']);
});

test('a duplicate has its own layers and entities', () => {
  const project = tower();
  transact(project, (tx) => tx.setCell(2, addLayer(tx, 2).id, 0, 0, 8));
  transact(project, (tx) => duplicateFloor(tx, 2));
  const [original, copy] = [2, 3].map((z) => project.floor(z)!.layers[0].id);
  expect(copy).not.toBe(original);
  expect(cellAt(project.grid(3, copy), 0, 0)).toBe(8);
  expect(rows(project).slice(2)).toEqual(['2:#..>', '3:#...']);
  expect(keyFloors(project)).toEqual([2, 3]);
});

test('layers reorder, and a deleted one leaves no cells', () => {
  const project = tower();
  const [first, second] = transact(project, (tx) => [addLayer(tx, 0), addLayer(tx, 0)]);
  transact(project, (tx) => [tx.setCell(0, first.id, 0, 0, 8), moveLayer(tx, 0, first.id, 1)]);
  expect(project.floor(0)!.layers).toEqual([second, first]);
  transact(project, (tx) => deleteLayer(tx, 0, first.id));
  expect([project.floor(0)!.layers, project.grid(0, first.id).size]).toEqual([[second], 0]);
});

test('any run of floor edits leaves stairs paired, and undoes', () => {
  const step = fc.tuple(
    fc.constantFrom<typeof moveFloor>(
      insertFloor,
      moveFloor,
      (tx, z) => insertFloor(tx, z, 1, true),
      (tx, z, side) => duplicateFloor(tx, z, side > 0),
      (tx, z, side) => deleteFloor(tx, z, side > 0),
    ),
    fc.nat(),
    fc.constantFrom(1 as const, -1 as const),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const history = new History(tower());
      const { project } = history;
      for (const [change, pick, side] of steps) {
        const floor = project.floors[pick % project.floors.length];
        if (floor) history.run('Edit', (tx) => change(tx, floor.z, side));
        expect(new Set(project.floors.map(({ z }) => z)).size).toBe(project.floors.length);
        for (const { x, y, z } of project.floors.flatMap(({ z }) => stairsOn(project, z)))
          expect(stairDestination(project, x, y, z)).toBeDefined();
        for (const { z } of project.entities.values()) expect(project.floor(z)).toBeDefined();
      }
      while (history.undoLabel) history.undo();
      expect(rows(project)).toEqual(rows(tower()));
    }),
  );
});

test.each([0, -2])('stairs from floor %i are carried through a new floor, and back', (base) => {
  const project = projectOf([['.<..'], ['.>..']]);
  transact(project, (tx) =>
    project.floors.forEach((floor) => tx.put('floors', { ...floor, z: floor.z + base })),
  );
  const cells = () => rows(project).map((row) => row.split(':')[1]);
  const { z, severed } = transact(project, (tx) => insertFloor(tx, base, 1, true));
  expect([severed, cells()]).toEqual([[], ['.<..', '.><#', '..>.']]);
  expect(transact(project, (tx) => deleteFloor(tx, z, true)).severed).toEqual([]);
  expect(cells()).toEqual(['.<..', '.>..']);
});

test('stairs are carried through a duplicate, whose walls stay', () => {
  const project = projectOf([['.<#.', '..#.'], ['.>..']]);
  transact(project, (tx) => duplicateFloor(tx, 0, true));
  expect(rows(project)).toEqual(['0:.<#.', '1:<>#.', '2:>...']);
});

test.each([true, false])(
  'a floor inserted under pits carries those that lead down: %s',
  (carry) => {
    const project = terrainProject([['..#<'], ['OOO>', '....']]);
    const { id } = project.floor(1)!;
    expect(pitCorners(project, 1)).toEqual([{ x: 0, y: 0, z: 1 }]);
    expect([1, 2].map((x) => cellAt(pitsOn(project, 1).bottomless, x, 0))).toEqual([0, 1]);
    transact(project, (tx) => insertFloor(tx, 0, 1, carry));
    const drops = [0, 1, 2].map((x) => cellAt(pitsOn(project, 1).leading, x, 0));
    expect([drops, pitLinks(project).has(id)]).toEqual([carry ? [1, 1, 0] : [0, 0, 0], carry]);
    expect(stairDestination(project, 3, 0, 0)).toBe(carry ? 1 : undefined);
  },
);
