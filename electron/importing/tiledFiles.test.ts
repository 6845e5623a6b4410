import { transact, type Transaction } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import { createLayer, TERRAIN } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { Terrain } from '@shared/world/terrain';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cliJson } from '../../testing/files';
import { importTiledMap, newTarget, imported } from '../../testing/importTiled';
import { csvLayer, SHEET, TILESET, tmx, writeFiles } from '../../testing/tiled';
import { entity } from '../../testing/world';
import { GROUND, newProject } from '../../testing/tiledParts';
import { editProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { importPaths } from './importPaths';

describe('files', () => {
  const SIZE = 'width="3" height="1" tilewidth="16" tileheight="16"';
  const thing = (id: number, more = '') =>
    `<object id="${id}" type="sign" x="${id * 8}" y="8" ${more}/>`;
  const room = (things: string, walls = [[2, 0, 0]]) =>
    tmx(`${TILESET + GROUND + csvLayer('w', walls)}<objectgroup>${things}</objectgroup>`, SIZE);

  test('a world places its maps as rooms of one floor', () => {
    const world = {
      type: 'world',
      maps: [{ fileName: 'a.tmx', x: 0, y: 0 }],
      patterns: [{ regexp: 'r(\\d+)_(\\d+)\\.tmx', multiplierX: 48, multiplierY: 16 }],
    };
    const files = { 'a.tmx': room(thing(1)), 'r1_0.tmx': room(thing(1), [[0, 0, 2]]) };
    const { project, terrain, entities } = imported(JSON.stringify(world), files, { walls: ['w'] });
    expect([terrain(6), project.floor(0)!.layers.map(({ name }) => name)]).toEqual([
      '#....#',
      ['g', 'w'],
    ]);
    expect(entities.map(({ kind, name, x }) => [name ?? kind, x])).toEqual([
      ['sign', 0.5],
      ['sign', 3.5],
      ['a', 1.5],
      ['r1_0', 4.5],
    ]);
    expect(() => imported(JSON.stringify({ patterns: [{ regexp: '(a+)+(b)' }] }))).toThrow(
      /too intricate/,
    );
  });

  test('a folder brings each map once, and no tileset or image beside it', async () => {
    const map = room('').replace(TILESET, '<tileset firstgid="1" source="t.tsx"/>');
    const twin = JSON.stringify({ type: 'map', tilewidth: 16, tileheight: 16, layers: [] });
    const first = writeFiles({
      'a.tmx': map,
      'a.json': twin,
      'b.tmx': map.replace('"w"', '"x"'),
      't.tsx': TILESET,
      'sheet.png': SHEET,
    });
    const dir = await newProject();
    const { floors, assets } = cliJson(
      'import',
      dir,
      dirname(first),
      '--walls',
      'w',
      '--walls',
      'x',
    );
    expect([floors, assets.length]).toEqual([[0, 1], 4]);
    expect(cliJson('import', await newProject(), join(dirname(first), 't.tsx'))).toMatchObject({
      floors: [],
      assets: { length: 4 },
    });
  });

  test('importing again updates the floor, keeps ids and choices, and leaves what the user added', () => {
    const target = newTarget();
    const { path, project, entities, terrain } = imported(
      room(thing(1) + thing(2)),
      {},
      { walls: ['w'] },
      target,
    );
    const before = project.floor(0)!;
    transact(project, (tx) => {
      tx.put('entities', { ...entity('portal', 2, 0, 0, { to: entities[1]!.id }), id: 'mine' });
      updateFloor(tx, 0, { layers: [...before.layers, createLayer('mine', 'own')] });
    });
    writeFileSync(path, room(thing(3) + thing(1, 'name="new"'), [[0, 2, 0]]));
    expect(importTiledMap(target, path)).toMatchObject({ floors: [0], assets: [] });
    expect(terrain(3)).toBe('.#.');
    expect(project.floors).toMatchObject([
      { id: before.id, layers: [...before.layers, { id: 'own' }] },
    ]);
    expect(project.entities.get(entities[0]!.id)!.name).toBe('new');
    expect([project.entities.size, project.entities.get('mine')!.fields]).toEqual([
      3,
      { to: null },
    ]);
  });

  test('importing again keeps painted terrain, and lists the cells that the file changed too', async () => {
    const dir = await newProject();
    const path = writeFiles({ 'map.tmx': room('', [[0, 0, 0]]), 'sheet.png': SHEET });
    const again = async (walls: number[]) => {
      writeFileSync(path, room('', [walls]));
      const { applied } = await importPaths(dir, [path], { walls: ['w'] });
      const { project } = await loadProject(dir);
      return [[-20, 0, 1, 2].map((x) => terrainAt(project, x, 0, 0)), applied[0]!.leftOut];
    };
    const edit = (change: (tx: Transaction) => void) =>
      editProject(dir, (project) => transact(project, change));
    const { Void, Floor, Wall } = Terrain;
    await again([0, 0, 0]);
    await edit((tx) => {
      for (const x of [-20, 0]) tx.setCell(0, TERRAIN, x, 0, Wall);
      tx.setCell(0, TERRAIN, 1, 0, Void);
    });
    expect(await again([0, 0, 2])).toEqual([[Wall, Wall, Void, Wall], []]);
    expect(await again([0, 2, 0])).toEqual([
      [Wall, Wall, Wall, Floor],
      ['the terrain that you painted in 1 cell of floor 0, which the file has changed too: (1, 0)'],
    ]);
    await edit((tx) => updateFloor(tx, 0, { source: { file: tx.project.floor(0)!.source!.file } }));
    expect(await again([0, 2, 0])).toEqual([
      [Void, Floor, Wall, Floor],
      [expect.stringMatching(/^any terrain that you painted in 2 cells of floor 0/)],
    ]);
  });

  test('a file that has moved is found nearby, or where the user says', async () => {
    const map = writeFiles({
      'game/maps/m.tmx': room('').replace('sheet.png', '../../old/t.png'),
      'game/tilesets/t.png': SHEET,
    });
    const found = await importPaths(await newProject(), [map]);
    expect(found.applied[0]!.notes).toEqual([
      expect.stringMatching(/old\/t.png" is missing; .*tilesets.t.png is used/),
    ]);
    rmSync(join(map, '../../tilesets'), { recursive: true });
    const [dir, far] = [await newProject(), dirname(writeFiles({ 't.png': SHEET }))];
    expect((await importPaths(dir, [map])).problems).toMatchObject([
      { missing: '../../old/t.png' },
    ]);
    expect((await importPaths(dir, [map], { lookIn: [far] })).problems).toEqual([]);
  });

  test('a stray tile is left out on request, and marked', () => {
    const { nameAt, entities, leftOut } = imported(
      tmx(TILESET + csvLayer('g', [[1, 2, 7]])),
      {},
      { skipStrays: true },
    );
    expect([nameAt(1, 0), nameAt(2, 0)]).toEqual(['set_1', undefined]);
    expect(entities).toMatchObject([
      { kind: 'note', x: 2.5, y: 0.5, fields: { text: expect.stringContaining('tile id 7') } },
    ]);
    expect(leftOut).toEqual([expect.stringContaining('tile id 7 at 2, 0')]);
  });

  test('zstd of several blocks, or of no stated size, is read', () => {
    const layer = (data: string, side: number) =>
      tmx(
        `${TILESET}<layer width="${side}" height="${side}"><data encoding="base64" compression="zstd">${data}</data></layer>`,
      );
    const blocks =
      'KLUv/aAAcQIABAcA4AMAAAABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQF3qKCvBkCDS5cDEiAT/P+3Cf7nFnydWO/I844z9FHvMPaOb+hf75gtHX/or95RKDq+0L/ekUQ6vqF/vYOMdDyhf73DiXU8Qv96BwLpeEJ/9Q4D1/GGfvUOB9bxDf3rHTek4w/91TsKRMcX+tc7kkjHN/Svd5CRjif0r3c4sY5H6F/vQCAdT+iv3mHgOt7Qr97hwDq+oX+944Z0/KG/ekeB6PhC/3pHEun4hv71DjLS8YT+9Q4n1vGI0I9svpNB0nHGSAElAgAoAQEBAQEa4DCDS5fGPfLXO4u1mo6vQq+v3lmtb3ZcFfr59Y5ijUbHVaHXr3fUljc6XqvQj5Rf7agC5vMrO64aQP1JAg==';
    expect(imported(layer(blocks, 200)).nameAt(199, 199)).toBe('set_0');
    const streamed = Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0, 33, 0, 0, 2, 0, 0, 0);
    expect(imported(layer(streamed.toString('base64'), 1)).nameAt(0, 0)).toBe('set_1');
  });
});
