import { transact } from '@shared/document/transaction';
import { updateKind } from '@shared/edit/kinds';
import { updateMap } from '@shared/edit/maps';
import type { PlainFloor } from '@shared/formats/plain/schemas';
import { NIGHT, TORCHLIGHT } from '@shared/world/light';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rendered, trialProject, wrongPixels } from '../../testing/engines';
import { tempDir } from '../../testing/files';
import { darken } from '../../testing/light';
import { projectOf } from '../../testing/world';
import { renderFloor } from '../inspecting/render';
import { withSource } from '../inspecting/source';
import { kindOf, lightOf, openPack } from '../runtime';
import { loadProject } from '../storage/load';
import { exportProject } from './exportProject';

test('light reaches the pack and the plain files, and Tiled and Godot list it as left out', async () => {
  const dir = await trialProject();

  await darken(dir);
  const { project } = await loadProject(dir);
  const out = tempDir();
  const warningsOf = async (format: string, name = format) =>
    (await exportProject({ dir, project, format, out: join(out, name) })).result.warnings;

  expect(await warningsOf('pack', 'game.pack')).toEqual([]);
  const pictures: Uint8Array[] = [];
  for (const path of [dir, join(out, 'game.pack')])
    await withSource(path, async (source) => {
      for (const z of [0, 1]) pictures.push((await renderFloor(source, { z })).png);
    });
  expect(pictures.slice(2)).toEqual(pictures.slice(0, 2));
  expect(wrongPixels(rendered(dir), rendered(dir, 0, '--no-light'))).toBeGreaterThan(10_000);

  expect(await warningsOf('json')).toEqual([]);
  const game = JSON.parse(readFileSync(join(out, 'json/game.json'), 'utf8'));
  const [ground, upper] = game.maps[0].floors.map(({ file }: { file: string }) =>
    JSON.parse(readFileSync(join(out, 'json', file), 'utf8')),
  ) as PlainFloor[];
  expect([ground.darkness, upper.darkness]).toEqual([NIGHT, { ...NIGHT, amount: 0.5 }]);
  const ofKind = (name: string) => ground.entities.find(({ kind }) => kind === name)!;
  expect(ofKind('light').light).toEqual({ ...TORCHLIGHT, flicker: 0 });
  expect(ofKind('hero_start').light?.cone).toBe(80);
  expect(ofKind('room').darkness).toEqual({ amount: 1, color: '#601010' });

  for (const format of ['tiled', 'godot'])
    expect(await warningsOf(format)).toContainEqual(
      expect.stringContaining('Left out the darkness and lights of 2 floors'),
    );

  const file = readdirSync(join(dir, 'entities'))
    .map((name) => join(dir, 'entities', name))
    .find((path) => readFileSync(path, 'utf8').includes('#40c0ff'))!;
  writeFileSync(file, readFileSync(file, 'utf8').replace('"flicker": 0', '"radius": 1e9'));
  expect(JSON.stringify((await loadProject(dir)).damaged)).toMatch(/entities\/.*light\.radius/);
});

test("darkness and the hero's lantern leave a pack at version 1, and come back from it", async () => {
  const project = projectOf([['###', '#@#', '###']]);
  transact(project, (tx) => {
    updateMap(tx, 'main', { darkness: NIGHT });
    updateKind(tx, 'hero_start', { light: TORCHLIGHT });
  });
  const out = join(tempDir(), 'game.pack');
  const { result } = await exportProject({ dir: tempDir(), project, format: 'pack', out });
  expect(result.pack?.version).toBe(1);
  const pack = await openPack(out);
  const [start] = await pack.entities();
  expect(pack.world.map.darkness).toEqual(NIGHT);
  expect(lightOf(kindOf(pack.world.settings, start.kind), start)).toEqual(TORCHLIGHT);
  await pack.close();
});
