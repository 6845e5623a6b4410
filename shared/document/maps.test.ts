import { expect, test } from 'vitest';
import { entity, projectOf } from '../../testing/world';
import { deleteFloor, insertFloor } from '../edit/floors';
import { changedFiles, deltaBetween } from '../formats/project/diff';
import { memorySource, readProject } from '../formats/project/read';
import { canonicalFiles } from '../formats/project/write';
import { TERRAIN } from '../world/floor';
import { findHeroStart } from '../world/kinds';
import { entitiesOf, terrainAt } from '../world/source';
import { MOST_TERRAINS, Terrain } from '../world/terrain';
import { applyDelta, projectFrom, snapshotOf } from './delta';
import { transact } from './transaction';

/** Two maps, each with a floor 0 that holds a hero start and a key. */
function twoMaps() {
  const project = projectOf([['@.']], [entity('key', 1, 0)]);
  transact(project, (tx) => {
    tx.put('maps', { id: 'cave', name: 'Cave', order: 1 });
    const cave = tx.inMap('cave');
    cave.setCell(0, TERRAIN, 5, 5, Terrain.Wall);
    cave.put('entities', entity('hero_start', 7, 7));
    cave.put('entities', entity('key', 8, 8));
  });
  return { project, cave: project.inMap('cave') };
}

const reread = (files) => readProject(memorySource(files));

test('each map has its own floors, entities and hero start, in a file and in a snapshot too', () => {
  const { project } = twoMaps();
  for (const copy of [
    project,
    reread(canonicalFiles(project)).project,
    projectFrom(snapshotOf(project)),
  ]) {
    const cave = copy.inMap('cave');
    expect(copy.maps.map(({ name }) => name)).toEqual(['main', 'Cave']);
    expect([terrainAt(copy, 5, 5, 0), terrainAt(cave, 5, 5, 0)]).toEqual([0, 2]);
    expect([findHeroStart(copy)!.x, findHeroStart(cave)!.x]).toEqual([0.5, 7.5]);
    expect([entitiesOf(copy).length, entitiesOf(cave, 0).length]).toEqual([2, 2]);
  }
});

test('deleting a floor leaves the floor of that number in another map', () => {
  const { project, cave } = twoMaps();
  transact(cave, (tx) => deleteFloor(tx, 0));
  expect([project.floors.length, cave.floors.length, project.entities.size]).toEqual([1, 0, 2]);
});

test('an edit to an entity of another map leaves it there', () => {
  const { project, cave } = twoMaps();
  const start = findHeroStart(cave)!;
  transact(project, (tx) => tx.put('entities', { ...start, name: 'Entrance' }));
  expect(findHeroStart(cave)!.name).toBe('Entrance');
});

test('a floor outlives the file of its map', () => {
  const files = canonicalFiles(twoMaps().project);
  files.delete('maps/cave.json');
  const { project, damaged } = reread(files);
  expect(damaged).toEqual([]);
  expect(terrainAt(project.inMap('cave'), 5, 5, 0)).toBe(Terrain.Wall);
});

test('one branch inserts a floor and another adds a turret: it stays on its floor', () => {
  const base = projectOf([['@.'], ['..']], [entity('key', 0, 0, 1)]);
  const [ours, theirs, turret] = [base.clone(), base.clone(), entity('turret', 1, 0, 1)];
  transact(ours, (tx) => insertFloor(tx, 0, 1));
  transact(theirs, (tx) => tx.put('entities', turret));
  expect([...changedFiles(base, ours)].filter((file) => !file.startsWith('floors/'))).toEqual([]);

  const files = canonicalFiles(ours);
  for (const file of changedFiles(base, theirs)) files.set(file, canonicalFiles(theirs).get(file)!);
  transact(ours, (tx) => applyDelta(tx, deltaBetween(base, theirs)));
  for (const merged of [reread(files).project, ours])
    expect(
      entitiesOf(merged, 2)
        .map(({ kind }) => kind)
        .sort(),
    ).toEqual(['key', 'turret']);
});

test('every terrain value is spelled in a floor file, and read back', () => {
  const project = projectOf();
  const values = Array.from({ length: MOST_TERRAINS }, (_, value) => value);
  transact(project, (tx) => values.forEach((value) => tx.setCell(0, TERRAIN, value, 0, value)));
  const read = reread(canonicalFiles(project)).project;
  expect(values.map((x) => terrainAt(read, x, 0, 0))).toEqual(values);
});

test('a delta takes away a setting that only version 2 has', () => {
  const [plain, project] = [projectOf(), projectOf()];
  transact(project, (tx) => tx.updateSettings({ enums: [{ name: 'loot', options: [] }] }));
  transact(project, (tx) => applyDelta(tx, deltaBetween(project, plain)));
  expect(project.settings.enums).toBeUndefined();
});
