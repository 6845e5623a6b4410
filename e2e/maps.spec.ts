import { transact } from '@shared/document/transaction';
import { entitiesOf, terrainAt } from '@shared/world/source';
import { Terrain } from '@shared/world/terrain';
import { join } from 'node:path';
import { editProject } from '../electron/storage/edit';
import { loadProject } from '../electron/storage/load';
import { cliJson, tempDir } from '../testing/files';
import { plant } from '../testing/storage';
import { countColor, expect, newProject, pixelsOn, test, type Editor } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';

const VOID = [0x0d, 0x0c, 0x12];

function textMap(name: string, text: string): string {
  const folder = tempDir();
  plant(folder, name, text);
  return join(folder, name);
}

const onShow = (editor: Editor, name: string) =>
  expect(editor.button(`Map on show: ${name}`)).toBeVisible();

async function savedMaps(editor: Editor, dir: string) {
  await editor.save();
  const { project } = await loadProject(dir);
  return project.maps.map(({ id }) => project.inMap(id));
}

/** A town whose gate leads to the well, on floor 1 of a cave. */
async function townAndCave(): Promise<string> {
  const dir = newProject();
  cliJson('import', dir, textMap('town.txt', '......\n.@....\n......'), '--map', 'town');
  const cave = 'floor 0\n#######\n#...@.#\n#######\nfloor 1\n#######\n#.....#\n#######';
  cliJson('import', dir, textMap('cave.txt', cave), '--map', 'cave');
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      tx.updateSettings({
        kinds: [{ name: 'link', fields: [{ name: 'to', type: 'reference', default: null }] }],
      });
      const link = { kind: 'link', x: 5.5, y: 1.5, facing: 0 };
      tx.put('entities', { ...link, id: 'gate', z: 0, fields: { to: 'well' } });
      tx.inMap(project.maps[1].id).put('entities', {
        ...link,
        id: 'well',
        name: 'Old well',
        z: 1,
        fields: {},
      });
    }),
  );
  return dir;
}

test('the window follows a change of map, and each map keeps its view', async ({ launch }) => {
  const project = await townAndCave();
  const editor = await launch({ project });
  const [map, game, { page }] = [new MapDriver(editor), new GamePage(editor.page), editor];
  await game.until(({ x }) => x === 1.5);
  const town = await map.camera();

  await editor.press('Mod+p');
  await page.keyboard.type('old w');
  await editor.press('Enter');
  await onShow(editor, 'cave');
  await map.expectFloor(1);
  await game.until(({ x }) => x === 4.5);
  const cave = await map.camera();
  expect(cave.left + cave.width / cave.cellSize / 2).toBeCloseTo(5.5, 1);
  await map.click([5, 3]);

  // A stroke that is under way is taken back, and goes on in neither map.
  await map.hover([3, 4]);
  await page.mouse.down();
  await editor.press('Alt+PageUp');
  await onShow(editor, 'town');
  await map.hover([3, 4]);
  await page.mouse.up();
  expect(await map.camera()).toEqual(town);
  const [first, second] = await savedMaps(editor, project);
  expect([
    terrainAt(second, 5, 3, 1),
    terrainAt(second, 3, 4, 1),
    terrainAt(first, 3, 4, 0),
  ]).toEqual([Terrain.Floor, Terrain.Void, Terrain.Void]);

  await editor.button('Map on show: town').click();
  await page.getByRole('menuitem', { name: 'cave' }).click();
  await map.expectFloor(1);
  await editor.quit();
  const again = await launch({ project, userData: editor.userData });
  await onShow(again, 'cave');
  await expect.poll(() => new MapDriver(again).camera()).toEqual(cave);
});

test('maps are added, generated, imported, reordered and deleted', async ({ launch }) => {
  const project = await townAndCave();
  const editor = await launch({ project });
  const { page } = editor;
  const names = async () => (await savedMaps(editor, project)).map(({ map }) => map.name);

  await editor.menu('maps.add');
  await page.getByRole('textbox', { name: 'Name' }).fill('Cave');
  await editor.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('the map "cave" exists already');
  await page.getByRole('textbox', { name: 'Name' }).fill('tower');
  await editor.press('Enter');
  await onShow(editor, 'tower');
  await new MapDriver(editor).drag([2, 2], [6, 2]);

  await editor.menu('generator.open');
  await expect(page.getByText('Nothing is replaced.')).toBeVisible();
  await editor.button('Generate').click();
  await onShow(editor, 'dungeon');

  await editor.drop(textMap('cellar.txt', '###\n#@#\n###'));
  await expect(editor.button('Replace floor')).toBeVisible();
  await page.getByLabel('Into').selectOption('A new map');
  await editor.button('Import').click();
  await onShow(editor, 'cellar');
  expect((await savedMaps(editor, project)).map(({ floors }) => floors.length > 0)).toEqual(
    Array(5).fill(true),
  );

  await editor.press('Mod+4');
  const view = page.getByRole('region', { name: 'World view' });
  await expect(view.locator('.world-links > path')).toHaveCount(1);
  const picture = editor.button('Go to cave').locator('canvas');
  await expect
    .poll(async () => {
      const image = await pixelsOn(picture);
      return countColor(image, VOID, 4) / (image.width * image.height);
    })
    .toBeLessThan(0.9);
  await editor.button('Go to cave').dragTo(editor.button('Go to town'));
  await expect(page.getByText('The game now starts in “cave”.')).toBeVisible();
  expect(await names()).toEqual(['cave', 'town', 'tower', 'dungeon', 'cellar']);

  await editor.button('Actions for cave').click();
  await page.getByRole('menuitem', { name: 'Delete Map…' }).click();
  await expect(page.getByRole('dialog')).toContainText('2 floors and 2 entities');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(
    /1 entity in the map .town./,
  );
  await editor.button('Delete').click();
  await onShow(editor, 'town');
  const [town] = await savedMaps(editor, project);
  expect(entitiesOf(town).find(({ id }) => id === 'gate')!.fields.to).toBeNull();

  await editor.press('Mod+z');
  expect(await names()).toEqual(['cave', 'town', 'tower', 'dungeon', 'cellar']);
  await editor.press('Mod+p');
  await page.keyboard.type('tower');
  await editor.press('Enter');
  await expect(view).toBeHidden();
  await editor.menu('maps.duplicate');
  await onShow(editor, 'tower copy');
});
