import { transact } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import { terrainAt } from '@shared/world/source';
import { Terrain } from '@shared/world/terrain';
import fs from 'node:fs';
import { join } from 'node:path';
import { editProject } from '../electron/storage/edit';
import { loadProject } from '../electron/storage/load';
import { cli, tempDir } from '../testing/files';
import { addConflict, floorFile, plant, threeFloors, treeOf } from '../testing/storage';
import { expect, test, type Editor } from './support/editor';
import { MapDriver } from './support/map';

const status = (editor: Editor, text: string) =>
  editor.page.locator('.status-bar').getByText(text, { exact: true });

async function wallBrush(editor: Editor): Promise<MapDriver> {
  const map = new MapDriver(editor);
  await map.show([0, 0], [8, 6]);
  await editor.press('b');
  await editor.press('2');
  return map;
}

/** The columns of row 4, on floor 0, that are walls on disk. */
async function wallsIn(dir: string): Promise<number[]> {
  const { project } = await loadProject(dir);
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((x) => terrainAt(project, x, 4, 0) === Terrain.Wall);
}

function importFloor(dir: string, z: number): void {
  const folder = tempDir();
  plant(folder, 'map.txt', `floor ${z}\n###`);
  expect(cli('import', dir, join(folder, 'map.txt')).status).toBe(0);
}

test('first launch: copy the sample, rename it, save it elsewhere, and find it again', async ({
  launch,
}) => {
  const editor = await launch();
  const [sample, copy] = [join(tempDir(), 'Sample'), join(tempDir(), 'Копия 2')];
  await editor.button('Try the sample').waitFor();
  await editor.willSave(sample);
  await editor.button('Try the sample').click();
  await expect(editor.page).toHaveTitle('Sample – Undercroft');

  await editor.press('Mod+,');
  await editor.page.getByLabel('Project name').fill('Deep');
  await editor.page.getByLabel('Goal', { exact: true }).fill('Get out.');
  await editor.page.getByLabel('Seed', { exact: true }).fill('42');
  await editor.button('Done').click();
  await expect(editor.page).toHaveTitle('• Deep – Undercroft');
  await editor.willSave(copy);
  await editor.press('Mod+Shift+s');
  await expect(editor.page).toHaveTitle('Deep – Undercroft');
  expect((await loadProject(copy)).project.settings).toMatchObject({
    name: 'Deep',
    goal: 'Get out.',
    seed: 42,
  });
  expect((await loadProject(sample)).project.settings.name).toBe('Sample');
  expect(cli('check', copy).status).toBe(0);

  await editor.press('Mod+w');
  await editor.page.getByRole('button', { name: /^Sample/ }).click();
  await expect(editor.page).toHaveTitle('Sample – Undercroft');
  await editor.drop(copy);
  await expect(editor.page).toHaveTitle('Deep – Undercroft');
  await editor.quit();
  await expect((await launch({ userData: editor.userData })).page).toHaveTitle('Deep – Undercroft');
});

test('reload keys keep edits, and closing asks, counting a stroke that is under way', async ({
  launch,
}) => {
  const { dir } = await threeFloors();
  const editor = await launch({ project: dir });
  const map = await wallBrush(editor);
  await map.click([0, 4]);
  for (const key of ['Mod+r', 'Mod+Shift+r', 'F5']) await editor.press(key);
  await editor.press('Mod+q');
  await expect.poll(() => editor.asked()).toEqual([expect.stringContaining('Save your changes')]);
  await expect(editor.button('Undo')).toBeEnabled();
  expect(await wallsIn(dir)).toEqual([]);

  await editor.willAnswer('Save');
  await map.hover([2, 4]);
  await editor.page.mouse.down();
  await editor.quit();
  expect(await wallsIn(dir)).toEqual([0, 2]);
});

test('edits survive a crash of the page, and of the whole app in the middle of a stroke', async ({
  launch,
}) => {
  const { dir } = await threeFloors();
  const before = treeOf(dir);
  const editor = await launch({ project: dir });
  const logged = () =>
    Object.entries(treeOf(editor.userData + '/recovery')).map(([, log]) => log.length)[0];
  const map = await wallBrush(editor);
  await map.hover([1, 4]);
  await editor.page.mouse.down();
  await expect
    .poll(() => fs.existsSync(join(editor.userData, 'recovery')) && logged())
    .toBeGreaterThan(0);
  const first = logged();
  await editor.page.mouse.move(...(await map.pointOf([3, 4])));
  await expect.poll(logged).toBeGreaterThan(first);

  // Playwright lets go of a page that has crashed, so the new one is read from the main process.
  await editor.inMain(({ BrowserWindow }) =>
    process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'),
  );
  const pageText = () =>
    editor.inMain(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const text = webContents.isCrashed()
        ? ''
        : webContents.executeJavaScript('document.body.innerText');
      return Promise.race([text, new Promise((resolve) => setTimeout(resolve, 500, ''))]);
    });
  await expect.poll(pageText).toMatch(/Unsaved changes[^]*window crashed/);
  await editor.kill();
  expect(treeOf(dir)).toEqual(before);

  const next = await launch({ userData: editor.userData });
  await expect(next.page.getByRole('dialog')).toContainText('Floor 0');
  await next.button('Restore').click();
  await expect(status(next, 'Unsaved changes')).toBeVisible();
  await next.save();
  expect(await wallsIn(dir)).toEqual([1, 2, 3]);

  await next.menu('project.backup.0');
  await expect(status(next, 'Unsaved changes')).toBeVisible();
  await next.save();
  expect(treeOf(dir)).toEqual(before);
});

test('after a command changes the folder, a clean project reloads and a changed one asks', async ({
  launch,
}) => {
  const { dir, project } = await threeFloors();
  const editor = await launch({ project: dir });
  const floor = (z: number) =>
    editor.page.getByRole('region', { name: 'Floors' }).getByText(`Floor ${z}`, { exact: true });
  importFloor(dir, 3);
  await expect(floor(3)).toBeVisible();
  await expect(status(editor, 'Saved')).toBeVisible();
  await editor.press('Mod+z');
  await expect(floor(3)).toBeHidden();
  await editor.press('Mod+y');
  await expect(status(editor, 'Saved')).toBeVisible();
  expect(await editor.asked()).toEqual([]);

  await floor(0).click();
  await (await wallBrush(editor)).click([5, 4]);
  importFloor(dir, 4);
  await expect(status(editor, 'Changed on disk')).toBeVisible();
  await expect.poll(() => editor.asked()).toEqual([expect.stringContaining('Floor 4')]);
  await editor.willAnswer('Keep Both');
  await editor.save();
  await expect(floor(4)).toBeVisible();
  expect([await wallsIn(dir), (await loadProject(dir)).project.floors.length]).toEqual([[5], 5]);

  const file = floorFile(project, 2);
  const sound = addConflict(dir, file);
  await editor.button('1 damaged file').click();
  await expect(editor.page.getByRole('dialog')).toContainText(`${file}:3`);
  plant(dir, file, sound);
  await expect(editor.page.getByRole('dialog')).toContainText('Every file can be read again.');
});

test('a damaged floor is called so, and a moved folder points to Save As', async ({ launch }) => {
  const { dir, project } = await threeFloors();
  await editProject(dir, (edited) =>
    transact(edited, (tx) => updateFloor(tx, 1, { name: 'Caves' })),
  );
  fs.appendFileSync(join(dir, floorFile(project, 1)), 'nonsense\n');
  const editor = await launch({ project: dir });
  await editor.page.getByRole('region', { name: 'Floors' }).getByText('Damaged: Caves').click();
  await expect(editor.page.locator('.map-hint')).toContainText('Caves is damaged');

  fs.renameSync(dir, `${dir} 2`);
  const advice = editor.page.getByText('use File > Save As');
  await expect(advice).toBeVisible();
  await editor.menu('project.close');
  await expect(advice).toBeHidden();
});
