import { stairsOn } from '@shared/edit/stairs';
import { cellAt } from '@shared/world/chunk';
import { tileIndex } from '@shared/world/tiles';
import { sampleCopy } from '../testing/sample';
import { expect, test } from './support/editor';
import { MapDriver, saved } from './support/map';

test('floors insert, rename and delete, and the stack view and the minimap move the map', async ({
  launch,
}) => {
  const dir = sampleCopy();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  const floors = page.getByRole('region', { name: 'Floors' }).getByRole('listitem');

  await editor.button('Floor actions').click();
  await page.getByRole('menuitem', { name: 'Insert Floor Above' }).click();
  await editor.button('Remove the stairs').click();
  await expect(
    page.getByText(/Removed the stairs.*\(13, 4\) between floors 0 and 1/s),
  ).toBeVisible();
  await floors.nth(2).dblclick();
  await page.getByRole('textbox', { name: 'Name' }).fill('Cellar');
  await editor.button('Done').click();
  await expect(floors).toHaveText(['3Gatehouse', '2Glowcap Caves', '1Cellar', '0Drowned Chapel']);
  expect(stairsOn(await saved(editor, dir), 0)).toEqual([]);
  await editor.press('Mod+z');
  await editor.press('Mod+z');
  expect(stairsOn(await saved(editor, dir), 0)).toHaveLength(2);

  await editor.press('Mod+3');
  await expect(page.locator('.stack-links line')).toHaveCount(3);
  await page.locator('.stack-plate[data-floor="2"]').click();
  await map.expectFloor(2);
  const { left } = await map.camera();
  await page.getByRole('img', { name: 'Minimap' }).click({ position: { x: 120, y: 44 } });
  await expect.poll(async () => (await map.camera()).left).toBeGreaterThan(left + 5);

  await editor.menu('floors.delete');
  await expect(floors).toHaveCount(2);
  await editor.menu('floors.lower');
  await expect(floors).toHaveText(['1Drowned Chapel', '0Glowcap Caves']);
  await editor.menu('floors.duplicate');
  await editor.button('Carry them through').click();
  await expect(floors).toHaveText([/^2Drowned Chapel/, /^1Glowcap Caves/, /^0Glowcap Caves/]);
});

test('tiles from the palette go on a layer that can be locked, faded and hidden', async ({
  launch,
}) => {
  const dir = sampleCopy();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  await editor.menu('floors.add');
  await map.expectFloor(3);
  await map.show([0, 0], [8, 8]);
  await editor.button('Add Tile Layer').click();
  await page.getByRole('searchbox', { name: 'Search tiles' }).fill('rug');
  const tiles = page.getByRole('grid', { name: 'Tiles' }).getByRole('gridcell');
  await expect(tiles.and(page.locator(':not([title*=rug])'))).toHaveCount(0);
  const names = [
    await tiles.nth(0).getAttribute('title'),
    await tiles.nth(1).getAttribute('title'),
  ];
  await tiles.nth(0).dragTo(tiles.nth(1));
  await map.click([4, 4]);
  const painted = await map.artwork();

  await editor.button('Lock Tiles').click();
  await map.click([4, 6]);
  await expect(map.hint).toContainText('locked');
  await page.getByRole('slider', { name: 'Layer opacity' }).click();
  await editor.button('Hide Tiles').click();
  expect(Buffer.compare((await map.artwork()).data, painted.data)).not.toBe(0);
  await page.getByRole('region', { name: 'Layers' }).getByText('Tiles').dblclick();
  await page.getByLabel('Offset x').fill('4');
  await editor.button('Done').click();

  const project = await saved(editor, dir);
  const [layer] = project.floor(3)!.layers;
  expect(layer).toMatchObject({
    locked: true,
    shown: false,
    visible: true,
    opacity: 0.5,
    offset: { x: 4 },
  });
  const row = (y: number) =>
    [2, 3, 4, 5, 6].flatMap(
      (x) =>
        project.library.get(
          project.palette.entries[tileIndex(cellAt(project.grid(3, layer.id), x, y))],
        )?.name ?? [],
    );
  expect([row(4), row(6)]).toEqual([names, []]);
});

test('a kind of your own gets typed fields, and its entities are edited together', async ({
  launch,
}) => {
  const dir = sampleCopy();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  const type = async (label: string, text: string) => {
    await page.getByRole('textbox', { name: label, exact: true }).last().fill(text);
    await editor.press('Enter');
  };
  await page.getByRole('tab', { name: 'Entities' }).click();
  await editor.button('New kind').click();
  await type('Kind name', 'coffer');
  await editor.button('Choose a look').click();
  await editor.button('crate').click();
  for (const name of ['gold', 'opens']) {
    await editor.button('Add field').click();
    await type('Name of field', name);
  }
  await page.getByLabel('Type of opens').selectOption('reference');
  await editor.button('Done').click();

  await map.show([4, 4], [12, 10]);
  await editor.button('Coffer').click();
  await map.click([7, 8]);
  await map.click([9, 8]);
  await editor.press('s');
  await map.click([7, 8]);
  await map.click([9, 8], { hold: 'Shift' });
  await expect(page.getByRole('heading', { name: '2 × Coffer' })).toBeVisible();
  await type('Gold', '2,5');
  await editor.button('Pick Opens on the map').click();
  await map.hover([7, 8]);
  await editor.press('PageUp');
  await editor.press('PageUp');
  await map.show([14, 0], [18, 3]);
  await map.click([16, 1]);

  const entities = [...(await saved(editor, dir)).entities.values()];
  const fields = { gold: 2.5, opens: entities.find(({ kind }) => kind === 'exit')!.id };
  expect(entities.filter(({ kind }) => kind === 'coffer').map((coffer) => coffer.fields)).toEqual([
    fields,
    fields,
  ]);
});
