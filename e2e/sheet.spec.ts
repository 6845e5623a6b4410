import { copyPixels, createImage, type Image } from '@shared/image/image';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeImages } from '../electron/images/decode';
import { encodePng } from '../electron/images/png';
import { cliJson, tempDir } from '../testing/files';
import { solidImage } from '../testing/world';
import { countColor, expect, test } from './support/editor';
import { middleOf, StudioPage } from './support/studio';

const [COLUMNS, ROWS] = [14, 6];
const colorAt = (column: number, row: number): number[] => [
  7 + column * 16,
  250 - row * 30,
  201,
  255,
];

/** Each cell has a colour of its own. `extra` new columns push the others to the right. */
function sheetFile(extra = 0): Uint8Array {
  const sheet: Image = createImage((COLUMNS + extra) * 16, ROWS * 16);
  for (let row = 0; row < ROWS; row++)
    for (let column = -extra; column < COLUMNS; column++) {
      const block = solidImage(14, 14, column < 0 ? [250, 0, row, 255] : colorAt(column, row));
      copyPixels(
        block,
        { x: 0, y: 0, width: 14, height: 14 },
        sheet,
        (column + extra) * 16 + 1,
        row * 16 + 1,
      );
    }
  return encodePng(sheet);
}

declare const presses: string[];

test('one sheet becomes a game in 20 actions, and is then tagged and sliced in place', async ({
  launch,
}) => {
  const home = tempDir();
  const [dir, file, pack] = ['Dungeon', 'tiles.png', 'game.pack'].map((name) => join(home, name));
  writeFileSync(file, sheetFile());
  const editor = await launch();
  const studio = new StudioPage(editor);
  const { page } = editor;
  const saved = async () => (await studio.saved(dir)).library;

  await test.step('hero, walls, floor, dungeon and export', async () => {
    await page.evaluate(() => {
      Object.assign(window, { presses: [] });
      for (const type of ['pointerdown', 'keydown', 'wheel', 'drop'])
        addEventListener(type, () => presses.push(type), true);
    });
    await editor.willSave(dir);
    await editor.button('Blank project').click();
    await editor.button('Assets').waitFor();
    await editor.drop(file);
    await editor.button(`Import ${COLUMNS * ROWS} assets`).click();
    await studio.box(1, 1, 3, 4);
    await editor.button('Hero').click();
    for (const way of ['left', 'down', 'up', 'right']) await editor.button(`Faces ${way}`).click();
    await studio.box(5, 1, 3, 3);
    await editor.button('Wall').click();
    await studio.box(9, 1, 2, 1);
    await editor.button('Floor').click();
    await editor.button('Map').click();
    await editor.menu('generator.open');
    await studio.dialog.getByRole('button', { name: 'Generate', exact: true }).click();
    await expect(studio.dialog).toHaveCount(0);
    await editor.button('Export').click();
    await editor.willSave(pack);
    await studio.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();

    // Each file picker is an action too, and so is the menu item.
    const actions =
      (await page.evaluate(() => presses.length)) + (await editor.pickerStarts()).length + 1;
    expect(actions).toBeLessThanOrEqual(20);
    expect(cliJson('simulate', pack, '--moves', 'up:10').parts.hero).toMatch(/^hero_\w+_up$/);
    const picture = join(home, 'floor.png');
    cliJson('render', pack, '--floor', '0', '-o', picture);
    const [floor] = decodeImages(readFileSync(picture), picture);
    for (const [column, row] of [
      [6, 1],
      [6, 3],
      [5, 2],
      [7, 2],
      [9, 1],
      [10, 1],
    ])
      expect(countColor(floor, colorAt(column, row))).toBeGreaterThan(100);
    await editor.press('Escape');
    await editor.button('Assets').click();
  });

  await test.step('two directions swap on the wheel, with their idles and names', async () => {
    await studio.box(1, 1, 3, 4);
    await studio.showTab('Facing');
    await studio.drag(
      await middleOf(studio.ringSprite('hero_walk_left')),
      await middleOf(studio.ringSprite('hero_walk_up')),
    );
    const library = await saved();
    expect(
      ['walk_up', 'idle_up', 'idle_left'].map(
        (name) => library.find(`hero_${name}`)?.frames[0].rect?.y,
      ),
    ).toEqual([16, 16, 48]);
  });

  await test.step('edges are painted, and a slice is merged, moved and resized', async () => {
    await editor.button('Paint tags').click();
    await studio.drag(await studio.sheetPoint(8, 88), await studio.sheetPoint(24, 88));
    await editor.button('Select').click();
    await studio.box(12, 0, 2, 2);
    await editor.button('One large object').click();
    await editor.button('Slices').click();
    await studio.drag(await studio.sheetPoint(208, 16), await studio.sheetPoint(203, 19));
    await studio.drag(await studio.sheetPoint(203, 35), await studio.sheetPoint(203, 39));
    const library = await saved();
    expect(library.find('tiles_70')?.tags).toMatchObject({ east: 'closed', west: 'open' });
    expect(library.find('tiles_71')?.tags).toMatchObject({ east: 'open', west: 'closed' });
    expect(library.find('tiles_12')?.frames[0].rect).toEqual({
      x: 187,
      y: 3,
      width: 32,
      height: 36,
    });
  });

  await test.step('the sheet gains a column on the left', async () => {
    writeFileSync(join(dir, 'art/tiles.png'), sheetFile(1));
    await editor.button(`Cut ${ROWS} new cells`).click();
    const library = await saved();
    expect(library.find('hero_walk_up')?.frames[0].rect?.x).toBe(32);
    expect(
      library
        .ofType('tile')
        .filter(({ frames }) => frames[0].rect?.x === 0 && frames[0].file === 'art/tiles.png'),
    ).toHaveLength(ROWS);
  });
});
