import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { trialProject } from '../testing/engines';
import { cliJson, gameFolder, ROOT, tempDir } from '../testing/files';
import { speckled } from '../testing/pack';
import { SAMPLE, sampleCopy } from '../testing/sample';
import { encodePng } from './images/png';
import * as scripting from './project';

const { openProject } = scripting;
const at = (x: number, y: number, z = 0) => ({ x, y, z });

test('the public names are these, and the page tells of each', async () => {
  const project = await openProject(SAMPLE);
  const names = [scripting, project, project.edit((edit) => edit)].flatMap(Object.keys);
  expect(names.sort().join(' ')).toBe(
    'InputError addAsset addEntity addMap assets check edit entities export maps openProject prove ' +
      'removeAsset removeEntity removeMap save setTags setTerrain setTile terrainAt updateEntity',
  );
  const page = readFileSync(join(ROOT, 'docs/scripting.md'), 'utf8');
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

test('the example adds a map, proves, saves and exports, from the built package', () => {
  const dir = gameFolder();
  sampleCopy(join(dir, 'demo'));
  cpSync(join(ROOT, 'examples/script'), dir, { recursive: true });
  const run = execFileSync(process.execPath, ['add-vault.mjs', 'demo', 'game.pack'], {
    cwd: dir,
    encoding: 'utf8',
  });
  expect(run).toBe('safe\n');
  cliJson('export', join(dir, 'demo'), '-o', join(dir, 'cli.pack'));
  expect(readFileSync(join(dir, 'game.pack')).equals(readFileSync(join(dir, 'cli.pack')))).toBe(
    true,
  );
  expect(cliJson('inspect', join(dir, 'game.pack')).maps[1]).toMatchObject({ name: 'Vault' });
});

test('cells, entities, assets and tags are edited in memory, and saved when asked', async () => {
  const dir = await trialProject();
  writeFileSync(join(dir, 'art/mat.png'), encodePng(speckled(16, 16, 9)));
  const project = await openProject(dir);
  const marker = project.entities('cave').find(({ kind }) => kind === 'marker')!;
  const bat = project.edit((edit) => {
    edit.setTerrain(at(6, 1), 'floor');
    edit.setTerrain({ ...at(1, 1), map: 'Cave' }, 'stairs_down');
    edit.addAsset('art/mat.png', 'carpet', { color: 'red' });
    edit.setTags('mat', { color: null, pile: 3 }, { create: true });
    edit.setTile(at(2, 1), 'Mats', 'mat', 1);
    edit.removeAsset('tree');
    edit.addEntity('key', { ...marker, y: 3 });
    edit.removeEntity(marker.id);
    edit.addMap('Draft');
    edit.removeMap('draft');
    const id = edit.addEntity('monster', at(3, 1), { speed: 1 });
    edit.updateEntity(id, { name: 'Bat', fields: { health: 9 } });
    return id;
  });
  expect((await openProject(dir)).terrainAt(at(6, 1, 1))).toBe('stairs_down');
  await project.save();

  const saved = await openProject(dir);
  expect(saved.terrainAt(at(6, 1, 1))).toBe('floor');
  expect(saved.maps().slice(1)).toEqual([{ name: 'Cave', floors: [-1, 0] }]);
  expect(saved.entities()).toContainEqual(
    expect.objectContaining({ plays: 'key', map: 'Cave', x: 2.5, y: 3.5 }),
  );
  expect(saved.assets().filter(({ starter }) => !starter)).toMatchObject([
    { name: 'flame' },
    { name: 'mat', type: 'carpet', tags: { pile: 3 } },
    { name: 'rug' },
  ]);
  expect(saved.entities().find(({ id }) => id === bat)).toMatchObject({
    name: 'Bat',
    x: 3.5,
    fields: { speed: 1, health: 9, sight: 5 },
  });
  expect(saved.entities().find(({ kind }) => kind === 'portal')!.fields.to).toBeNull();
  expect(cliJson('inspect', dir).floors[0].layers).toHaveLength(6);
  expect((await saved.prove()).verdict).toBe('unfinishable');
});

test('a wrong edit names the project and the cause, and changes nothing', async () => {
  const project = await openProject(SAMPLE);
  const before = [project.maps(), project.entities(), project.terrainAt(at(-9, -9))];
  const { id } = project.entities()[0];
  const faults: [(edit: scripting.Edit) => unknown, RegExp][] = [
    [
      (edit) => edit.setTerrain(at(0, 0), 'wal'),
      /there is no terrain "wal" \(there are: void, floor/,
    ],
    [(edit) => edit.setTerrain(at(NaN, 0), 'wall'), /beyond the limit/],
    [(edit) => edit.setTerrain({ ...at(0, 0), map: 'Moon' }, 'wall'), /there is no map "Moon"/],
    [(edit) => edit.addEntity('monster', at(0, 0), { sped: 1 }), /there is no field "sped"/],
    [
      (edit) => edit.addEntity('monster', at(0, 0), { speed: 'fast' }),
      /"speed" of a monster takes the type number/,
    ],
    [(edit) => edit.updateEntity(id, { x: Infinity }), /cannot have that x/],
    [(edit) => edit.setTags('head_right', { facng: 1 }), /there is no tag "facng"/],
    [(edit) => edit.addAsset('../x.png', 'tile'), /x\.png.*outside/],
    [async () => undefined, /must not be async/],
    [() => project.edit(() => 0), /inside another/],
  ];
  for (const [fault, message] of faults)
    expect(() =>
      project.edit((edit) => (edit.setTerrain(at(-9, -9, 7), 'wall'), fault(edit))),
    ).toThrow(message);
  expect(() => project.edit((edit) => edit).addMap('Late')).toThrow(`${SAMPLE}: this edit is over`);
  expect([project.maps(), project.entities(), project.terrainAt(at(-9, -9))]).toEqual(before);
});

test("a save keeps another program's work, and an export keeps the user's files and refuses errors", async () => {
  const dir = await trialProject();
  const project = await openProject(dir);
  cliJson('tag', dir, 'rug', 'facing=90');
  project.edit((edit) => edit.setTags('tree', { facing: 1 }));
  await project.save();
  project.edit((edit) => edit.setTags('rug', { facing: 2 }));
  await expect(project.save()).rejects.toThrow('was changed by another program; nothing was saved');
  const facings = (await openProject(dir)).assets().filter(({ starter }) => !starter);
  expect(facings.map(({ tags }) => tags.facing)).toEqual([undefined, 90, 1]);

  const out = tempDir();
  writeFileSync(join(out, 'game.json'), 'mine');
  await expect(project.export(out, { format: 'json' })).rejects.toThrow('did not write');
  await project.export(out, { format: 'json', overwrite: true });
  project.edit((edit) => edit.setTerrain(at(1, 1), 'wall'));
  expect(await project.check()).toContainEqual(
    expect.objectContaining({ code: 'hero-start-blocked' }),
  );
  await expect(project.export(join(out, 'game.pack'))).rejects.toThrow('hero-start-blocked');
  expect(existsSync(join(out, 'game.pack'))).toBe(false);
});
