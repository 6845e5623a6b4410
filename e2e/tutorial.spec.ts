// Follows docs/tutorial.md step for step. Run from e2e/pictures, it also takes that page's pictures.
import { copyPixels, createImage, type Image } from '@shared/image/image';
import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeImages } from '../electron/images/decode';
import { cli, cliJson, tempDir } from '../testing/files';
import { expect, test, type Editor } from './support/editor';
import { MapDriver } from './support/map';
import { takePicture } from './support/pictures';
import { GamePage, titleFromDisk } from './support/preview';
import { StudioPage } from './support/studio';

const GOAL = 'Find the key, and escape from the tower.';
/** In the order of the sheet's rows. */
const WAYS = ['down', 'left', 'right', 'up'];
const MOVES = 'left:60,right:340';

const CLIPS = {
  sheet: { x: 166, y: 42, width: 1114, height: 652 },
  map: { x: 217, y: 42, width: 1063, height: 678 },
  floors: { x: 0, y: 42, width: 935, height: 500 },
};

function cellOf(file: string, column: number, row: number): Image {
  const [sheet] = decodeImages(readFileSync(file), file);
  const cell = createImage(16, 16);
  copyPixels(sheet, { x: column * 16, y: row * 16, width: 16, height: 16 }, cell, 0, 0);
  return cell;
}

/** Takes the key, opens the door and climbs the stairs. */
async function climb(game: GamePage): Promise<void> {
  await game.hold('ArrowLeft', ({ x }) => x < 1.4);
  await game.hold('ArrowRight', ({ floor }) => floor === 1);
}

async function exportAs(editor: Editor, format: string, file: string): Promise<void> {
  const dialog = editor.page.getByRole('dialog');
  await dialog.getByRole('radio', { name: format }).check();
  await editor.willSave(file);
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(dialog.getByRole('region', { name: 'Result' })).toBeVisible();
}

function resultsOf(source: string) {
  const pictures = [0, 1].map((z) => {
    const picture = join(tempDir(), 'floor.png');
    cliJson('render', source, '--floor', String(z), '-o', picture);
    return readFileSync(picture);
  });
  return { pictures, trace: cli('simulate', source, '--moves', MOVES, '--trace').stdout };
}

test('the tutorial leads from a sheet to a zip that is won, and a pack plays as its project does', async ({
  launch,
}) => {
  const home = tempDir();
  const [dir, sheet, zip, pack] = ['Fox Tower', 'tiles.png', 'fox-tower.zip', 'game.pack'].map(
    (name) => join(home, name),
  );
  const editor = await launch();
  const { page } = editor;
  const [studio, map, game] = [new StudioPage(editor), new MapDriver(editor), new GamePage(page)];
  const verdict = (name: string) => page.locator('.status-bar').getByRole('button', { name });
  const artwork = async (of: Editor) =>
    Buffer.from((await new MapDriver(of).artwork()).data).toString('base64');

  await test.step('1. Bring in your art', async () => {
    await editor.willSave(sheet);
    await editor.menu('help.tutorialSheet');
    await expect(page.locator('.toast')).toContainText(sheet);
    await editor.willSave(dir);
    await editor.button('Blank project').click();
    await editor.willOpen(sheet);
    await editor.button('Bring in your art').click();
    await editor.button('Import 31 assets').waitFor();
    expect((await editor.pickerStarts()).at(-1)).toBe(home);
    await takePicture('tutorial-import', studio.dialog);
    await editor.button('Import 31 assets').click();
  });

  await test.step('2. Make the walls and the floor', async () => {
    await studio.box(10, 0, 2, 2);
    await editor.button('Floor').click();
    await studio.box(4, 0, 5, 3);
    await editor.button('Wall').click();
    await expect(page.getByText('wall set: 47 tiles, 34 of them built')).toBeVisible();
    await takePicture('tutorial-walls', page, CLIPS.sheet);
  });

  await test.step('3. Make the hero and a monster', async () => {
    await studio.box(0, 0, 3, 4);
    await editor.button('Hero').click();
    const standing = WAYS.map((_, row) => cellOf(sheet, 1, row));
    for (const [row, key] of ['ArrowDown', 'ArrowLeft', 'ArrowRight', 'ArrowUp'].entries()) {
      const { parts } = await game.hold(key, ({ parts }) => parts.hero.endsWith(WAYS[row]));
      expect(parts.hero).toBe(`hero_idle_${WAYS[row]}`);
      await game.expectOnly(standing, row);
    }
    await editor.press('Escape');
    await takePicture('tutorial-hero', page, CLIPS.sheet);
    await studio.box(10, 3, 2, 1);
    await editor.button('Monster').click();
    await expect(page.getByText('Monsters look like this now.')).toBeVisible();
  });

  await test.step('4. Paint a floor', async () => {
    await editor.button('Next step: Paint a floor').click();
    await map.show([0, 0], [17, 6]);
    await map.drag([0, 0], [6, 6]);
    await map.drag([11, 0], [17, 6]);
    await editor.button('Corridor').click();
    await map.drag([4, 3], [13, 3]);
    await takePicture('tutorial-rooms', page, CLIPS.floors);
  });

  await test.step('5. Add a second floor', async () => {
    await editor.button('Stairs').click();
    await map.click([16, 3]);
    await editor.press('PageUp');
    await map.expectFloor(1);
    const landing = await artwork(editor);
    await editor.press('m');
    await map.drag([8, 0], [18, 6]);
    await expect.poll(async () => (await artwork(editor)) === landing).toBe(false);
    const room = await artwork(editor);
    await editor.press('Mod+z');
    await expect.poll(async () => (await artwork(editor)) === landing).toBe(true);
    await editor.press('Mod+Shift+z');
    await expect.poll(async () => (await artwork(editor)) === room).toBe(true);
    await takePicture('tutorial-stairs', page, CLIPS.floors);
  });

  await test.step('6. Place the hero and an exit', async () => {
    await studio.showTab('Entities');
    await editor.button('Foes').click();
    await editor.button('Monster').click();
    await map.click([10, 5]);
    await editor.button('Places').click();
    await editor.button('Exit').click();
    await map.click([9, 1]);
    await editor.press('PageDown');
    await editor.button('Hero Start').click();
    await map.click([3, 3]);
    await expect(verdict('Safe')).toBeVisible();
    await editor.press('PageUp');
    await takePicture('tutorial-entities', page, CLIPS.map);
    await editor.press('PageDown');
  });

  await test.step('7. Lock a door, and mend a mistake', async () => {
    await editor.button('Small Key and Door').click();
    await map.click([13, 5]);
    await map.click([8, 3]);
    await verdict('Unfinishable').click();
    await editor.button('Progression').click();
    await takePicture('tutorial-mistake', page, CLIPS.map);
    await editor.button('Select Entities').click();
    await map.drag([13, 5], [1, 3]);
    await expect(verdict('Safe')).toBeVisible();
    await editor.button('Close problems').click();
  });

  await test.step('8. Try your game', async () => {
    await editor.button('Play').click();
    await climb(game);
    await game.hold('ArrowRight', ({ x }) => x > 17.5);
    await game.hold('ArrowLeft', ({ floor }) => floor === 0);
    await editor.press('Escape');
    await takePicture('tutorial-play', game.element);
    await editor.button('Pause').click();
  });

  await test.step('9. Export your game', async () => {
    await editor.press('Mod+,');
    await studio.dialog.getByRole('textbox', { name: 'Goal' }).fill(GOAL);
    await editor.button('Done').click();
    await editor.save();
    await editor.button('Export your game').click();
    await exportAs(editor, 'Zip for itch.io', zip);
    const dialog = (await studio.dialog.boundingBox())!;
    await takePicture('tutorial-export', page, { ...dialog, height: 212 });
    await editor.press('Escape');
    await expect(page.getByText('Your game is ready to share.')).toBeVisible();
  });

  await test.step('10. Play it in a browser', async () => {
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
      const file = join(home, 'unzipped', name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    const browser = await titleFromDisk(editor, join(home, 'unzipped/index.html'));
    await expect(browser.getByRole('heading', { name: 'Fox Tower' })).toBeVisible();
    await expect(browser.getByText(GOAL)).toBeVisible();
    await browser.setViewportSize({ width: 800, height: 450 });
    await takePicture('tutorial-title', browser);
    await browser.getByRole('button', { name: 'Play' }).click();
    const played = new GamePage(browser);
    await climb(played);
    await played.hold('ArrowUp', ({ y }) => y < 1.4);
    await browser.keyboard.down('ArrowLeft');
    await expect(browser.getByRole('heading', { name: 'You won!' })).toBeVisible();
    await browser.close();
  });

  const painted = await artwork(editor);
  await editor.quit();
  const reopened = await launch({ userData: editor.userData });
  await expect.poll(async () => (await artwork(reopened)) === painted).toBe(true);
  await reopened.press('Mod+e');
  await exportAs(reopened, 'Pack', pack);
  await reopened.quit();

  const fromProject = resultsOf(dir);
  renameSync(dir, join(tempDir(), 'moved'));
  expect(resultsOf(pack)).toEqual(fromProject);
  expect(cliJson('simulate', pack, '--moves', MOVES)).toMatchObject({
    tick: 400,
    floor: 1,
    facing: 0,
    parts: { hero: expect.stringMatching(/^hero_\w+_right$/) },
  });
});
