import type { Page } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cropImage } from '@shared/image/image';
import { rendered, trialProject, wrongPixels } from '../testing/engines';
import { cliJson, tempDir } from '../testing/files';
import { darken } from '../testing/light';
import { readPng, speckled } from '../testing/pack';
import { pixelAt } from '../testing/world';
import { copyExample, expect, test } from './support/browser';
import { countColor, pixelsOn } from './support/editor';
import { MapDriver } from './support/map';

/** What the examples put on the window. */
declare const hero: () => { x: number; y: number; z: number; facing: number };
// eslint-disable-next-line @typescript-eslint/no-explicit-any
declare const view: any, scene: any;

async function webExample(prepare?: (project: string) => Promise<unknown>) {
  const [project, root] = [await trialProject(), copyExample('web')];
  const pack = join(root, 'public/game.pack');
  await prepare?.(project);
  cliJson('export', project, '-o', pack);
  return { project, root, pack };
}

const started = (page: Page) => page.waitForFunction(() => 'hero' in window);

async function holdUntil(page: Page, key: string, done: () => unknown): Promise<void> {
  await page.keyboard.down(key);
  await page.waitForFunction(done);
  await page.keyboard.up(key);
}

/** Stops the clock at 0, and puts a world pixel at the top left, unzoomed. */
function lookFrom(page: Page, { x, y }: { x: number; y: number }) {
  return page.evaluate(
    ([x, y]) => {
      Object.assign(view, { paused: true, time: 0, follows: false });
      if (view.container)
        view.container.updateTransform({
          x: -x,
          y: -y,
          pivotX: 0,
          pivotY: 0,
          scaleX: 1,
          scaleY: 1,
        });
      else scene.cameras.main.setZoom(1).setScroll(x, y);
    },
    [x, y],
  );
}

for (const engine of ['phaser', 'pixi']) {
  test(`${engine} draws a pack as render does, and plays it by its own rules and by ours`, async ({
    play,
  }) => {
    const { project, root } = await webExample(darken);
    const [wanted, lit] = [rendered(project, 0, '--no-light'), rendered(project)];
    for (const name of [`${engine}-own-rules`, engine]) {
      const page = await play(root, `${name}.html`);
      await started(page);
      await lookFrom(page, wanted);
      await expect.poll(async () => wrongPixels(await pixelsOn(page), lit), name).toBe(0);
      await page.evaluate(() => void (view.lit = false));
      await expect.poll(async () => wrongPixels(await pixelsOn(page), wanted), name).toBe(0);
      await page.evaluate(() => Object.assign(view, { paused: false, follows: true }) && 0);

      await page.keyboard.down('ArrowLeft');
      await page.waitForFunction(() => view.time > 500);
      await page.keyboard.up('ArrowLeft');
      const { x, facing } = await page.evaluate(() => ({ x: hero().x, facing: hero().facing }));
      expect(x).toBeGreaterThan(1.29);
      expect(x).toBeLessThanOrEqual(1.5);
      if (x < 1.5) expect(facing).toBe(180);
      await holdUntil(page, 'ArrowRight', () => hero().z === 1 && view.z === 1);
      await holdUntil(page, 'ArrowRight', () => view.pack.world.map.name === 'Cave');
      await page.close();
    }
  });
}

test("Phaser's and Pixi's own loaders read a plain atlas, with its pivots and animations", async ({
  play,
}) => {
  const root = copyExample('web');
  cliJson('export', await trialProject(), '--format', 'json', '-o', join(root, 'public/plain'));
  for (const engine of ['phaser', 'pixi']) {
    const page = await play(root, `${engine}-atlas.html?name=flame`);
    // Its pivot is 1, 2.
    const shown = async () =>
      cropImage(await pixelsOn(page), { x: 99, y: 98, width: 16, height: 16 });
    for (const seed of [2, 3])
      await expect
        .poll(async () => wrongPixels(await shown(), speckled(16, 16, seed)), { intervals: [30] })
        .toBe(0);
    await page.close();
  }
});

test('kept exported, a stroke and its undo reach a running Phaser game with no save', async ({
  launch,
  play,
}) => {
  const { project, root, pack } = await webExample();
  const game = await play(root, 'phaser.html');
  await started(game);
  await holdUntil(game, 'ArrowDown', () => hero().y > 2.5);
  await game.waitForFunction(() => view.playing.game.hero.speed === 0);
  const place = () => game.evaluate(() => [hero().x, hero().y]);
  const before = await place();
  const moss = async () => countColor(await pixelsOn(game), [0x22, 0xaa, 0x55]) / 32 ** 2;
  await expect.poll(moss).toBe(1);

  const editor = await launch({ project });
  await editor.menu('export.keep');
  await editor.willSave(pack);
  await editor.page.getByRole('checkbox', { name: 'Keep exported' }).check();
  await editor.page
    .getByRole('dialog')
    .getByRole('button', { name: 'Export', exact: true })
    .click();
  await editor.page.getByRole('region', { name: 'Result' }).waitFor();
  await editor.press('Escape');
  await expect(editor.button('Kept exported')).toBeVisible();

  const map = new MapDriver(editor);
  await editor.page.getByRole('tab', { name: 'Terrain' }).click();
  await editor.button('moss').click();
  await map.click([7, 2]);
  await expect.poll(moss).toBe(2);
  await editor.press('Mod+z');
  await expect.poll(moss).toBe(1);
  expect(await place()).toEqual(before);

  await editor.quit();
  cliJson('tag', project, 'rug', 'facing=90');
  const next = await launch({ project, userData: editor.userData });
  await game.waitForFunction(() => view.pack.asset('rug').asset.tags.facing === 90);
  await next.menu('export.keep');
  await expect(next.button('Kept exported')).toBeHidden();
});

test('LÖVE draws the plain files as render does, and its hero walks into a wall and up a stair', async () => {
  test.skip(
    ['love', 'xdotool'].some((tool) => spawnSync(tool, ['--version']).status !== 0),
    'LÖVE or xdotool is absent.',
  );
  const [project, root, home] = [await trialProject(), copyExample('love'), tempDir()];
  cliJson('export', project, '--format', 'json', '-o', join(root, 'plain'));
  const love = spawn('love', [root], {
    env: { ...process.env, XDG_DATA_HOME: home },
    stdio: 'inherit',
  });
  const xdotool = (...args: string[]) =>
    execFileSync('xdotool', args, { encoding: 'utf8', timeout: 30_000 }).trim();
  try {
    const id = xdotool('search', '--sync', '--onlyvisible', '--name', '^main, floor 0');
    const title = () => xdotool('getwindowname', id);
    const holdUntil = async (key: string, text: RegExp) => {
      xdotool('keydown', key);
      await expect
        .poll(title, { intervals: [20] })
        .toMatch(text)
        .finally(() => xdotool('keyup', key));
    };
    xdotool('windowfocus', '--sync', id);
    const shot = join(home, 'love/undercroft-example/screenshot.png');
    await expect.poll(() => (xdotool('key', 'F12'), existsSync(shot))).toBe(true);
    const wanted = rendered(project);
    // The hero, at 24, 24, is in the middle, at twice the size.
    const screen = readPng(readFileSync(shot));
    const halved = Array.from({ length: wanted.width * wanted.height }, (_, at) =>
      pixelAt(
        screen,
        480 + 2 * (wanted.x + (at % wanted.width) - 24),
        270 + 2 * (wanted.y + Math.floor(at / wanted.width) - 24),
      ),
    );
    expect(wrongPixels({ ...wanted, data: Uint8Array.from(halved.flat()) }, wanted)).toBe(0);

    xdotool('keydown', 'Left', 'sleep', '0.6', 'keyup', 'Left');
    expect(title()).toMatch(/^main, floor 0 at 1\.[345], 1\.5$/);
    // The portal to the cave is upstairs.
    await holdUntil('Right', /^Cave/);
  } finally {
    love.kill();
  }
});
