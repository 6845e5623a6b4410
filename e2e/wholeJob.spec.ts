import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Image } from '@shared/image/image';
import { decodeImages } from '../electron/images/decode';
import { encodePng } from '../electron/images/png';
import { cli, cliJson, CORPUS, hasCorpus, tempDir } from '../testing/files';
import { pixelAt, solidImage } from '../testing/world';
import { expect, test, type Editor } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';
import { pointAt, StudioPage } from './support/studio';

const FACINGS = { right: 0, up: 90, left: 180, down: 270 };
const MOVES = 'right:70,up:50,left:120,down:90,right:70';

function headFiles(): string[] {
  const dir = hasCorpus ? join(CORPUS, 'art/ninja-adventure/cut/facings') : tempDir();
  return Object.entries(FACINGS).map(([name, facing]) => {
    const file = join(dir, `hero_${name}.png`);
    if (!hasCorpus) writeFileSync(file, encodePng(solidImage(16, 16, [250, facing / 2, 20, 255])));
    return file;
  });
}

async function importAndTag(editor: Editor, files: string[]): Promise<void> {
  const studio = new StudioPage(editor);
  await editor.willOpen(...files);
  await editor.menu('import.files');
  await studio.dialog.getByLabel('Type', { exact: true }).selectOption('head');
  // The names give the facings away. Without the guesses, the dial alone sets them.
  for (const name of Object.keys(FACINGS))
    await studio.dialog.getByLabel(`Facing of hero_${name}`).selectOption({ index: 0 });
  await editor.button('Import 4 assets').click();
  for (const [name, facing] of Object.entries(FACINGS)) {
    await studio.cell(`hero_${name}`).click();
    await expect(studio.dial).toHaveAttribute('aria-valuetext', 'not set');
    const { x, y } = await pointAt(studio.dial, facing);
    await editor.page.mouse.click(x, y);
    await expect(studio.dial).toHaveAttribute('aria-valuenow', String(facing));
  }
  await editor.button('Map').click();
}

async function paintTwoFloors(editor: Editor): Promise<void> {
  const map = new MapDriver(editor);
  await map.show([0, 0], [10, 8]);
  for (const [z, floorKey] of ['PageUp', 'PageDown'].entries()) {
    await map.expectFloor(z);
    await editor.button('Rectangle').click();
    await editor.press('2');
    await map.drag([0, 0], [10, 8]);
    await editor.press('1');
    await map.drag([1, 1], [9, 7]);
    await editor.press(floorKey);
  }
  await editor.press('h');
  await map.click([5, 4]);
  await editor.press('t');
  await map.click([5, 7]);
}

async function walkAbout(editor: Editor, files: string[]): Promise<void> {
  const game = new GamePage(editor.page);
  const sprites = files.map((file) => decodeImages(readFileSync(file), file)[0]);
  const walks = [
    ['d', ({ x }) => x > 9.6],
    ['ArrowUp', ({ y }) => y < 1.4],
    ['a', ({ x }) => x < 1.4],
    ['ArrowDown', ({ y }) => y > 7.6],
  ] satisfies Parameters<GamePage['hold']>[];
  for (const [index, [key, atWall]] of walks.entries()) {
    expect((await game.hold(key, atWall)).parts.head).toBe(`hero_${Object.keys(FACINGS)[index]}`);
    const seen = async () => {
      const screen = await game.pixels();
      return sprites.map((sprite) => shows(screen, sprite));
    };
    await expect.poll(seen).toEqual(sprites.map((_, other) => other === index));
  }
  expect((await game.hold('d', ({ x }) => x > 9.6)).floor).toBe(1);
  expect((await game.hold('a', ({ x }) => x < 1.4)).floor).toBe(0);
  await editor.press('Escape');
}

function resultsOf(source: string) {
  const pictures = [0, 1].map((z) => {
    const picture = join(tempDir(), 'floor.png');
    cliJson('render', source, '--floor', String(z), '-o', picture);
    return readFileSync(picture);
  });
  return { pictures, trace: cli('simulate', source, '--moves', MOVES, '--trace').stdout };
}

test('from a new project to a pack that plays as the project does', async ({ launch }) => {
  const home = tempDir();
  const [dir, pack] = [join(home, 'My Dungeon'), join(home, 'game.pack')];
  const files = headFiles();
  const editor = await launch();
  await editor.willSave(dir);
  await editor.button('Blank project').click();
  await importAndTag(editor, files);
  await paintTwoFloors(editor);
  await walkAbout(editor, files);

  const artwork = async (of: Editor) =>
    Buffer.from((await new MapDriver(of).artwork()).data).toString('base64');
  const withStairs = await artwork(editor);
  await editor.press('Mod+z');
  await expect.poll(async () => (await artwork(editor)) === withStairs).toBe(false);
  await editor.press('Mod+Shift+z');
  await expect.poll(async () => (await artwork(editor)) === withStairs).toBe(true);
  await editor.save();
  await editor.quit();

  const reopened = await launch({ userData: editor.userData });
  await expect.poll(async () => (await artwork(reopened)) === withStairs).toBe(true);
  await reopened.press('Mod+e');
  await reopened.willSave(pack);
  await reopened.page
    .getByRole('dialog')
    .getByRole('button', { name: 'Export', exact: true })
    .click();
  await expect(reopened.page.getByRole('region', { name: 'Result' })).toBeVisible();
  await reopened.quit();

  const fromProject = resultsOf(dir);
  renameSync(dir, join(tempDir(), 'moved'));
  expect(resultsOf(pack)).toEqual(fromProject);
  expect(cliJson('simulate', pack, '--moves', MOVES)).toMatchObject({
    tick: 400,
    floor: 1,
    facing: 0,
    parts: { head: 'hero_right' },
  });
});
