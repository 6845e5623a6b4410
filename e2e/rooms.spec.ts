import type { Project } from '@shared/document/project';
import { entitiesOf, terrainAt } from '@shared/world/source';
import { Terrain } from '@shared/world/terrain';
import { loadProject } from '../electron/storage/load';
import { expect, newProject, test } from './support/editor';
import { MapDriver } from './support/map';

const ofKind = (project: Project, kind: string) =>
  entitiesOf(project)
    .filter((entity) => entity.kind === kind)
    .sort((a, b) => a.x - b.x);

test('a room is named, noted, stamped, updated in every copy, and found in the list', async ({
  launch,
}) => {
  const dir = newProject();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const saved = async () => {
    await editor.save();
    return (await loadProject(dir)).project;
  };
  const type = async (text: string) => {
    await page.keyboard.type(text);
    await editor.press('Enter');
  };
  await map.show([0, 20], [17, 30]);

  await editor.press('m');
  await map.drag([0, 20], [6, 24]);
  await map.click([0.2, 20.1]);
  await expect(page.getByLabel('Name on the map')).toBeFocused();
  await type('Cell');
  await tab('Entities');
  await editor.button('Key').click();
  await map.click([1, 22]);

  await editor.press('w');
  await map.click([3, 22]);
  await editor.press('Shift+S');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Jail');
  await editor.press('Enter');
  await map.hover([13, 22]);
  await editor.press('x');
  await map.click([13, 22]);
  await map.click([13, 22]);
  await expect(page.getByText('Replaced 2 entities that lay underneath.')).toBeVisible();
  const keys = ofKind(await saved(), 'key');
  expect(keys.map(({ x }) => x)).toEqual([1.5, 15.5]);

  await tab('Stamps');
  // Edit goes to the nearest copy.
  await map.show([0, 20], [6, 24]);
  await editor.button('Edit Jail').click();
  await expect(page.getByText('Change this copy of “Jail” with any tool.')).toBeVisible();
  await map.show([0, 20], [17, 30]);
  await editor.press('2');
  await map.click([2, 23]);
  await editor.button('Update stamp from this copy').click();
  await expect(page.getByText(/Updated “Jail” and 1 other copy.\s+1 on Floor 0/)).toBeVisible();
  let project = await saved();
  expect(terrainAt(project, 14, 23, 0)).toBe(Terrain.Wall);
  expect(ofKind(project, 'key')).toEqual(keys);
  expect(ofKind(project, 'room').map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Cell', 'Cell 2']),
  );
  await editor.press('Mod+z');
  expect(terrainAt(await saved(), 14, 23, 0)).toBe(Terrain.Floor);

  await editor.press('Shift+N');
  await map.click([3, 27]);
  await type('Wants a secret door');
  await tab('List');
  const rows = page.getByRole('list', { name: 'Entities' }).getByRole('listitem');
  await page.getByLabel('Search entities').fill('secret');
  await expect(rows).toHaveText([/Wants a secret door/]);
  await page.getByLabel('Search entities').fill('key');
  await expect(rows).toHaveCount(2);
  const shown = await map.artwork();
  await editor.button('Hide all that are listed').click();
  expect(Buffer.from((await map.artwork()).data).equals(shown.data)).toBe(false);
  const { left } = await map.camera();
  await rows.last().getByRole('button').first().click();
  await expect.poll(async () => (await map.camera()).left).toBeGreaterThan(left + 5);
  project = await saved();
  expect(ofKind(project, 'key').map(({ hidden }) => hidden)).toEqual([true, true]);
  expect(ofKind(project, 'note')).toMatchObject([{ fields: { text: 'Wants a secret door' } }]);
});
