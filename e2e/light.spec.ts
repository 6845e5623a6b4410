import type { Locator } from '@playwright/test';
import type { Image } from '@shared/image/image';
import type { Point } from '@shared/math/geometry';
import { entitiesOf } from '@shared/world/source';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadProject } from '../electron/storage/load';
import { rendered } from '../testing/engines';
import { cliJson, tempDir } from '../testing/files';
import { readPng } from '../testing/pack';
import { pixelAt } from '../testing/world';
import { expect, newProject, test } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage, openFromDisk } from './support/preview';

const ROOM = `###########
#.........#
#.........#
#....@.#..#
#.........#
#.........#
###########
`;
/** The torch and the hero move with the clock. */
const MOVING = ['3 2', '5 2', '5 3'];

/** How many of a rendering's pixels a screen gets wrong. `corner` is where on it the world's origin is. */
function wrongOn(screen: Image, corner: Point, zoom: number, wanted: Image): number {
  let wrong = 0;
  for (let y = 0; y < wanted.height; y++) {
    for (let x = 0; x < wanted.width; x++) {
      const [across, down] = [corner.x + (x + 0.5) * zoom, corner.y + (y + 0.5) * zoom];
      const shown = pixelAt(screen, Math.floor(across), Math.floor(down));
      const isRight = pixelAt(wanted, x, y).every((value, i) => Math.abs(value - shown[i]) <= 2);
      if (!isRight && !MOVING.includes(`${x >> 4} ${y >> 4}`)) wrong++;
    }
  }
  return wrong;
}

/** The game shows 320 pixels of art across, with the hero in the middle. */
async function wrongInGame(canvas: Locator, wanted: Image): Promise<number> {
  const url = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const screen = readPng(Buffer.from(url.split(',')[1], 'base64'));
  const zoom = screen.width / 320;
  return wrongOn(screen, { x: (160 - 88) * zoom, y: (90 - 56) * zoom }, zoom, wanted);
}

test('a floor is darkened and lit by hand, and the map, the preview, the page and render agree', async ({
  launch,
}) => {
  const [dir, out] = [newProject(), tempDir()];
  writeFileSync(join(out, 'room.txt'), ROOM);
  cliJson('import', dir, join(out, 'room.txt'));
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  await map.show([-2, -6], [12, 9]);

  await editor.menu('floors.edit');
  await page.getByRole('checkbox', { name: 'Dark', exact: true }).check();
  await editor.button('Done').click();
  await page.getByRole('tab', { name: 'Entities', exact: true }).click();
  await page.getByRole('group', { name: 'Entity kinds' }).getByLabel('Light').click();
  await map.click([3, 2]);
  await editor.press('s');
  await map.click([3, 2]);
  await map.drag([3, 8], [3, 9]);
  await expect(field('Light radius')).toHaveValue('7');
  await map.drag([3, -5], [8, -3]);
  await expect(field('Light cone')).toHaveValue('270');
  await editor.press('Mod+z');
  await expect(field('Light cone')).toHaveValue('360');
  await editor.press('Mod+Shift+z');
  await field('Light flicker').fill('0');
  await editor.press('Enter');
  await editor.save();
  const torch = entitiesOf((await loadProject(dir)).project).find(({ kind }) => kind === 'light');
  expect(torch?.light).toEqual({ radius: 7, cone: 270, flicker: 0 });

  const region = ['--region', '0,0,11,7'];
  const [lit, unlit] = [rendered(dir, 0, ...region), rendered(dir, 0, ...region, '--no-light')];
  const share = (x: number, y: number) => pixelAt(lit, x, y)[0] / pixelAt(unlit, x, y)[0];
  // Beside the pillar, and as far off in its shadow.
  expect(share(130, 40)).toBeGreaterThan(1.3 * share(130, 59));
  const wrongOnMap = async (wanted: Image) => {
    const { left, top, cellSize } = await map.camera();
    const corner = { x: -left * cellSize, y: -top * cellSize };
    return wrongOn(await map.artwork(), corner, cellSize / 16, wanted);
  };
  expect(await wrongOnMap(lit)).toBe(0);
  await editor.button('Darkness and Light').click();
  expect(await wrongOnMap(unlit)).toBe(0);

  await editor.menu('game.maximize');
  await expect.poll(() => wrongInGame(new GamePage(page).canvas, lit)).toBe(0);

  cliJson('export', dir, '--format', 'web', '-o', out);
  const { canvas } = new GamePage(await openFromDisk(editor, join(out, 'index.html')));
  await expect.poll(() => wrongInGame(canvas, lit)).toBe(0);
});
