import { transact } from '@shared/document/transaction';
import { createLayer } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { encodePng } from '../electron/images/png';
import { writeNewProject } from '../electron/storage/edit';
import { loadProject } from '../electron/storage/load';
import { rowsOf } from '../testing/edits';
import { cli, tempDir } from '../testing/files';
import { asset, entity, projectOf, solidImage } from '../testing/world';
import { countColor, expect, test } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';

const COLORS = {
  head: [255, 0, 0],
  crown: [0, 200, 0],
  trunk: [100, 50, 0],
  floor: [40, 60, 60],
  wall: [120, 120, 140],
};
const FLOORS = [
  ['###########', '#..<......#', '#......@..#', '#.........#', '#.........#', '###########'],
  ['###########', '#..>.#....#', '#.........#', '#....#....#', '#....#....#', '###########'],
];

/** A tree, three cells wide and three high, stands where the hero starts. */
async function garden(): Promise<string> {
  const art = Object.keys(COLORS).map((type) => asset(type, type));
  const project = projectOf(FLOORS, [...art, entity('key', 1, 4)]);
  transact(project, (tx) => {
    tx.updateSettings({ characters: [{ name: 'hero', parts: [{ type: 'head', tags: {} }] }] });
    tx.put('floors', {
      ...project.floor(0)!,
      layers: [createLayer('Paths'), createLayer('Trees', 'trees')],
    });
    for (const x of [6, 7, 8])
      for (const y of [1, 2, 3])
        tx.setCell(0, 'trees', x, y, tileCell(project.palette.intern(art[y === 1 ? 1 : 2].id)));
  });
  const dir = join(tempDir(), 'Garden');
  const files = Object.entries(COLORS).map(
    ([name, color]) => [`${name}.png`, encodePng(solidImage(16, 16, [...color, 255]))] as const,
  );
  await writeNewProject(dir, project, new Map(files));
  return dir;
}

test('the hero goes behind a sorted tree in every view, and layers group, tint and hide', async ({
  launch,
}) => {
  const dir = await garden();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const [map, game] = [new MapDriver(editor), new GamePage(page)];
  const expectShown = async (color: number[], inPainter: boolean, inGame: boolean) => {
    await expect.poll(async () => countColor(await map.artwork(), color) > 0).toBe(inPainter);
    await expect.poll(async () => countColor(await game.pixels(), color) > 0).toBe(inGame);
  };
  await expectShown(COLORS.head, true, true);
  await editor.button('Trees: under the actors').click();
  await page.getByRole('menuitemcheckbox', { name: 'Sorted with the actors' }).click();
  await expectShown(COLORS.head, false, false);
  await editor.save();
  const picture = join(tempDir(), 'floor.png');
  expect(cli('render', dir, '--floor', '0', '-o', picture).status).toBe(0);
  expect(countColor(PNG.sync.read(readFileSync(picture)), COLORS.head)).toBe(0);
  await game.hold('s', ({ y }) => y > 4.6);
  await expect.poll(async () => countColor(await game.pixels(), COLORS.head)).toBe(256);
  await editor.press('Escape');

  await editor.button('Hide Trees').click();
  await expectShown(COLORS.crown, false, true);
  await editor.button('Trees').dblclick();
  await page.getByLabel('While I edit').check();
  await page.getByLabel('Tint', { exact: true }).fill('#ff80ff');
  await editor.button('New…').click();
  await page.getByLabel('Group name').fill('Wood');
  await editor.press('Enter');
  await editor.button('Done').click();
  await expectShown([0, 100, 0], true, true);
  await editor.button('Trees').dblclick();
  await page.getByRole('checkbox', { name: 'In the game' }).uncheck();
  await editor.button('Done').click();
  await expectShown([0, 100, 0], true, false);

  await editor.button('Paths').dragTo(editor.button('Wood'), { targetPosition: { x: 30, y: 20 } });
  await expect(page.getByRole('list', { name: 'Wood' }).getByRole('listitem')).toHaveText([
    'Paths',
    'TreesHidden in the game',
  ]);
  await editor.button('Lock Wood').click();
  await editor.button('Wood').click();
  await expect(editor.button('Paths')).toBeHidden();
  await editor.save();
  expect((await loadProject(dir)).project.floor(0)!.layers).toMatchObject([
    {
      name: 'Trees',
      group: 'Wood',
      groupLocked: true,
      depth: 'sorted',
      visible: false,
      shown: true,
    },
    { name: 'Paths', group: 'Wood', groupLocked: true },
  ]);
});

test('a stair leaves no hole, even after reopening, and undo goes to its step', async ({
  launch,
}) => {
  const dir = await garden();
  let editor = await launch({ project: dir });
  await editor.press('t');
  await new MapDriver(editor).drag([3, 1], [5, 1]);
  await expect(editor.page.getByText('“Move stairs” also changed Floor 1.')).toBeVisible();
  await editor.save();
  await editor.quit();

  editor = await launch({ project: dir });
  const map = new MapDriver(editor);
  await editor.press('t');
  await map.drag([5, 1], [3, 1]);
  await editor.save();
  expect(rowsOf((await loadProject(dir)).project, 1, 11, 6)).toEqual(FLOORS[1]);

  await editor.press('b');
  await editor.press('2');
  await map.click([2, 3]);
  await editor.press('PageUp');
  await editor.page.mouse.wheel(3000, 0);
  await expect.poll(async () => (await map.camera()).left).toBeGreaterThan(20);
  await editor.button('Undo').hover();
  await expect(editor.page.getByRole('tooltip')).toContainText(/Undo Paint/);
  await editor.press('Mod+z');
  await map.expectFloor(0);
  await map.hover([2, 3]);
  await expect(editor.page.locator('.status-bar')).toContainText(/Undid “Paint.*” on Floor 0/);
});

test('a control that was used leaves the floor keys alone, unless it was reached by Tab', async ({
  launch,
}) => {
  const editor = await launch({ project: await garden() });
  const { page } = editor;
  const map = new MapDriver(editor);
  const slider = page.getByRole('slider', { name: 'Layer opacity' });
  for (const control of [
    slider,
    page.getByRole('tab', { name: 'Themes' }),
    editor.button('Lock Paths'),
  ]) {
    await control.click();
    await editor.press('PageUp');
    await map.expectFloor(1);
    await editor.press('PageDown');
    await map.expectFloor(0);
  }
  await expect(slider).toHaveValue('0.5');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Themes');

  await editor.press('s');
  await map.click([1, 4]);
  const color = page.getByRole('combobox', { name: /color/i });
  await color.focus();
  const chosen = await color.inputValue();
  await map.hover([4, 3]);
  await expect(map.surface).toBeFocused();
  await editor.press('ArrowUp');
  await expect(color).toHaveValue(chosen);
  await editor.press('PageDown');
  await map.expectFloor(-1);
  await editor.press('PageUp');

  await editor.button('Terrain').focus();
  await editor.press('Tab');
  await editor.press('PageUp');
  await expect(slider).toHaveValue('0.6');
  await map.expectFloor(0);
});
