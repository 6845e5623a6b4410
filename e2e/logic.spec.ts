import { loadProject } from '../electron/storage/load';
import { expect, newProject, test } from './support/editor';
import { MapDriver } from './support/map';

test('a switch is wired to a gate, a room is shut and locked, and a variable is renamed', async ({
  launch,
}) => {
  const dir = newProject();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  await map.show([0, 20], [17, 30]);
  await editor.press('m');
  await map.drag([0, 20], [6, 26]);
  await editor.press('c');
  await map.drag([4, 23], [12, 23]);
  await page.getByRole('tab', { name: 'Entities', exact: true }).click();
  for (const [kind, x] of [
    ['Monster', 2],
    ['Switch', 4],
    ['Gate', 9],
  ] as const) {
    await editor.button(kind).click();
    await map.click([x, 23]);
  }
  await editor.button('Wire').click();
  await map.drag([4, 23], [9, 23]);
  await expect(page.getByText('Wired from switch')).toBeVisible();
  await page.getByLabel('Needs 1 how').selectOption('is off (0)');
  await editor.button('Room That Shuts Until Cleared').click();
  await map.click([3, 22]);
  await editor.button('Small Key and Door').click();
  await map.click([1, 21]);
  await map.click([11, 23]);

  await editor.button('Variables…').click();
  await page.getByLabel('Variable name').fill('east lever');
  await editor.press('Enter');
  await page.getByRole('region', { name: 'Needed by' }).getByRole('button').click();
  await expect(page.getByLabel('Needs 1', { exact: true })).toHaveValue('east_lever');

  await editor.save();
  const { project } = await loadProject(dir);
  const locks = [...project.entities.values()]
    .filter(({ fields }) => fields.needs)
    .sort((a, b) => a.x - b.x);
  expect(locks.map(({ x, fields }) => [x, fields.needs])).toEqual([
    [6.5, expect.stringMatching(/^!fight_1_/)],
    [9.5, '!east_lever'],
    [11.5, 'small_key'],
  ]);
});
