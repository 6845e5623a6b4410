import { terrainAt } from '@shared/world/source';
import { terrainRows, terrainTable } from '@shared/world/terrain';
import { cpSync } from 'node:fs';
import { loadProject } from '../electron/storage/load';
import { tempDir } from '../testing/files';
import { countColor, expect, test } from './support/editor';
import { MapDriver } from './support/map';

const LAKE = [0x21, 0x49, 0x7a];

test('an older project gets starter terrain, and a terrain of its own', async ({ launch }) => {
  const dir = tempDir();
  cpSync('testing/fixtures/v1/project', dir, { recursive: true });
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  const shown = async (color: number[]) => countColor(await map.artwork(), color);
  const saved = async () => {
    await editor.save();
    return (await loadProject(dir)).project;
  };
  const namesAt = async (...xs: number[]) => {
    const project = await saved();
    return xs.map((x) => terrainTable(project.settings).at(terrainAt(project, x, 21, 0)).name);
  };

  await page.getByRole('tab', { name: 'Terrain' }).click();
  const addStarter = page.getByRole('button', { name: 'Add Starter Terrain' });
  await addStarter.click();
  await expect(addStarter).toBeHidden();
  await editor.menu('edit.undo');
  await addStarter.click();

  await page.getByRole('button', { name: 'water', exact: true }).click();
  await map.show([0, 18], [12, 25]);
  await editor.press('p');
  await map.drag([1, 20], [3, 22]);
  await expect(map.hint).toContainText('water');
  await expect.poll(() => shown(LAKE)).toBeGreaterThan(100);

  await editor.press('b');
  await editor.press('7');
  await map.click([5, 21]);
  await editor.press('z');
  await map.click([6, 21]);
  expect(await namesAt(2, 5, 6)).toEqual(['water', 'ledge_down', 'ledge_left']);

  await page.getByRole('button', { name: 'New Terrain…' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('swamp');
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: 'Blocks shots' }).check();
  await page.getByLabel('Colour').fill('#00aa55');
  await page.getByRole('button', { name: 'Done' }).click();
  await map.click([8, 21]);
  await expect.poll(() => shown([0, 0xaa, 0x55])).toBeGreaterThan(100);
  expect(terrainRows((await saved()).settings).at(-1)).toMatchObject({
    name: 'swamp',
    blocksShots: true,
  });

  await editor.menu('terrain.edit');
  await page.getByRole('button', { name: 'Art', exact: true }).click();
  await page.getByRole('group', { name: 'Pictures' }).getByRole('button', { name: 'lava' }).click();
  await expect.poll(() => shown([0, 0xaa, 0x55])).toBe(0);
  await page.getByRole('button', { name: 'Delete terrain' }).click();
  await expect(page.getByRole('list', { name: 'Uses' })).toHaveText('1 cell in the map "main"');
  await page.getByLabel('Cells become').selectOption('ice');
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  expect(await namesAt(8)).toEqual(['ice']);
  await expect(page.getByRole('button', { name: 'Floor', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});
