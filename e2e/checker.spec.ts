import { canonicalFiles } from '@shared/formats/project/write';
import { stairDestination } from '@shared/world/source';
import { renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeNewProject } from '../electron/storage/edit';
import { loadProject } from '../electron/storage/load';
import { cliJson, tempDir } from '../testing/files';
import { entity, projectOf } from '../testing/world';
import { countColor, expect, newProject, pixelsOn, test, type Editor } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';

const ROUTE = [0x6f, 0xe3, 0xf0];
const WARNING = [0xe9, 0xc2, 0x5f];
const ERROR = [0xf4, 0x7a, 0x78];

const summary = ({ page }: Editor) => page.locator('.problems-summary');
const rows = ({ page }: Editor) =>
  page.getByRole('listbox', { name: 'Problem list' }).getByRole('option');

async function written(...content: Parameters<typeof projectOf>): Promise<string> {
  const dir = join(tempDir(), 'Dungeon');
  await writeNewProject(dir, projectOf(...content), new Map());
  return dir;
}

async function middleCell(map: MapDriver): Promise<number[]> {
  const { left, top, width, height, cellSize, z } = await map.camera();
  return [Math.floor(left + width / 2 / cellSize), Math.floor(top + height / 2 / cellSize), z];
}

/** Which of red and green is stronger in the middle of a cell, on the screen. */
async function tintAt(editor: Editor, map: MapDriver, cell: [number, number]): Promise<string> {
  const [x, y] = (await map.pointOf(cell)).map(Math.floor);
  const { data, width } = await pixelsOn(editor.page);
  const lead = data[(y * width + x) * 4] - data[(y * width + x) * 4 + 1];
  return lead > 40 ? 'red' : lead < -30 ? 'green' : 'none';
}

test('build three floors, move a room with its stair, wall off a room, find it and mend it', async ({
  launch,
}) => {
  const dir = newProject();
  const editor = await launch({ project: dir });
  const map = new MapDriver(editor);
  await map.show([0, 0], [17, 9]);

  await editor.press('m');
  await map.drag([0, 0], [6, 6]);
  await map.drag([10, 0], [16, 6]);
  await expect(summary(editor)).toHaveText('1 error');
  await editor.press('h');
  await map.click([2, 3]);
  await expect(summary(editor)).toHaveText('1 warning');
  await editor.press('c');
  await map.drag([5, 3], [11, 3]);
  for (const [z, stair] of [
    [1, [14, 3]],
    [2, [12, 2]],
  ] as const) {
    await editor.press('t');
    await map.click(stair);
    await editor.press('PageUp');
    await map.expectFloor(z);
    await editor.press('m');
    await map.drag([10, 0], [16, 6]);
  }

  await editor.press('r');
  await map.drag([10, 0], [16, 6]);
  await map.drag([14, 3], [14, 5]);
  await editor.press('Escape');
  await editor.save();
  const { project } = await loadProject(dir);
  expect([2, 4].map((y) => stairDestination(project, 12, y, 1))).toEqual([undefined, 2]);
  await expect(summary(editor)).toHaveText('No problems');

  for (const key of ['PageDown', 'PageDown', 'b', '2']) await editor.press(key);
  await map.click([8, 3]);
  await expect(summary(editor)).toHaveText('3 warnings');
  await editor.press('PageUp');
  await summary(editor).click();
  await expect(rows(editor)).toHaveText([
    /^Floor 1 cannot/,
    /^Floor 2 cannot/,
    /^An area of 27 cells/,
  ]);
  await rows(editor).last().click();
  await expect.poll(() => middleCell(map)).toEqual([11, 1, 0]);
  await expect
    .poll(async () => countColor(await pixelsOn(map.surface), WARNING))
    .toBeGreaterThan(100);

  await map.show([0, 0], [17, 7]);
  await editor.button('Show What Can Be Reached').click();
  await expect.poll(() => tintAt(editor, map, [12, 4])).toBe('red');
  expect(await tintAt(editor, map, [4, 4])).toBe('green');

  await editor.press('1');
  await map.click([8, 3]);
  await expect(summary(editor)).toHaveText('No problems');
  await expect.poll(() => tintAt(editor, map, [12, 4])).toBe('green');
  await editor.save();
  expect(cliJson('check', dir)).toEqual({ problems: [] });
});

test('the generator previews, gives what the command line gives, and undoes in one step', async ({
  launch,
}) => {
  const dir = await written([['@.<'], ['..>']]);
  const before = canonicalFiles((await loadProject(dir)).project);
  const editor = await launch({ project: dir });
  const { page } = editor;
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const plans = page.getByRole('img', { name: /^Plan of floor/ });
  const firstPlan = () => plans.first().evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

  await editor.press('PageUp');
  await editor.press('Mod+Shift+g');
  await expect(plans).toHaveCount(2);
  await page.getByLabel('Into').selectOption('shown');
  await expect(page.getByRole('dialog')).toContainText('Replaces Floor 0, Floor 1.');
  await expect
    .poll(async () => countColor(await pixelsOn(plans.first()), [0x74, 0xcf, 0x96]))
    .toBeGreaterThan(10);
  const firstSeed = await firstPlan();
  await expect(page.getByRole('dialog')).toContainText('a boss. Proved safe.');
  const pinned = page.getByRole('button', { name: /^Pin room/, pressed: true });
  await editor.button('Pin room 5').click();
  expect(await firstPlan()).toBe(firstSeed);
  await editor.button('Roll again').click();
  await expect(field('Seed')).not.toHaveValue('1');
  await expect(pinned).toHaveCount(1);
  await editor.button('Unpin 1 room').click();
  await expect(pinned).toHaveCount(0);
  for (const [name, value] of Object.entries({ Seed: '42', Floors: '4', 'Colour keys': '2' })) {
    await field(name).fill(value);
    await editor.press('Enter');
    if (name === 'Seed') await expect.poll(firstPlan).not.toBe(firstSeed);
  }
  await expect(plans).toHaveCount(4);
  // Typed but not yet committed: it must count all the same.
  await field('Monsters').fill('5');
  await editor.button('Generate').click();

  await expect(page.getByRole('dialog')).toHaveCount(0);
  const map = new MapDriver(editor);
  await map.expectFloor(0);
  await expect.poll(async () => (await map.camera()).top).toBeLessThan(-9);
  await editor.save();
  const twin = await written();
  cliJson('generate', twin, ...'--adventure --seed 42 --floors 4 --keys 2 --monsters 5'.split(' '));
  const filesOf = async (folder: string) => canonicalFiles((await loadProject(folder)).project);
  expect(await filesOf(dir)).toEqual(await filesOf(twin));

  await editor.press('Mod+z');
  await editor.save();
  expect(await filesOf(dir)).toEqual(before);
});

test('the solution is drawn on each floor, and the bot plays it in the preview', async ({
  launch,
}) => {
  const things = [entity('key', 0, 0, 1), entity('door', 4, 0), entity('exit', 6, 0)];
  const editor = await launch({ project: await written([['@.<....'], ['..>']], things) });
  const map = new MapDriver(editor);
  const routePixels = async () => countColor(await pixelsOn(map.surface), ROUTE);
  await editor.press('Mod+Shift+m');
  await map.show([0, 0], [7, 1]);
  expect(await routePixels()).toBe(0);

  await editor.button('Show Solution').click();
  await expect(editor.page.getByText('10 steps to the exit')).toBeVisible();
  await expect.poll(routePixels).toBeGreaterThan(200);
  const onGround = await routePixels();
  await editor.press('PageUp');
  await expect.poll(routePixels).not.toBe(onGround);
  expect(await routePixels()).toBeGreaterThan(100);

  await editor.button('Let the Bot Play the Solution').click();
  await new GamePage(editor.page).until(({ status }) => status === 'won');

  await editor.press('b');
  await editor.press('2');
  await map.click([1, 0]);
  await expect(rows(editor).first()).toContainText('The exit cannot be reached');
  await expect.poll(routePixels).toBe(0);
});

test('the list works by keyboard, and relinks a missing image', async ({ launch }) => {
  const dir = newProject();
  cliJson('generate', dir, '--floors', '2');
  const { file } = (await loadProject(dir)).project.library.assets[0].frames[0];
  const moved = join(tempDir(), basename(file));
  renameSync(join(dir, file), moved);
  const editor = await launch({ project: dir });

  await editor.press('Mod+Shift+m');
  await expect(rows(editor)).toHaveText([`The image file ${file} is missing.Relink…`]);
  await editor.page.getByRole('listbox', { name: 'Problem list' }).focus();
  await editor.press('ArrowDown');
  await expect(rows(editor)).toHaveAttribute('aria-selected', 'true');
  await editor.willOpen(moved);
  await editor.press('Enter');
  await expect(summary(editor)).toHaveText('No problems');
});

test('plant a soft-lock, see it told and played, mend it, and watch the bot win', async ({
  launch,
}) => {
  const door = (x: number) => entity('door', x, 1, 0, { needs: 'small_key', does: 'small_key-1' });
  const key = entity('item', 4, 1, 0, { does: 'small_key+1' });
  const things = [door(1), key, door(6), entity('exit', 7, 1)];
  const dir = await written([['#####...', '...@....']], things);
  const editor = await launch({ project: dir });
  const [{ page }, map, game] = [editor, new MapDriver(editor), new GamePage(editor.page)];
  const verdict = page.locator('.verdict-badge');
  await expect(verdict).toHaveText('Safe');
  await verdict.click();
  await map.show([0, 0], [8, 2]);

  await editor.press('b');
  await editor.press('2');
  await map.click([6, 0]);
  await expect(verdict).toHaveText('Soft-lock');
  const steps = page.getByRole('list', { name: 'How a player gets stuck' }).getByRole('button');
  await expect(steps).toHaveText([/^1Take the small key/, /^2Open the west door.*No way back/]);
  await expect
    .poll(async () => countColor(await pixelsOn(map.surface), ERROR))
    .toBeGreaterThan(100);
  await steps.last().click();
  await expect.poll(() => middleCell(map)).toEqual([1, 1, 0]);
  await editor.button('Watch it happen').click();
  await expect(page.getByText(/^The hero is stuck/)).toBeVisible();

  await page.getByRole('tab', { name: 'Progression' }).click();
  await page.getByRole('group', { name: 'Rooms' }).getByRole('button', { name: 'exit' }).click();
  await expect.poll(() => middleCell(map)).toEqual([7, 1, 0]);

  await summary(editor).click();
  await rows(editor).first().hover();
  await rows(editor).first().getByRole('button', { name: 'Dismiss…' }).click();
  await page.keyboard.type('A lesson in thrift\n');
  await expect(summary(editor)).toHaveText('No problems (1 dismissed)');
  await expect(verdict).toHaveText('Soft-lock');
  await editor.save();
  expect(cliJson('check', dir, '--strict')).toMatchObject({
    dismissed: [{ code: 'soft-lock', reason: 'A lesson in thrift' }],
  });
  await editor.press('Mod+z');
  await expect(summary(editor)).toHaveText('1 warning');

  await editor.press('1');
  await map.click([6, 0]);
  await expect(verdict).toHaveText('Safe');
  await verdict.click();
  await editor.button('Watch the bot win').click();
  await game.until(({ status }) => status === 'won');
});
