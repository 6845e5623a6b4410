import type { Page } from 'playwright';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ExportMemories } from '../../electron/exporting/memory';
import { copyExample, launchChromium, serve } from '../../testing/browser';
import { removeTempDirs } from '../../testing/files';
import { ROOT, scratchPath } from '../lib/folders';
import { undercroft } from '../lib/processes';
import { duration, type Row } from '../lib/report';
import { median } from '../lib/statistics';
import { timeOfEntry, untilQuiet, withWindow } from '../lib/window';

const STROKES = 10;
const TARGET_MS = 1000;

/** The cell two to the right of the hero, and a patch of the game's canvas that shows it. */
const CELL = 'Math.floor(hero().x) + 2, Math.floor(hero().y)';
const PATCH = '376, 232, 16, 16';

/** Resolves to the time of the first frame in which the patch is not as it is now. */
const NEXT_CHANGE = `(async () => {
  const context = new OffscreenCanvas(16, 16).getContext('2d');
  const look = () => new Promise((resolve) => scene.game.events.once('postrender', () => {
    context.drawImage(scene.game.canvas, ${PATCH}, 0, 0, 16, 16);
    resolve(context.getImageData(0, 0, 16, 16).data.join());
  }));
  const before = await look();
  window.changed = (async () => { while ((await look()) === before); return Date.now(); })();
})()`;

async function pointAt(page: Page, [x, y]: readonly [number, number]): Promise<void> {
  const view = page.locator('.map-view');
  const box = (await view.boundingBox())!;
  const { left, top, cellSize } = await view.evaluate(({ dataset }) => ({ ...dataset }));
  const along = (at: number, from?: string): number => (at + 0.5 - Number(from)) * Number(cellSize);
  await page.mouse.move(box.x + along(x, left), box.y + along(y, top));
}

export async function* liveSuite(): AsyncIterable<Row> {
  const [dir, profile, root] = [scratchPath('sample'), scratchPath('profile'), copyExample('web')];
  const pack = join(root, 'public/game.pack');
  undercroft(['new', dir, '--sample']);
  undercroft(['export', dir, '-o', pack]);
  const choices = { format: 'pack', constants: 'none' } as const;
  await new ExportMemories(profile).update(dir, { kept: choices, targets: { pack } });
  const [server, browser] = [await serve(root), await launchChromium()];
  const times: number[] = [];
  try {
    const game = await browser.newPage();
    await game.goto(`${server.resolvedUrls!.local[0]}phaser.html`);
    await game.waitForFunction('window.view?.time > 1000');
    const cell = await game.evaluate<[number, number]>(`[${CELL}]`);
    await withWindow({ args: [ROOT, dir], profile }, async (window) => {
      await timeOfEntry(window, 'playable');
      await window.page.keyboard.press('Control+0');
      await untilQuiet(window);
      for (let stroke = 0; stroke < STROKES; stroke++) {
        await window.page.keyboard.press(stroke % 2 === 0 ? '2' : '1');
        await pointAt(window.page, cell);
        await game.evaluate(NEXT_CHANGE);
        await pause(1500);
        const start = Date.now();
        await window.page.mouse.down().then(() => window.page.mouse.up());
        times.push((await game.evaluate<number>('changed')) - start);
        if (times.at(-1)! < 0) throw new Error(`Cell ${cell.join()} changes with no stroke.`);
      }
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
    removeTempDirs();
  }
  yield {
    work: `From a stroke to changed pixels in a running Phaser game, slowest of ${STROKES}`,
    ours: `${duration(Math.max(...times))}; median ${duration(median(times))}`,
    target: { text: 'Under 1 s', met: Math.max(...times) < TARGET_MS },
  };
}
