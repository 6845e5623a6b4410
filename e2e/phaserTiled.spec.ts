import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { cropImage } from '@shared/image/image';
import { rendered, trialProject, wrongPixels } from '../testing/engines';
import { cliJson } from '../testing/files';
import { readPng } from '../testing/pack';
import { propertiesOf, readJsonMap } from '../testing/tiled';
import { copyExample, expect, test } from './support/browser';

const SCENE = 'window.game?.scene.scenes[0]';

/** The hero's file, and his place in that map's pixels. */
function heroOf(page: Page): Promise<{ file: string; x: number; y: number } | undefined> {
  return page.evaluate(
    `((s) => s?.hero?.active ? { file: s.file, x: s.hero.x, y: s.hero.y } : undefined)(${SCENE})`,
  );
}

test('Phaser draws a Tiled export as we do, and its hero meets walls, void, a stair and a portal', async ({
  play,
}) => {
  const [project, game] = [await trialProject(), copyExample('phaser-tiled')];
  cliJson('export', project, '--format', 'tiled', '-o', join(game, 'maps'));
  const originOf = (file: string) => {
    const marks = propertiesOf(readJsonMap(join(game, 'maps', file)));
    return { x: Number(marks.undercroft_origin_x) * 16, y: Number(marks.undercroft_origin_y) * 16 };
  };
  const page = await play(game, '?start=main_floor_0.json');
  /** In the floor's cells. */
  const place = async () => {
    const hero = await heroOf(page);
    if (!hero) return undefined;
    const origin = originOf(hero.file);
    const [x, y] = [hero.x + origin.x, hero.y + origin.y].map((at) => Math.round(at) / 16);
    return { file: hero.file, x, y };
  };
  const reaches = (wanted: Record<string, unknown>) =>
    expect.poll(place, { intervals: [30], timeout: 20_000 }).toMatchObject(wanted);
  const walk = async (key: string, wanted: Record<string, unknown>) => {
    await page.keyboard.down(key);
    await reaches(wanted);
    await page.keyboard.up(key);
  };
  /** He has stopped only if he is still there after more steps with the key down. */
  const isStopped = async (key: string, wanted: Record<string, unknown>) => {
    await page.keyboard.down(key);
    await reaches(wanted);
    const frame = await page.evaluate<number>('game.loop.frame');
    await page.waitForFunction(`game.loop.frame > ${frame + 10}`);
    expect(await place()).toMatchObject(wanted);
    await page.keyboard.up(key);
  };
  /** `render` shows each animation's first frame. */
  const wrongOnScreen = async (file: string, wanted: ReturnType<typeof rendered>) => {
    await page.evaluate(`((s) => {
      s.scene.pause();
      for (const { tilemapLayer } of s.map.layers) if (tilemapLayer) tilemapLayer.timeElapsed = 0;
      for (const { anims } of s.actors.list)
        if (anims.currentAnim) anims.setCurrentFrame(anims.currentAnim.frames[0]);
    })(${SCENE})`);
    const frame = await page.evaluate<number>('game.loop.frame');
    await page.waitForFunction(`game.loop.frame > ${frame + 1}`);
    const screen = readPng(await page.screenshot());
    await page.evaluate(`void ${SCENE}.scene.resume()`);
    const origin = originOf(file);
    const area = { ...wanted, x: wanted.x - origin.x, y: wanted.y - origin.y };
    return wrongPixels(cropImage(screen, area), wanted);
  };

  await reaches({ file: 'main_floor_0.json', x: 1.5, y: 1.5 });
  expect(await wrongOnScreen('main_floor_0.json', rendered(project))).toBe(0);
  const corner = originOf('main_floor_0.json');
  const flame = { x: 2 * 16 - corner.x, y: 2 * 16 - corner.y, width: 16, height: 16 };
  const first = await page.screenshot({ clip: flame });
  await expect
    .poll(async () => first.equals(await page.screenshot({ clip: flame })), { intervals: [30] })
    .toBe(false);

  await isStopped('ArrowLeft', { x: 1.25, y: 1.5 });
  await isStopped('ArrowDown', { x: 1.25, y: 5.75 });
  await walk('ArrowUp', { y: 1.25 });
  await walk('ArrowRight', { file: 'main_floor_1.json' });
  await reaches({ file: 'main_floor_1.json', y: 1.5 });
  await walk('ArrowRight', { file: 'Cave_floor_0.json' });
  await reaches({ file: 'Cave_floor_0.json', y: 2.5 });
  await isStopped('ArrowLeft', { x: 1.25, y: 2.5 });
});
