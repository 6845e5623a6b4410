// Records the README's docs/images/editor.gif.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '../../testing/files';
import { expect, newProject, test } from '../support/editor';
import { MapDriver, type Cell } from '../support/map';
import { IMAGES } from '../support/pictures';
import { GamePage } from '../support/preview';

const FRAME_MS = 80;

declare function nextFrame(ms: number): void;

/** Runs in the page. From then on its time passes only by `nextFrame`, however slow the machine. */
function stopClock(): void {
  const asked = new Map<number, FrameRequestCallback>();
  const cancel = cancelAnimationFrame.bind(window);
  let [now, lastId] = [performance.now(), 2 ** 30];
  window.requestAnimationFrame = (callback) => (asked.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void (asked.delete(id) || cancel(id));
  const nextFrame = (ms: number): void => {
    now += ms;
    const due = [...asked.values()];
    asked.clear();
    for (const callback of due) callback(now);
  };
  Object.assign(window, { nextFrame });
}

test('a film of painting while the game runs', async ({ launch }) => {
  const editor = await launch({ project: newProject('--sample'), size: [960, 600] });
  const { page } = editor;
  const [map, game] = [new MapDriver(editor), new GamePage(page)];
  const verdict = (name: string) => page.locator('.status-bar').getByRole('button', { name });
  const session = await page.context().newCDPSession(page);
  const frames: Buffer[] = [];

  async function film(count: number): Promise<void> {
    for (let frame = 0; frame < count; frame++) {
      await page.evaluate((ms) => nextFrame(ms), FRAME_MS);
      const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
      frames.push(Buffer.from(data, 'base64'));
    }
  }

  async function walk(key: string, count: number): Promise<void> {
    await editor.press('F6');
    await page.keyboard.down(key);
    await film(count);
    await page.keyboard.up(key);
  }

  async function paint([first, ...rest]: Cell[]): Promise<void> {
    await map.hover(first);
    await page.mouse.down();
    await film(3);
    for (const cell of rest) {
      await map.hover(cell);
      await film(4);
    }
    await page.mouse.up();
  }

  await game.hero();
  await editor.press('Mod+p');
  await page.keyboard.type('Mine Mouth');
  await editor.press('Enter');
  await editor.button('Map on show: Glowcap Mine').waitFor();
  await editor.press('Mod+g');
  await page.getByRole('tab', { name: 'Terrain' }).click();
  await editor.press('b');
  await editor.press('2');
  while ((await map.camera()).cellSize < 32) await editor.press('+');
  await map.show([9, 10], [18, 19]);
  await map.hover([10, 16]);
  await editor.press('F9');
  await game.until(({ x }) => x === 10.5);
  await expect(verdict('Safe')).toBeVisible();
  await page.addStyleTag({ content: '.toast, .when-focused { display: none !important }' });
  await page.evaluate(stopClock);
  await page.waitForTimeout(1000);

  await film(4);
  await game.clickAt(5, 0);
  await paint([[13, 10], [13, 11], [13, 12], [13, 13], [12, 13]]); // prettier-ignore
  await game.clickAt(0, -4);
  await paint([[13, 13], [13, 14], [13, 15], [14, 15]]); // prettier-ignore
  await walk('ArrowLeft', 6);
  await walk('ArrowDown', 8);
  await expect(verdict('Safe')).toBeVisible();
  await map.hover([15, 13]);
  await film(4);
  await map.hover([17, 13]);
  await film(4);
  await paint([[17, 13]]);
  await expect(verdict('Unfinishable')).toBeVisible();
  await walk('ArrowUp', 3);
  await film(22);
  await editor.press('Escape');
  await editor.press('Mod+z');
  await expect(verdict('Safe')).toBeVisible();
  await film(20);

  const folder = tempDir();
  const files = frames.map((bytes, index) => {
    const file = join(folder, `${index}.png`);
    writeFileSync(file, bytes);
    return file;
  });
  // With one palette and no dithering, a frame holds only the pixels that changed.
  const palette = join(folder, 'palette.png');
  const samples = files.filter((_, index) => index % 20 === 0);
  execFileSync('convert', [
    ...samples,
    '-append',
    '+dither',
    '-colors',
    '255',
    '-unique-colors',
    palette,
  ]);
  execFileSync('convert', [
    ...['-delay', String(FRAME_MS / 10), ...files, '+dither', '-remap', palette],
    ...['-fuzz', '4%', '-layers', 'OptimizeTransparency', join(IMAGES, 'editor.gif')],
  ]);
});
