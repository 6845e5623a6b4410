import { describe, expect, it } from 'vitest';
import { History } from '../document/history';
import { Project } from '../document/project';
import { transact } from '../document/transaction';
import { seededRandom } from '../math/random';
import { cellAt } from '../world/chunk';
import { createLayer, TERRAIN } from '../world/floor';
import { defaultSettings } from '../world/settings';
import { entitiesOf, terrainAt } from '../world/source';
import {
  addMap,
  deleteMap,
  duplicateMap,
  inNamedMap,
  mapLinks,
  moveMap,
  referrersInto,
  startingMap,
  updateMap,
} from './maps';
import { placePlaying, placeWarp } from './recipes';

const to = { name: 'to', type: 'reference', default: null } as const;
const all = { name: 'all', type: 'reference', list: true, default: [] } as const;
const link = (id: string, fields = {}) => ({
  id,
  kind: 'link',
  x: 1,
  y: 1,
  z: 0,
  facing: 0,
  fields,
});
const names = (project: Project) => project.maps.map(({ name }) => name);

/** `gate` in main leads to `stair` in the cave, which leads to `well` there, and back. */
function twoMaps() {
  const project = new Project({
    ...defaultSettings('World'),
    kinds: [{ name: 'link', fields: [to, all] }],
    fields: { map: [to], floor: [to], layer: [to] },
  });
  const { id } = transact(project, (tx) => {
    tx.setCell(0, TERRAIN, 1, 1, 1);
    tx.put('entities', link('gate', { to: 'stair', all: ['well', 'gate'] }));
    const cave = inNamedMap(tx, 'cave');
    const fields = { to: 'well' };
    cave.put('floors', {
      id: 'f',
      z: 0,
      name: '',
      fields,
      layers: [{ ...createLayer('moss', 'l'), fields }],
    });
    cave.setCell(0, TERRAIN, 1, 1, 2);
    cave.setCell(0, 'l', 1, 1, 8);
    cave.put('entities', link('stair', { to: 'well', all: ['gate', 'well'] }));
    cave.put('entities', link('well'));
    for (const map of project.maps) updateMap(tx, map.id, { fields });
    return cave.project.map;
  });
  return { project, cave: project.inMap(id), id };
}

describe('maps', () => {
  it('refuses a name that is blank or taken, in any letter case', () => {
    const { project, id } = twoMaps();
    expect(() => transact(project, (tx) => addMap(tx, ' CAVE '))).toThrow('"cave" exists already');
    expect(() => transact(project, (tx) => updateMap(tx, id, { name: ' ' }))).toThrow(
      'needs a name',
    );
    transact(project, (tx) => updateMap(tx, id, { name: 'Cave' }));
    expect(names(project)).toEqual(['main', 'Cave']);
  });

  it("gives the first name to a new project's blank map, and finds it again", () => {
    const project = new Project(defaultSettings('World'));
    for (const name of ['town', 'crypt', 'Town'])
      transact(project, (tx) => inNamedMap(tx, name).ensureFloor(0));
    expect(names(project)).toEqual(['town', 'crypt']);
    expect(project.allFloors).toHaveLength(2);
  });

  it('duplicates with new ids, and references within the map follow', () => {
    const { project, cave, id } = twoMaps();
    const copy = project.inMap(transact(project, (tx) => duplicateMap(tx, id)).id);
    const [stair, well] = entitiesOf(copy);
    const [floor] = copy.floors;
    expect(names(project)).toEqual(['main', 'cave', 'cave copy']);
    expect(project.entities.size).toBe(5);
    expect(stair.fields).toEqual({ to: well.id, all: ['gate', well.id] });
    for (const { fields } of [copy.map, floor, floor.layers[0]])
      expect(fields).toEqual({ to: well.id });
    expect([floor.id === 'f', floor.layers[0].id === 'l']).toEqual([false, false]);
    expect(cellAt(copy.grid(0, floor.layers[0].id), 1, 1)).toBe(8);

    transact(copy, (tx) => tx.setCell(0, TERRAIN, 1, 1, 1));
    expect([terrainAt(cave, 1, 1, 0), terrainAt(copy, 1, 1, 0)]).toEqual([2, 1]);
  });

  it('says what refers into a map, empties that on deleting it, and undoes in one step', () => {
    const { project, cave, id } = twoMaps();
    expect(referrersInto(cave)).toEqual(['1 entity in the map "main"', 'The map "main"']);
    expect(mapLinks(project)).toEqual(
      new Map([
        ['main', new Set([id])],
        [id, new Set(['main'])],
      ]),
    );

    const history = new History(cave);
    history.run('Delete', (tx) => deleteMap(tx, id));
    expect([...project.entities.values()]).toMatchObject([{ fields: { to: null, all: ['gate'] } }]);
    expect(project.maps).toMatchObject([{ name: 'main', fields: { to: null } }]);
    expect(terrainAt(project, 1, 1, 0)).toBe(1);
    expect(() => transact(project, (tx) => deleteMap(tx, 'main'))).toThrow('needs one map');

    history.undo();
    expect([terrainAt(cave, 1, 1, 0), project.entities.get('gate')!.fields.to]).toEqual([
      2,
      'stair',
    ]);
  });

  it('keeps a map whose record is lost while its floors are replaced', () => {
    const { project, cave, id } = twoMaps();
    transact(project, (tx) => tx.remove('maps', id));
    transact(cave, (tx) => {
      tx.removeFloor(0);
      tx.setCell(0, TERRAIN, 1, 1, 3);
    });
    expect([terrainAt(project, 1, 1, 0), terrainAt(cave, 1, 1, 0)]).toEqual([1, 3]);
  });

  it('reorders as a list does, even from equal orders', () => {
    const random = seededRandom(5);
    const project = new Project(defaultSettings('World'));
    const list = [...'abcde'];
    transact(project, (tx) => list.forEach((id) => tx.put('maps', { id, name: id, order: 1 })));
    for (let step = 0; step < 400; step++) {
      // The second half keeps splitting one gap, until no number is left in it.
      const [from, place] =
        step < 200 ? [Math.floor(random() * 5), Math.floor(random() * 5)] : [3, 2];
      const [id] = list.splice(from, 1);
      list.splice(place, 0, id);
      transact(project, (tx) => moveMap(tx, id, place));
      expect(names(project)).toEqual(list);
    }
  });
});

it('plays a map from the first one only if a warp leads there and it has no hero start', () => {
  const project = new Project(defaultSettings('World'));
  const { id } = transact(project, (tx) => addMap(tx, 'cave'));
  const cave = project.inMap(id);
  const here = { x: 1, y: 1, z: 0, map: project.map.id };
  transact(project, (tx) => placePlaying(tx, 'hero_start', { ...here, x: 2 }, {}));
  expect(startingMap(cave)).toBe(cave);
  transact(project, (tx) => placeWarp(tx, here, { ...here, map: id }));
  expect(startingMap(cave).map).toBe(project.map);
  transact(project, (tx) => placePlaying(tx, 'hero_start', { ...here, x: 2, map: id }, {}));
  expect(startingMap(cave)).toBe(cave);
});
