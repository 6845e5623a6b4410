import { openPack } from '@shared/runtime';
import { readFileSync } from 'node:fs';
import { cliJson } from '../testing/files';
import { asset } from '../testing/world';
import { expect, test } from './support/editor';
import { GamePage } from './support/preview';
import { middleOf } from './support/studio';
import { colorOf, enterStudio, projectWith, shows } from './support/studioProject';

test('pivots, parts and frames are lined up by hand', async ({ launch }) => {
  const dir = await projectWith([
    ...[1, 2, 10].map((number) => asset(`step_${number}`, 'head', { facing: 270 })),
    ...['blue', 'red'].map((color) => asset(color, 'cape', { color })),
  ]);
  const editor = await launch({ project: dir });
  const studio = await enterStudio(editor);
  const { page, bench } = studio;
  const game = new GamePage(page);
  const frames = page.getByRole('listbox', { name: 'Frames' }).getByRole('option');

  await test.step('animation', async () => {
    await studio.showType('head');
    await editor.press('Mod+a');
    await editor.press('j');
    await expect(frames).toHaveCount(3);
    const stage = page.getByRole('img', { name: 'Animation stage' });
    await shows(stage, colorOf(1));
    await shows(stage, colorOf(2));
    await studio.drag(await middleOf(frames.nth(2)), await middleOf(frames.nth(0)));
    await page.getByLabel('Duration in milliseconds').fill('250');
    await editor.press('Enter');
    await editor.button('Duplicate frame').click();
    await frames.nth(2).click();
    await editor.press('Delete');
    await expect(frames).toHaveText(['250 ms', '250 ms', '100 ms']);
  });

  await test.step('pivot', async () => {
    await studio.showTab('Pivot');
    const box = (await bench.locator('.stage-outline').boundingBox())!;
    const at = (x: number, y: number) => ({
      x: box.x + (box.width * x) / 16,
      y: box.y + (box.height * y) / 16,
    });
    await studio.drag(at(8, 16), at(2, 3));
    await editor.press('Mod+z');
    await expect(page.getByLabel('Pivot x')).toHaveValue('8');
    await studio.drag(at(8, 16), at(5.2, 11.9));
    await editor.button('This frame').click();
    await page.getByRole('application', { name: 'Pivot stage' }).press('ArrowUp');
    await expect(page.getByLabel('Pivot y')).toHaveValue('11');
  });

  await test.step('hitbox and attach point', async () => {
    await studio.showTab('Hitboxes');
    const at = async (x: number, y: number) => {
      const box = (await bench.locator('.stage-outline').boundingBox())!;
      return { x: box.x + (box.width * x) / 16, y: box.y + (box.height * y) / 16 };
    };
    await studio.drag(await at(2, 4), await at(10, 12));
    await studio.drag(await at(10, 12), await at(13, 14));
    await studio.drag(await at(6, 8), await at(1, 1));
    await editor.press('Mod+z');
    await editor.button('Attach point').click();
    await bench.getByRole('option', { name: 'Frame 2' }).click();
    await studio.drag(await at(14, 1), await at(15, 2));
    await editor.press('ArrowDown');
  });

  await test.step('character', async () => {
    await studio.showTab('Character');
    const stage = page.getByRole('application', { name: 'Character stage' });
    const parts = page.getByRole('group', { name: 'Parts', exact: true }).getByRole('button');
    await expect(editor.button('Face up')).toHaveAttribute('aria-pressed', 'true');
    await editor.button('Face down').click();
    await parts.first().click();
    await bench.getByRole('button', { name: 'red', exact: true }).click();
    await game.until((hero) => hero.parts.cape === 'red');
    const pixel = (await bench.locator('.stage-outline').boundingBox())!.width / 16;
    const from = await middleOf(stage);
    await studio.drag(from, { x: from.x - 3 * pixel, y: from.y + pixel });
    await editor.button('Draw part later').click();
    await shows(stage, colorOf(4));
  });

  const { library, settings } = await studio.saved(dir);
  expect(library.find('step_1')?.frames).toMatchObject([
    { file: 'step_10.png', duration: 250, pivot: { x: 5, y: 11 } },
    { file: 'step_10.png', duration: 250, pivot: { x: 5, y: 12 } },
    { file: 'step_2.png', duration: 100, pivot: { x: 5, y: 12 } },
  ]);
  cliJson('export', dir, '-o', `${dir}.pack`);
  const pack = await openPack(readFileSync(`${dir}.pack`));
  const body = { x: 2, y: 4, width: 11, height: 10 };
  expect(pack.world.library.find('step_1')?.frames).toMatchObject([
    { hitboxes: { body } },
    { hitboxes: { body: { ...body, y: 5 } }, points: { hand: { x: 15, y: 3 } } },
    { points: { hand: { x: 8, y: 9 } } },
  ]);
  expect(library.find('blue')?.frames[0].pivot).toEqual({ x: 11, y: 15 });
  expect(settings.characters[0].parts).toEqual([
    { type: 'head', tags: {} },
    { type: 'cape', tags: { color: 'red' } },
  ]);
});
