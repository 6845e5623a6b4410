import type { Point } from '@shared/math/geometry';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { cliJson, tempDir } from '../testing/files';
import { readPng } from '../testing/pack';
import { solidImage } from '../testing/world';
import { countColor, expect, newProject, pixelsOn, test } from './support/editor';
import { GamePage } from './support/preview';
import { middleOf, StudioPage } from './support/studio';

test('the hero gets a sword, whose swing is posed, undone, mirrored, played and baked', async ({
  launch,
}) => {
  const dir = newProject();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const [studio, game] = [new StudioPage(editor), new GamePage(page)];
  const stage = page.getByRole('application', { name: 'Clip stage' });
  const field = (name: string) => studio.bench.getByRole('textbox', { name, exact: true });
  const handle = (name: string): Promise<Point> =>
    middleOf(stage.locator(`[data-gesture=${name}]`));
  const shown = async (): Promise<Buffer> => Buffer.from((await pixelsOn(stage)).data);
  async function choose(menu: string, item: string | RegExp): Promise<void> {
    await studio.bench.getByRole('button', { name: menu, exact: true }).click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  await editor.button('Assets').click();
  await editor.menu('assets.addSword');
  await page.locator('.toast').getByRole('button').click();
  await editor.button('sword key at 60 ms').click();
  await expect(field('Turn')).toHaveValue('90');

  // One drag is one undo step.
  const joint = await handle('Move');
  await studio.drag(await handle('Turn'), { x: joint.x, y: joint.y - 64 });
  await expect(field('Turn')).toHaveValue('0');
  await editor.menu('edit.undo');
  await expect(field('Turn')).toHaveValue('90');
  const corner = await handle('Scale');
  await studio.drag(corner, { x: 2 * corner.x - joint.x, y: 2 * corner.y - joint.y });
  await expect(field('Scale Y')).toHaveValue('2');
  await studio.drag({ x: joint.x + 30, y: joint.y }, { x: joint.x + 30, y: joint.y + 20 });
  await expect(field('Y')).not.toHaveValue('-1');
  const withOnion = await shown();
  await editor.button('Onion skin').click();
  expect((await shown()).equals(withOnion)).toBe(false);

  const marker = (name: string): Promise<Point> => middleOf(editor.button(name));
  await studio.drag(await marker('sword key at 60 ms'), await marker('torso key at 80 ms'));
  await studio.bench.getByRole('combobox', { name: 'Easing' }).selectOption('Hold');
  await studio.bench.getByText('Events').click();
  await choose('Add event', 'hit');
  await editor.button('Play clip').click();
  await expect(page.getByRole('status', { name: 'Playhead' })).not.toHaveText('80 ms');
  await editor.button('Stop clip').click();
  await editor.button('sword key at 0 ms').click();
  await editor.press('Delete');

  await studio.cell('hero_swing_left').click();
  await editor.press('Delete');
  await studio.dialog.getByRole('button', { name: 'Delete' }).click();
  await studio.cell('hero_swing_right').click();
  await choose('Clip', /^Mirror/);
  await expect(studio.cell('hero_swing_left')).toBeVisible();

  // The preview follows a key at once.
  await studio.cell('hero_hold_down').click();
  await game.hero();
  const before = Buffer.from((await game.pixels()).data);
  await field('Turn').fill('-90');
  await editor.press('Enter');
  await expect.poll(async () => before.equals((await game.pixels()).data)).toBe(false);

  await choose('Clip', 'Bake to frames');
  await expect(studio.cell('hero_baked_attack_left')).toBeVisible();
  const { library } = await studio.saved(dir);
  const { tracks, events } = library.findAny('hero_swing_left')!.clip!;
  expect(events).toEqual([{ time: 80, name: 'hit' }]);
  expect(tracks[1]).toMatchObject({
    part: 'sword',
    flip: true,
    keys: [{ time: 80, x: -4, rotation: -90, scaleX: 2, ease: 'hold' }, { time: 160 }],
  });
  const { file, width } = library.find('hero_baked_attack_left')!.frames[0]!;
  expect(readPng(readFileSync(join(dir, file))).width % width).toBe(0);
});

test('a hero holds the artist’s own sword, and gets it back after another hero', async ({
  launch,
}) => {
  const [PINK, GREEN] = [
    [255, 0, 255],
    [0, 255, 0],
  ];
  const dir = newProject();
  for (const [name, width, color] of [
    ['rapier', 6, PINK],
    ['blob', 16, GREEN],
  ] as const) {
    const file = join(tempDir(), `${name}.png`);
    writeFileSync(file, encodePng(solidImage(width, 20, [...color, 255])));
    cliJson('import', dir, file);
  }
  const editor = await launch({ project: dir });
  const [studio, game] = [new StudioPage(editor), new GamePage(editor.page)];
  const shows = async () => {
    const pixels = await game.pixels();
    return [PINK, GREEN].map((color) => countColor(pixels, color) > 0);
  };

  await editor.button('Assets').click();
  await editor.menu('assets.addSword');
  await editor.button('sword key at 60 ms').waitFor();
  await studio.useTileAs('rapier', 'Hero’s sword');
  await expect.poll(shows).toEqual([true, false]);
  await studio.useTileAs('blob', 'The hero');
  await expect.poll(shows).toEqual([false, true]);

  await studio.showTab('Character');
  await studio.bench.getByRole('combobox', { name: 'Character' }).selectOption('former_hero');
  await editor.button('Make this the hero again').click();
  await expect.poll(shows).toEqual([true, false]);
  await editor.menu('edit.undo');
  await expect.poll(shows).toEqual([false, true]);
  await editor.menu('edit.redo');
  const { library } = await studio.saved(dir);
  expect(library.first('sword')!.frames[0].pivot).toEqual({ x: 3, y: 16 });
  expect(library.findAny('hero_swing_left')!.type).toBe('hero');
});
