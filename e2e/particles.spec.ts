import type { Image } from '@shared/image/image';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson, tempDir } from '../testing/files';
import { countColor, expect, newProject, pixelsOn, test } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage, openFromDisk } from './support/preview';
import { middleOf, StudioPage } from './support/studio';

const green = (image: Image): number => countColor(image, [0, 255, 0]);

test('make an effect, place it, and see it on the map, in the preview and on the exported page', async ({
  launch,
}) => {
  const project = newProject();
  const room = join(tempDir(), 'map.txt');
  writeFileSync(room, 'floor 0\n#######\n#.....#\n#.@...#\n#######\n');
  cliJson('import', project, room);
  const editor = await launch({ project });
  const { page } = editor;
  const [studio, map] = [new StudioPage(editor), new MapDriver(editor)];

  await editor.menu('assets.newEffect');
  await studio.dialog.getByRole('button', { name: 'embers' }).click();
  const stop = (curve: string, number: number) =>
    page.getByRole('button', { name: `${curve} over life, stop ${number}` });
  const from = await middleOf(stop('Size', 2));
  await studio.drag(from, { x: from.x - 40, y: from.y - 200 });
  await expect(stop('Size', 2)).toHaveAttribute('title', /^100% at \d\d%/);
  await editor.press('Mod+z');
  await expect(stop('Size', 2)).toHaveAttribute('title', /^40% at 100%/);

  const gravity = await middleOf(page.getByRole('slider', { name: 'Gravity' }));
  await studio.drag(gravity, { ...gravity, x: gravity.x + 30 });
  await expect(page.getByRole('textbox', { name: 'Gravity' })).toHaveValue(/^\d/);
  await editor.press('Mod+z');
  await expect(page.getByRole('textbox', { name: 'Gravity' })).toHaveValue('-0.9');

  await stop('Colour', 3).click({ button: 'right' });
  await stop('Colour', 2).click();
  await editor.press('Delete');
  await page.getByLabel('Colour of the stop').fill('#00ff00');
  await expect
    .poll(async () => green(await pixelsOn(page.getByRole('img', { name: 'Live view' }))))
    .toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Map', exact: true }).click();
  await page.getByRole('tab', { name: 'Entities' }).click();
  await page.getByRole('button', { name: 'Emitter', exact: true }).click();
  await map.click([4, 2]);
  const choose = async (name: string): Promise<void> => {
    await page.getByRole('button', { name: 'Effect', exact: true }).click();
    await studio.dialog.getByRole('button', { name, exact: true }).click();
  };
  const preview = new GamePage(page);
  await choose('starter_smoke');
  await expect.poll(async () => green(await preview.pixels())).toBe(0);
  await choose('embers');
  await expect.poll(async () => green(await map.artwork())).toBeGreaterThan(0);
  await expect.poll(async () => green(await preview.pixels())).toBeGreaterThan(0);

  const marker = async (): Promise<number> => countColor(await map.artwork(), [0xe5, 0x8a, 0x8a]);
  expect(await marker()).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Light', exact: true }).click();
  await map.click([4, 2]);
  await expect.poll(marker).toBe(0);

  const { library } = await studio.saved(project);
  expect(library.findAny('embers')?.effect?.colors).toEqual([{ at: 0, value: '#00ff00' }]);
  const out = tempDir();
  cliJson('export', project, '--format', 'web', '-o', out, '--force');
  const exported = new GamePage(await openFromDisk(editor, join(out, 'index.html')));
  await exported.hero();
  await expect.poll(async () => green(await exported.pixels())).toBeGreaterThan(0);
});
