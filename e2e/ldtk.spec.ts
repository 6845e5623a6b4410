import { withoutTilesets } from '@shared/tagging/tilesets';
import { loadProject } from '../electron/storage/load';
import { entity, entityDefinition, ldtk, level, tile } from '../testing/ldtk';
import { COLORS, SHEET, writeFiles } from '../testing/tiled';
import { countColor, expect, newProject, pixelsOn, test } from './support/editor';
import { GamePage } from './support/preview';

const WORLD = ldtk(
  [
    level('West', '111/100/111', { entities: [entity('p', 1, [16, 16])], tiles: [tile(0, 0, 0)] }),
    level('East', '111/001/111', { worldX: 48 }),
  ],
  { entities: [entityDefinition(1, 'Player')] },
);

test('a dropped LDtk world is walked with its own walls, and painted with any tile', async ({
  launch,
}) => {
  const project = newProject();
  const editor = await launch({ project });
  const { page } = editor;
  await editor.drop(writeFiles({ 'caves.ldtk': WORLD, 'sheet.png': SHEET }));
  const dialog = page.getByRole('dialog', { name: 'Import “caves”' });
  await expect(dialog.getByRole('listitem')).toContainText(['rules']);
  await expect(dialog.getByLabel(/Learn auto-tiling/)).not.toBeChecked();
  await editor.button('Import').click();
  await expect(dialog).toBeHidden();

  const hero = await new GamePage(page).hold('d', ({ x }) => x > 4.5);
  expect(hero.x).toBeLessThan(5);

  // No level uses the blue tile.
  const map = page.getByRole('application', { name: /^Map/ });
  await page.getByRole('tab', { name: 'Tiles' }).click();
  await page.getByRole('gridcell', { name: 'set_2' }).click();
  await map.click();
  await page.mouse.move(0, 0);
  await expect.poll(async () => countColor(await pixelsOn(map), COLORS.B)).toBeGreaterThan(100);
  await editor.save();
  const saved = (await loadProject(project)).project;
  const own = (assets: typeof saved.assets): string[] =>
    [...assets.values()].flatMap(({ starter, name }) => (starter ? [] : name)).sort();
  expect(own(saved.assets)).toEqual(['set', 'set_0']);
  expect(own(withoutTilesets(saved).assets)).toEqual(['set_0', 'set_2']);
});
