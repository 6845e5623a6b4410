import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { terrainAt } from '@shared/world/source';
import { loadProject } from '../electron/storage/load';
import { COLORS, csvLayer, SHEET, TILESET, tmx, writeFiles } from '../testing/tiled';
import { countColor, expect, newProject, pixelsOn, test, type Editor } from './support/editor';

const CELLAR = tmx(`${TILESET}<imagelayer name="sky"/>
  ${csvLayer('ground', [
    [2, 2, 2],
    [2, 2, 2],
  ])}
  ${csvLayer('fence', [
    [3, 3, 3],
    [0, 0, 0],
  ])}
  <objectgroup><object id="1" type="hero_start" x="8" y="24"/></objectgroup>`);

function mapFile(name: string, text: string): string {
  return writeFiles({ [name]: text, 'sheet.png': SHEET });
}

async function greenPixels({ page }: Editor): Promise<number> {
  return countColor(await pixelsOn(page), COLORS.G);
}

test('a Tiled map comes in by the menu, with its walls, as one undo step', async ({ launch }) => {
  const project = newProject();
  const editor = await launch({ project });
  await editor.willOpen(mapFile('cellar.tmx', CELLAR));
  await editor.menu('tiled.import');
  const dialog = editor.page.getByRole('dialog', { name: 'Import “cellar”' });
  await expect(dialog.getByRole('listitem')).toHaveText(['image layers: "sky"']);
  await dialog.getByLabel('Walls layer').selectOption('fence');
  await dialog.getByLabel('Floor', { exact: true }).fill('2');
  await editor.button('Import').click();
  await expect(dialog).toBeHidden();
  await expect.poll(() => greenPixels(editor)).toBeGreaterThan(1000);

  await editor.press('Mod+z');
  await expect.poll(() => greenPixels(editor)).toBe(0);
  await expect(
    editor.page.locator('.status-bar').getByText('Saved', { exact: true }),
  ).toBeVisible();
  await editor.press('Mod+Shift+z');
  await editor.save();
  const saved = (await loadProject(project)).project;
  expect([0, 1, 2].map((y) => terrainAt(saved, 1, y, 2))).toEqual([2, 1, 0]);
  expect([...saved.entities.values()]).toMatchObject([{ kind: 'hero_start', z: 2 }]);
});

test('dropped maps are offered in turn; a refused or cancelled one leaves nothing', async ({
  launch,
}) => {
  const project = newProject();
  const editor = await launch({ project });
  const isometric = mapFile('hill.tmx', CELLAR.replace('orthogonal', 'isometric'));
  await editor.drop(isometric, mapFile('first.tmx', CELLAR), mapFile('second.TMX', CELLAR));
  await expect(editor.page.getByText(/hill.tmx: isometric maps are not supported/)).toBeVisible();
  await expect(editor.page.getByRole('dialog', { name: 'Import “first”' })).toBeVisible();
  await editor.press('Escape');
  await expect(editor.page.getByRole('dialog', { name: 'Import “second”' })).toBeVisible();
  expect(existsSync(join(project, 'art/sheet.png'))).toBe(false);
  await editor.button('Import').click();
  await expect(editor.page.getByRole('dialog')).toBeHidden();
  await editor.save();
  expect((await loadProject(project)).project.floors).toMatchObject([{ z: 0, name: 'second' }]);
});
