import { terrainAt } from '@shared/world/source';
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadProject } from '../electron/storage/load';
import { COLORS, csvLayer, SHEET, TILESET, tmx, writeFiles } from '../testing/tiled';
import { countColor, expect, newProject, pixelsOn, test, type Editor } from './support/editor';
import { GamePage } from './support/preview';

const CELLAR = tmx(`${TILESET}
  ${csvLayer(
    'ground',
    [
      [2, 2, 2, 4, 2],
      [2, 2, 2, 4, 2],
    ],
    'parallaxx="2"',
  )}
  ${csvLayer('Collisions', [[3, 3, 3, 0, 0]])}
  <objectgroup><object id="1" type="Knight" x="8" y="24"/></objectgroup>`);

async function greenPixels({ page }: Editor): Promise<number> {
  return countColor(await pixelsOn(page), COLORS.G);
}

test('a Tiled map is reviewed, walked with its walls, undone in one step, and updated', async ({
  launch,
}) => {
  const project = newProject();
  const editor = await launch({ project });
  const { page } = editor;
  const map = writeFiles({ 'cellar.tmx': CELLAR, 'sheet.png': SHEET });
  await editor.willOpen(map);
  await editor.menu('tiled.import');
  const dialog = page.getByRole('dialog', { name: 'Import “cellar”' });
  await expect(dialog.getByRole('listitem')).toHaveText(['parallax: layer "ground"']);
  await expect(dialog.getByLabel('Layer Collisions')).toHaveValue('wall');
  // The five cells are 48 px each, in the middle of the picture. The fourth is white.
  const picture = dialog.getByRole('img', { name: 'The map with its terrain' });
  const white = async () => countColor(await pixelsOn(picture), COLORS.W);
  await expect.poll(white).toBeGreaterThan(3000);
  await picture.click({ position: { x: 308, y: 190 } });
  await expect(dialog.getByLabel('Tile set_3')).toHaveValue('wall');
  await expect.poll(white).toBeLessThan(1000);
  await dialog.getByLabel('Kind for Knight').selectOption('hero_start');
  await dialog.getByLabel('Floor', { exact: true }).fill('2');
  await editor.button('Import').click();
  await expect(dialog).toBeHidden();
  const hero = await new GamePage(page).hold('d+w', ({ x, speed }) => x > 2.5 && speed < 0.1);
  expect([Math.floor(hero.x), Math.floor(hero.y)]).toEqual([2, 1]);

  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect.poll(() => greenPixels(editor)).toBe(0);
  await expect(page.locator('.status-bar').getByText('Saved', { exact: true })).toBeVisible();
  await editor.press('Mod+Shift+z');
  await editor.save();
  const ids = [...(await loadProject(project)).project.entities.keys()];

  writeFileSync(map, CELLAR.replace('3,3,3,0,0', '0,3,3,0,0'));
  await editor.drop(map);
  await editor.button('Update').click();
  await expect(dialog).toBeHidden();
  await editor.save();
  const saved = (await loadProject(project)).project;
  expect([0, 1, 3].map((x) => terrainAt(saved, x, 0, 2))).toEqual([1, 2, 2]);
  expect([...saved.entities.values()]).toMatchObject([{ id: ids[0], kind: 'hero_start', z: 2 }]);
});

test('a folder of maps comes in at once, when its art has been pointed at', async ({ launch }) => {
  const project = newProject();
  const editor = await launch({ project });
  const { page } = editor;
  const isometric = CELLAR.replace('orthogonal', 'isometric');
  const folder = dirname(
    writeFiles({ 'hill.tmx': isometric, 'first.tmx': CELLAR, 'second.TMX': CELLAR }),
  );
  await editor.drop(folder);
  await expect(page.getByRole('dialog', { name: 'Where is “sheet.png”?' })).toBeVisible();
  await editor.willOpen(writeFiles({ 'renamed.png': SHEET }));
  await editor.button('Locate…').click();
  const dialog = page.getByRole('dialog', { name: 'Import 2 maps' });
  await expect(dialog).toBeVisible();
  await editor.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(page.getByText(/hill.tmx: isometric maps are not supported/)).toBeVisible();
  expect(readdirSync(join(project, 'art'), { recursive: true }).join()).not.toContain('renamed');

  await editor.drop(folder);
  await editor.button('Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await editor.save();
  const { maps, entities } = (await loadProject(project)).project;
  expect(maps.map(({ name }) => name)).toEqual(['first', 'second']);
  expect([...entities.values()].filter(({ kind }) => kind === 'hero_start')).toHaveLength(2);
});
