import type { Locator } from '@playwright/test';
import { PLACEHOLDER } from '@shared/draw/placeholder';
import type { Image } from '@shared/image/image';
import fs from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { cliJson, tempDir } from '../testing/files';
import { cellColor, characterSheet, picture } from '../testing/images/sheet';
import { pixelAt, solidImage } from '../testing/world';
import { countColor, expect, newProject, pixelsOn, test, type Editor } from './support/editor';

const [TEAL, LIME, ROSE] = [
  [3, 201, 187, 255],
  [150, 251, 9, 255],
  [251, 7, 99, 255],
];

function write(dir: string, name: string, content: Image | string): string {
  fs.writeFileSync(join(dir, name), typeof content === 'string' ? content : encodePng(content));
  return join(dir, name);
}

function savedAssets(project: string, type: string): unknown[] {
  const { assets } = cliJson('inspect', project);
  return assets.filter(
    (asset: { type: string; starter?: boolean }) => asset.type === type && !asset.starter,
  );
}

const toast = (editor: Editor, text: RegExp): Locator => editor.page.getByText(text);

function onScreen(editor: Editor, color: number[]): ReturnType<typeof expect.poll<number>> {
  return expect.poll(async () => countColor(await pixelsOn(editor.page), color));
}

/** Moves the pointer to a place on the slicer's sheet, given in fractions of its size. */
async function pointAt(editor: Editor, x: number, y: number): Promise<void> {
  const box = (await editor.page.getByRole('application', { name: /^Sheet\./ }).boundingBox())!;
  await editor.page.mouse.move(box.x + box.width * x, box.y + box.height * y, { steps: 2 });
}

test('guesses are approved in a dialog, and the import is one undo step', async ({ launch }) => {
  const [project, from] = [newProject(), tempDir()];
  const files = ['bat_walk_left_1.png', 'bat_walk_left_2.png', 'bat_NE.png', 'spare.png'].map(
    (name) => write(from, name, solidImage(16, 16, TEAL)),
  );
  const editor = await launch({ project });
  const { page } = editor;

  await editor.drop(from);
  await expect(editor.button('Import 3 assets')).toBeVisible();
  await editor.button('Cancel').click();
  expect(fs.readdirSync(join(project, 'art'))).toEqual(['starter']);

  await editor.willOpen(...files, write(from, 'torn.png', 'no image'));
  await editor.menu('import.files');
  await expect(page.getByRole('dialog')).toContainText('torn.png: this is not a PNG');
  await expect(page.getByLabel('Facing of bat_walk_left')).toHaveValue('180');
  await onScreen(editor, TEAL).toBeGreaterThan(0);
  await page.getByLabel('Import spare').uncheck();
  await page.getByLabel('State of bat_NE').selectOption('idle');
  await page.getByRole('dialog').getByRole('button', { name: 'New type' }).click();
  await page.keyboard.type('bat');
  await editor.press('Enter');
  await editor.button('Import 2 assets').click();
  await expect(toast(editor, /Added 2 assets/)).toBeVisible();
  await editor.save();
  expect(savedAssets(project, 'bat')).toMatchObject([
    { name: 'bat_NE', tags: { facing: 45, state: 'idle' } },
    { name: 'bat_walk_left', tags: { facing: 180, state: 'walk' } },
  ]);
  expect(fs.existsSync(join(project, 'art/spare.png'))).toBe(false);

  await editor.press('Mod+z');
  await editor.save();
  expect(savedAssets(project, 'bat')).toEqual([]);
});

test('sheets are sliced by mouse, and a dropped text map comes straight in', async ({ launch }) => {
  const [project, from] = [newProject(), tempDir()];
  const editor = await launch({ project });
  const { page } = editor;
  await editor.drop(write(from, 'room.txt', '#####\n#.@.#\n#####'));
  await expect(toast(editor, /Imported floor 0/)).toBeVisible();

  await editor.drop(write(from, 'elf.png', characterSheet(4, 7)));
  await editor.button('Slice sheet…').click();
  await expect(editor.button('Make 28 assets')).toBeVisible();
  await pointAt(editor, 0.1, 0.05);
  await page.mouse.down();
  await pointAt(editor, 0.9, 0.5);
  await page.mouse.up();
  await editor.button('Each column').click();
  await page.getByLabel('Facings', { exact: true }).selectOption('Down, up, left, right');
  await editor.button('Make 4 assets').click();
  await page.getByLabel('Use as the whole hero').check();
  await editor.button('Import 4 assets').click();
  await expect(toast(editor, /Added 4 assets/)).toBeVisible();
  await onScreen(editor, cellColor(2, 0)).toBeGreaterThan(0);

  await editor.drop(write(from, 'gems.png', picture('MMMMMMM/MRMGGMB/MMMMMMM')));
  await editor.button('Slice sheet…').click();
  await editor.button('Islands').click();
  await editor.button('Pick the colour key').click();
  await pointAt(editor, 0.05, 0.1);
  await page.mouse.down();
  await page.mouse.up();
  await expect(editor.button('Make 3 assets')).toBeVisible();
  await page.getByRole('application', { name: /^Sheet\./ }).focus();
  await editor.press('ArrowRight');
  await editor.press('Space');
  await editor.button('Make 2 assets').click();
  await editor.button('Import 2 assets').click();
  await expect(toast(editor, /Added 2 assets/)).toBeVisible();

  await editor.save();
  expect(savedAssets(project, 'tile')).toMatchObject([{ name: 'gems_0' }, { name: 'gems_2' }]);
  expect(cliJson('simulate', project, '--moves', 'left:10').parts.hero).toBe('elf_walk_left');
  const out = tempDir();
  cliJson('inspect', project, '--extract', out);
  // Four walks of four frames, and a still for each.
  expect(fs.readdirSync(join(out, 'hero'))).toHaveLength(20);
});

test('art follows its file through saves, damage, a rename and a relink', async ({ launch }) => {
  const [project, from] = [newProject(), tempDir()];
  const art = join(project, 'art');
  const room = write(from, 'room.txt', '#####\n#.@.#\n#####');
  cliJson('import', project, room, write(from, 'floor_moss.png', solidImage(16, 16, TEAL)));
  cliJson('tag', project, 'floor_moss', 'theme=cave');
  const editor = await launch({ project });
  await onScreen(editor, TEAL).toBeGreaterThan(0);

  write(art, 'floor_moss.png', solidImage(16, 16, LIME));
  await onScreen(editor, LIME).toBeGreaterThan(0);
  await onScreen(editor, TEAL).toBe(0);

  const resized = encodePng(solidImage(16, 24, ROSE));
  for (const length of [0, resized.length >> 1]) {
    fs.writeFileSync(join(art, 'floor_moss.png'), resized.subarray(0, length));
    await expect(toast(editor, /Cannot read art\/floor_moss\.png/)).toHaveCount(1);
  }
  await onScreen(editor, LIME).toBeGreaterThan(0);
  await editor.menu('problems.show');
  const problem = editor.page.getByText('The image file art/floor_moss.png cannot be read');
  await expect(problem).toBeVisible();
  fs.writeFileSync(join(art, 'floor_moss.png'), resized);
  await onScreen(editor, ROSE).toBeGreaterThan(0);
  await expect(problem).toHaveCount(0);

  fs.renameSync(join(art, 'floor_moss.png'), join(art, 'lichen.png'));
  await expect(toast(editor, /moved file to art\/lichen\.png/)).toBeVisible();
  await expect(editor.button('Undo')).toBeDisabled();
  write(art, 'lichen.png', solidImage(16, 24, TEAL));
  await onScreen(editor, TEAL).toBeGreaterThan(0);

  fs.rmSync(join(art, 'lichen.png'));
  await onScreen(editor, pixelAt(PLACEHOLDER.image, 0, 0)).toBeGreaterThan(0);
  await editor.menu('import.relink');
  await editor.willOpen(write(from, 'found.png', solidImage(16, 20, LIME)));
  await editor.button('Relink art/lichen.png').click();
  await expect(editor.page.getByRole('dialog')).toHaveCount(0);
  await onScreen(editor, LIME).toBeGreaterThan(0);

  await editor.save();
  const records = fs.readdirSync(join(project, 'assets'), { recursive: true, encoding: 'utf8' });
  const saved = records
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(fs.readFileSync(join(project, 'assets', file), 'utf8')));
  expect(saved.find(({ name }) => name === 'floor_moss')).toMatchObject({
    tags: { theme: 'cave' },
    frames: [{ file: 'art/found.png', height: 20, pivot: { x: 8, y: 16 } }],
  });
});

test('a project opens with a half-written image, which then recovers', async ({ launch }) => {
  const [project, from] = [newProject(), tempDir()];
  const floor = solidImage(16, 16, TEAL);
  cliJson('import', project, write(from, 'room.txt', '.@.'), write(from, 'floor_moss.png', floor));
  fs.truncateSync(join(project, 'art/floor_moss.png'), 50);
  const editor = await launch({ project });
  await onScreen(editor, pixelAt(PLACEHOLDER.image, 0, 0)).toBeGreaterThan(0);
  write(join(project, 'art'), 'floor_moss.png', floor);
  await onScreen(editor, TEAL).toBeGreaterThan(0);
});

test('new floors are shown first, and a wider sheet replaces the old', async ({ launch }) => {
  const [project, from] = [newProject(), tempDir()];
  const editor = await launch({ project });
  const { page } = editor;
  const inPicture = (name: string) =>
    expect.poll(async () => countColor(await pixelsOn(page.getByRole('figure', { name })), TEAL));
  await editor.drop(write(from, 'floor_1.png', solidImage(32, 32, TEAL)));
  await expect(page.getByText(/Not used as floor/)).toBeVisible();
  await page.getByLabel(/tile size from 16 to 32/).check();
  await inPicture('After').toBeGreaterThan(0);
  await inPicture('Before').toBe(0);
  await page.getByLabel(/^Draw floor/).uncheck();
  await inPicture('After').toBe(0);
  await editor.button('Cancel').click();

  await editor.drop(write(from, 'elf.png', characterSheet(4, 2)));
  await editor.button('Import 8 assets').click();
  await expect(page.getByText('elf, 8 assets selected')).toBeVisible();
  await editor.drop(write(from, 'elf.png', characterSheet(5, 2)));
  await expect(page.getByLabel('Replace art/elf.png')).toBeChecked();
  await editor.button('Replace, and add 2').click();
  await expect(page.getByText(/^From now on, edit art\/elf-2\.png/)).toBeVisible();
  await expect(page.getByText(/^elf.*, 2 assets selected/)).toBeVisible();
  await editor.button('Slice as a sheet…').click();
  await expect(page.getByText('Left out: 10 pieces already cut.')).toBeVisible();
  await editor.button('Cancel').click();
  await editor.save();
  expect(savedAssets(project, 'tile')).toHaveLength(10);
  fs.rmSync(join(project, 'art/elf.png'));
  cliJson('inspect', project, '--extract', tempDir());
});
