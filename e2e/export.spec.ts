import { openPack } from '@shared/pack/pack';
import { unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, cliJson, tempDir } from '../testing/files';
import { Art } from '../testing/pack';
import { sampleCopy } from '../testing/sample';
import { projectOf, solidImage } from '../testing/world';
import { countColor, expect, newProject, pixelsOn, test } from './support/editor';
import { GamePage, openFromDisk } from './support/preview';

function cliPack(project: string): Buffer {
  const out = join(tempDir(), 'cli.pack');
  // With an empty cache, every page is Node's own work.
  const env = { ...process.env, UNDERCROFT_CACHE: tempDir() };
  execFileSync(process.execPath, [CLI, 'export', project, '-o', out, '--force'], {
    env,
    stdio: 'pipe',
  });
  return readFileSync(out);
}

test('the editor writes the bytes that the command line does, and again with one key', async ({
  launch,
}) => {
  const project = sampleCopy();
  const out = join(tempDir(), 'game.pack');
  const editor = await launch({ project });
  const dialog = editor.page.getByRole('dialog', { name: 'Export' });
  await editor.press('Mod+e');
  await editor.willSave(out);
  await dialog.getByRole('button', { name: 'TypeScript' }).click();
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(dialog.getByRole('region', { name: 'Result' })).toContainText(/\d+ atlas pages/);
  const first = readFileSync(out);
  expect(first.equals(cliPack(project))).toBe(true);
  expect(readFileSync(join(out, '../game-constants.ts'), 'utf8')).toContain('head: "head"');

  await dialog.getByRole('radio', { name: 'Handmade Hero' }).check();
  await dialog.getByLabel('Id of head', { exact: true }).fill('40');
  await editor.press('Enter');
  await editor.press('Escape');
  await editor.save();
  expect(JSON.parse(readFileSync(join(project, 'undercroft.json'), 'utf8')).hhaTypeIds.head).toBe(
    40,
  );
  await editor.quit();

  cliJson('tag', project, 'head_right', 'facing=5');
  const next = await launch({ project, userData: editor.userData });
  await next.press('Mod+Shift+e');
  await expect(next.page.getByText(/^Exported .* to .*game\.pack$/)).toBeVisible();
  expect(readFileSync(out).equals(first)).toBe(false);
  expect(readFileSync(out).equals(cliPack(project))).toBe(true);
});

test('errors hold an export back, a cancel spares the last one, and pages show', async ({
  launch,
}) => {
  const art = new Art().scatter(1500, 'prop', 60, 128);
  art.add('leaf', 'tile', [solidImage(16, 16, [0, 255, 0, 255])]);
  const { dir } = await art.save(projectOf([['@.<']], art.assets));
  const out = join(tempDir(), 'game.pack');
  writeFileSync(out, 'the last pack');
  const editor = await launch({ project: dir });
  const dialog = editor.page.getByRole('dialog', { name: 'Export' });
  await editor.press('Mod+Shift+e');
  await expect(dialog.getByRole('region', { name: 'Errors' })).toContainText('floor 0 at 2, 0');

  await editor.willSave(out);
  await editor.button('Export anyway').click();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog.getByText('Cancelled. The last export is untouched.')).toBeVisible();
  expect(readFileSync(out, 'utf8')).toBe('the last pack');

  await editor.button('Export anyway').click();
  await dialog.getByRole('cell', { name: 'tile', exact: true }).click({ timeout: 60_000 });
  const page = dialog.getByRole('img', { name: 'Atlas page 1', exact: true });
  await expect.poll(async () => countColor(await pixelsOn(page), [0, 255, 0])).toBe((18 * 6) ** 2);
  expect(readFileSync(out).equals(cliPack(dir))).toBe(true);
});

test("the web build asks before it replaces the user's file, and plays from file://, up a stair", async ({
  launch,
}) => {
  const project = newProject();
  const map = join(tempDir(), 'map.txt');
  writeFileSync(map, 'floor 0\n######\n#@..<#\n######\nfloor 1\n########\n####>..#\n########\n');
  cliJson('import', project, map);
  const out = tempDir();
  const editor = await launch({ project });
  await editor.press('Mod+e');
  await editor.page.getByRole('radio', { name: 'Web', exact: true }).check();
  await editor.willOpen(out);
  writeFileSync(join(out, 'licenses.md'), 'mine');
  const button = editor.page
    .getByRole('dialog')
    .getByRole('button', { name: 'Export', exact: true });
  await editor.willAnswer('Cancel');
  await button.click();
  await expect(editor.page.getByText('Cancelled. The last export is untouched.')).toBeVisible();
  expect(await editor.asked()).toEqual([expect.stringContaining(join(out, 'licenses.md'))]);
  expect(readFileSync(join(out, 'licenses.md'), 'utf8')).toBe('mine');
  await editor.willAnswer('Replace');
  await button.click();
  await expect.poll(() => existsSync(join(out, 'index.html'))).toBe(true);

  const zip = join(tempDir(), 'game.zip');
  await editor.page.getByRole('radio', { name: 'Zip for itch.io' }).check();
  await editor.willSave(zip);
  await button.click();
  await expect.poll(() => existsSync(zip)).toBe(true);
  expect(unzipSync(readFileSync(zip))['index.html']).toEqual(
    new Uint8Array(readFileSync(join(out, 'index.html'))),
  );

  const page = await openFromDisk(editor, join(out, 'index.html'));
  const game = new GamePage(page);
  expect(await game.hero()).toMatchObject({ floor: 0, x: 1.5 });
  expect(page.url()).toMatch(/^file:/);
  expect(await game.hold('d', ({ floor, x }) => floor === 1 && x > 6)).toMatchObject({ floor: 1 });
  expect(countColor(await game.pixels(), [230, 60, 200])).toBe(0);
});

test('a sprite beside another on its page draws no foreign colour and no seam at 1.5×', async ({
  launch,
}) => {
  const art = new Art();
  art.add('green', 'tile', [solidImage(16, 16, [0, 255, 0, 255])]);
  art.add('magenta', 'tile', [solidImage(16, 16, [255, 0, 255, 255])]);
  const pack = await openPack(cliPack((await art.save()).dir));
  await pack.asset('green')!.load();
  const { image, x, y } = pack.asset('green')!.sprite();
  const { page } = await launch();
  const colors = await page.evaluate(
    ({ data, width, height, x, y }) => {
      const atlas = new OffscreenCanvas(width, height);
      atlas
        .getContext('2d')!
        .putImageData(new ImageData(Uint8ClampedArray.from(data), width), 0, 0);
      // A clipped draw of the whole page filters as a GPU does, across the sprite's edge.
      const screen = new OffscreenCanvas(96, 24).getContext('2d')!;
      for (let left = 0; left < 96; left += 24) {
        screen.save();
        screen.beginPath();
        screen.rect(left, 0, 24, 24);
        screen.clip();
        screen.drawImage(atlas, left - x * 1.5 + 0.4, -y * 1.5 - 0.4, width * 1.5, height * 1.5);
        screen.restore();
      }
      return [...new Set(new Uint32Array(screen.getImageData(0, 0, 96, 24).data.buffer))];
    },
    { ...image, data: [...image.data], x, y },
  );
  expect(colors).toEqual([0xff00ff00]);
});
