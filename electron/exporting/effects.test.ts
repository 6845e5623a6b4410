import { transact } from '@shared/document/transaction';
import { addEffect, drawWith } from '@shared/edit/effects';
import { plainSchemas } from '@shared/formats/plain/schemas';
import { DrawList, openPack, Particles, type Scene } from '@shared/runtime/index';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { Art, packOf, putTogether, speckled, takeApart } from '../../testing/pack';
import { entity, projectOf, spritesOf } from '../../testing/world';
import { loadProject } from '../storage/load';
import { exportProject } from './exportProject';

const LEAF = speckled(6, 4, 1);

async function saved() {
  const art = new Art();
  const leaf = art.add('leaf', 'prop', [LEAF]);
  const project = projectOf([['@...']], art.assets);
  transact(project, (tx) => {
    addEffect(tx, 'embers');
    const smoke = addEffect(tx, 'smoke');
    drawWith(tx, smoke, leaf.id);
    tx.put('entities', entity('emitter', 1, 0));
    tx.put('entities', entity('emitter', 3, 0, 0, { effect: smoke }));
  });
  const id = project.library.findAny('smoke')!.id;
  return { ...(await art.save(project)), id, leaf };
}

test('a version 1 pack shows the particles that its project does', async () => {
  const source = await saved();
  const bytes = await packOf(source, true);
  expect(takeApart(bytes).version).toBe(1);
  const pack = await openPack(bytes);
  const drawn = async (scene: Scene) => {
    await scene.world.loadEntities();
    await scene.sprites.load(scene.world.library.get(source.leaf.id)!);
    const list = new DrawList(scene, 1234);
    new Particles().draw(list, 0, { x: -2, y: -5, width: 9, height: 9 });
    return list.items.map(({ x, y, sprite }) => [x, y, sprite.image.data.join()]);
  };
  const { project } = await loadProject(source.dir);
  const wanted = await drawn({ world: project, sprites: spritesOf({ 'art/0.png': LEAF }) });
  expect(wanted.length).toBeGreaterThan(25);
  expect(await drawn(pack)).toEqual(wanted);

  const flooded = putTogether(takeApart(bytes), ({ assets }) => (assets.at(-1).effect.count = 1e9));
  await expect(openPack(flooded)).rejects.toThrow('/effect/count');
});

test('the plain files hold effects as data, and formats that cannot say so', async () => {
  const { dir, project, id } = await saved();
  const write = async (format: string, out: string) =>
    (await exportProject({ dir, project, format, out, force: true })).result.warnings.filter(
      (line) => line.includes('effect'),
    );
  const out = tempDir();
  expect(await write('json', out)).toEqual([]);
  const read = (file: string): unknown => JSON.parse(readFileSync(join(out, file), 'utf8'));
  expect(plainSchemas.game.parse(read('game.json')).effects![1]).toEqual({
    ...{ name: 'smoke', type: 'emitter', tags: {}, sprites: ['leaf'] },
    ...project.assets.get(id)!.effect,
  });
  const { entities } = plainSchemas.floor.parse(read('maps/main/floor_0.json'));
  const emitters = entities.filter(({ plays }) => plays === 'emitter').sort((a, b) => a.x - b.x);
  expect(emitters.map(({ effect, fields }) => [effect, fields.effect])).toEqual([
    ['embers', null],
    ['smoke', 'smoke'],
  ]);
  for (const format of ['godot', 'tiled', 'hha'])
    expect(await write(format, join(tempDir(), format))).toEqual([
      expect.stringMatching(/Left out 2 effects.*"embers", "smoke"/),
    ]);
});

test('an effect that was edited by hand into nonsense is named, with the cause', async () => {
  const { dir, id } = await saved();
  const file = join(dir, 'assets', `${id}.json`);
  const record = JSON.parse(readFileSync(file, 'utf8'));
  record.effect.sizes.reverse();
  writeFileSync(file, JSON.stringify(record));
  expect(JSON.stringify((await loadProject(dir)).damaged)).toMatch(
    new RegExp(`${id}.json.*sizes.*out of order`),
  );
});
