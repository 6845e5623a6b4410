import { transact } from '@shared/document/transaction';
import { canonicalFiles } from '@shared/formats/project/write';
import { TERRAIN } from '@shared/world/floor';
import { kindOf } from '@shared/world/kinds';
import { Terrain } from '@shared/world/terrain';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  entity,
  entityDefinition,
  fieldDefinition,
  importLdtk,
  ldtk,
  level,
  tile,
} from '../../testing/ldtk';
import { SHEET, writeFiles } from '../../testing/tiled';
import { imported, terrainRow } from '../../testing/importLdtk';
import { newTarget } from '../../testing/importTiled';
import { stageImport } from './stage';

describe('worlds', () => {
  test('a level is a room at its place, on the floor of its depth', () => {
    const { project, find, floors } = imported(
      ldtk([
        level('Hall', '0123', { worldX: -32, worldY: 16 }),
        level('Cellar', '10', { worldDepth: -1 }),
      ]),
    );
    expect([project.map.name, floors]).toEqual(['game', [0, -1]]);
    expect(find('room', 1)).toMatchObject({
      name: 'Hall',
      x: 0,
      y: 1.5,
      z: 0,
      size: { width: 4, height: 1 },
    });
    expect(terrainRow(project, [-2, 1, 0], 5)).toEqual(['floor', 'wall', 'water', 'mud', 'void']);
    expect(terrainRow(project, [0, 0, -1], 2)).toEqual(['wall', 'floor']);
  });

  test.each([
    ['LinearHorizontal', [2, 0, 0]],
    ['LinearVertical', [0, 1, 0]],
  ])('the levels of a %s layout lie side by side', (worldLayout, second) => {
    const levels = [
      level('A', '00', { worldX: -1, worldY: -1 }),
      level('B', '21', { worldX: -1, worldY: -1 }),
    ];
    expect(terrainRow(imported(ldtk(levels, {}, { worldLayout })).project, second, 2)).toEqual([
      'water',
      'wall',
    ]);
  });

  test('walls can be named by their layer or their value', () => {
    const row = (walls: string[]) =>
      terrainRow(imported(ldtk([level('A', '123')]), { walls }).project, [0, 0, 0], 3);
    expect(row(['Ground'])).toEqual(['wall', 'wall', 'wall']);
    expect(row(['mud'])).toEqual(['floor', 'water', 'wall']);
  });

  test('each world is a map, and references cross between them', () => {
    const warp = (iid: string, entityIid: string) => ({
      entities: [entity(iid, 1, [0, 0], { link: { entityIid } })],
    });
    const worlds = [
      { identifier: 'Town', iid: 't', levels: [level('A', '0', warp('a', 'b'))] },
      { identifier: 'Cave', iid: 'c', levels: [level('B', '0', warp('b', 'a'))] },
    ];
    const entities = [entityDefinition(1, 'Teleport', [fieldDefinition('link', 'EntityRef')])];
    const { project, find } = imported(ldtk([], { entities }, { worlds }));
    expect(project.maps.map(({ name }) => name)).toEqual(['Town', 'Cave']);
    expect(kindOf(project.settings, 'Teleport')!.plays).toBe('portal');
    expect(find('Teleport').fields).toEqual({
      link: find('Teleport', 1).id,
      to: find('Teleport', 1).id,
    });
  });

  test("what is made the project's portal has its link just once", () => {
    const entities = [entityDefinition(1, 'Teleport', [fieldDefinition('link', 'EntityRef')])];
    const pair = [entity('a', 1, [0, 0], { link: { entityIid: 'b' } }), entity('b', 1, [16, 0])];
    const kinds = new Map([['Teleport', 'portal']]);
    const { find, leftOut } = imported(ldtk([level('A', '00', { entities: pair })], { entities }), {
      kinds,
    });
    expect([find('portal').fields, leftOut.length]).toEqual([{ to: find('portal', 1).id }, 1]);
  });

  test('importing again updates the floors, wherever they are now, and keeps ids and paint', () => {
    const entities = [entityDefinition(1, 'Bat')];
    const version = (rows: string, x: number) =>
      ldtk([level('A', rows, { entities: [entity('e', 1, [x, 0])], tiles: [tile(0, x, 0)] })], {
        entities,
      });
    const first = imported(version('10', 0));
    const { project } = first;
    const files = canonicalFiles(project);
    imported(version('10', 0), {}, first);
    expect(canonicalFiles(project)).toEqual(files);
    transact(project, (tx) => tx.put('floors', { ...project.floor(0)!, z: 4 }));
    transact(project, (tx) => tx.setCell(4, TERRAIN, 2, 0, Terrain.Wall));
    const { find } = imported(version('01', 16), {}, first);
    expect(find('Bat')).toMatchObject({ id: first.find('Bat').id, x: 1.5, z: 4 });
    expect([project.allFloors.length, terrainRow(project, [0, 0, 4], 3)]).toEqual([
      1,
      ['floor', 'wall', 'wall'],
    ]);
  });

  test('a level file comes in alone, or once with its project', async () => {
    const apart = { ...level('A', '01'), layerInstances: null, externalRelPath: 'game/A.ldtkl' };
    const path = writeFiles({
      'game.ldtk': ldtk([apart]),
      'game/A.ldtkl': JSON.stringify(level('A', '01')),
      'sheet.png': SHEET,
    });
    const own = join(dirname(path), 'game/A.ldtkl');
    for (const file of [path, own]) {
      const target = newTarget();
      importLdtk(target, file);
      expect(terrainRow(target.project, [0, 0, 0], 2)).toEqual(['floor', 'wall']);
    }
    const { plans } = await stageImport([own, path], { ...newTarget(), choices: {} });
    expect(plans.map(({ file }) => file)).toEqual([path]);
  });
});
