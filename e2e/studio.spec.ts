import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { tempDir } from '../testing/files';
import { asset, solidImage } from '../testing/world';
import { countColor, expect, test } from './support/editor';
import { GamePage } from './support/preview';
import { middleOf } from './support/studio';
import { colorOf, enterStudio, projectWith, shows } from './support/studioProject';

test('templates tag walls, and the lab and the coverage explain the matcher', async ({
  launch,
}) => {
  const dir = await projectWith([
    ...Array.from({ length: 16 }, (_, index) => asset(`wall_${index}`, 'wall')),
    asset('brick', 'tile'),
    asset('idle_45', 'head', { facing: 45, state: 'idle' }),
    asset('twin_45', 'head', { facing: 45, state: 'idle' }),
    asset('walk_0', 'head', { facing: 0, state: 'walk' }),
  ]);
  const editor = await launch({ project: dir });
  const studio = await enterStudio(editor);
  const { page, bench } = studio;

  await test.step('tiles', async () => {
    await studio.showType('wall');
    await studio.showTab('Coverage');
    await expect(bench).toContainText('47 missing');
    await editor.press('Mod+a');
    await studio.showTab('Tiles');
    await expect(editor.button('47 tiles, Godot')).toBeDisabled();
    await editor.button('16 tiles, bits N E S W').click();
    // The room's top wall goes on to the east and the west: bits 2 and 8.
    await shows(new GamePage(page).canvas, colorOf(10));
    await studio.cell('wall_15').click();
    await editor.button('south open').click();
    await expect(editor.button('south-east open')).toHaveAttribute('aria-pressed', 'true');
    await studio.showTab('Coverage');
    await expect(editor.button('closed all round: missing')).toBeVisible();
    await editor.press('Mod+z');
    await expect(bench).toContainText('31 wrong in a corner, 16 drawn');
  });

  await test.step('a tile is dropped on the place that it suits', async () => {
    await studio.showType('tile');
    await studio.showTab('Tiles');
    const room = page.getByRole('img', { name: 'Test room' });
    // The middle of the room is a wall with walls to its east alone.
    await studio.drag(await middleOf(studio.cell('brick')), await middleOf(room));
    const { library } = await studio.saved(dir);
    expect(library.find('brick')?.type).toBe('tile');
    expect(library.find('brick_wall')).toMatchObject({
      type: 'wall',
      tags: { east: 'closed', west: 'open', north: 'open', south: 'open' },
    });
    await studio.showTab('Coverage');
  });

  await test.step('coverage of facings', async () => {
    await page
      .getByRole('group', { name: 'What to draw next' })
      .getByText('head', { exact: true })
      .click();
    await expect(bench.getByRole('img', { name: 'down: missing' })).toHaveCount(2);
    await bench.getByRole('region', { name: 'Can never win' }).getByText('twin_45').click();
    await expect(studio.inspector.getByLabel('Name')).toHaveValue('twin_45');
  });

  await test.step('match lab', async () => {
    await studio.showTab('Match lab');
    const ranking = page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');
    await page.getByRole('textbox', { name: 'Wanted facing' }).fill('45');
    await bench.getByRole('button', { name: 'walk', exact: true }).click();
    await expect(ranking).toHaveText([/walk_0.*wins.*facing 45/, /idle_45.*state 60/, /twin_45/]);
    await page.getByRole('slider', { name: 'Weight of state' }).press('Home');
    await expect(ranking).toHaveText([/idle_45.*wins/, /twin_45.*ties/, /walk_0/]);
    await page
      .getByRole('img', { name: 'Winners across facing' })
      .click({ position: { x: 3, y: 9 } });
    await expect(ranking.first()).toContainText('walk_0');
  });
});

test('names change with their uses, and a deletion lists them first', async ({ launch }) => {
  const dir = await projectWith([
    asset('rug', 'tile'),
    asset('lost', 'tile'),
    asset('cloak', 'cape', { color: 'red' }),
  ]);
  rmSync(join(dir, 'lost.png'));
  const editor = await launch({ project: dir });
  const studio = await enterStudio(editor);
  const { page, dialog, inspector, bench } = studio;
  const game = new GamePage(page);

  await test.step('a missing file is relinked', async () => {
    await studio.cell('lost').getByRole('img', { name: 'File missing' }).click();
    const found = join(tempDir(), 'found.png');
    writeFileSync(found, encodePng(solidImage(16, 16, colorOf(9))));
    await editor.willOpen(found);
    await inspector.getByRole('button', { name: 'Relink…' }).click();
    await shows(studio.cell('lost'), colorOf(9));
    await expect(page.getByRole('img', { name: 'File missing' })).toHaveCount(0);
  });

  await test.step('an asset is deleted, and comes back', async () => {
    await studio.cell('rug').click();
    await editor.press('Delete');
    await expect(dialog.getByRole('listitem')).toHaveText(['1 cell on Floor 0']);
    await editor.button('Delete').click();
    await expect.poll(async () => countColor(await game.pixels(), colorOf(0))).toBe(0);
    await editor.press('Mod+z');
    await shows(game.canvas, colorOf(0));
  });

  await test.step('types', async () => {
    await studio.showType('wall');
    await editor.button('Delete type…').click();
    await expect(dialog.getByRole('list', { name: 'Uses' })).toContainText(
      'The art of the terrain "wall"',
    );
    await editor.button('Cancel').click();
    await studio.showType('key');
    await editor.button('Delete type…').click();
    await expect(dialog.getByRole('alert')).toContainText('The game asks for "key" by name');
    await editor.button('Cancel').click();
    await studio.showType('cape');
    await editor.button('Rename type…').click();
    await studio.answer('Head');
    await expect(dialog).toContainText('"head" exists already');
    await studio.answer('mantle');
    await game.until(({ parts }) => parts.mantle === 'cloak');
  });

  await test.step('tags', async () => {
    await studio.showTab('Tags');
    await editor.button('Rename red…').click();
    await studio.answer('crimson');
    await editor.button('Delete the tag variant…').click();
    await editor.button('Delete').click();
    await bench.getByRole('button', { name: 'New tag…' }).click();
    await editor.button('Number').click();
    await dialog.getByLabel('Name').fill('wear');
    await dialog.getByLabel('Maximum').fill('10');
    await editor.press('Enter');
    await studio.cell('cloak').click();
    await inspector.getByRole('slider', { name: 'wear' }).press('End');
    await studio.showType('All assets');
    // What was typed stays with its asset when another is pressed.
    await inspector.getByLabel('Name').fill('worn cloak');
    await studio.cell('rug').click();
  });

  await test.step('the unused are found, and renamed from the context menu', async () => {
    await studio.cell('rug').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Duplicate Assets' }).click();
    await editor.press('Mod+d');
    await editor.button('Filter').click();
    await page.getByRole('menuitemcheckbox', { name: 'Unused only' }).click();
    await studio.cell('rug-2').click();
    await studio.cell('rug-2-2').click({ modifiers: ['ControlOrMeta'] });
    await studio.cell('rug-2').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Rename Assets…' }).click();
    await dialog.getByLabel('Name', { exact: true }).fill('spare');
    await expect(dialog.getByRole('listitem').last()).toContainText('spare_2');
    await editor.press('Enter');
    await expect(studio.cell('spare_1')).toBeVisible();
    await expect(studio.cell('rug')).toHaveCount(0);
  });

  const { library } = await studio.saved(dir);
  expect(library.find('worn cloak')).toMatchObject({
    type: 'mantle',
    tags: { color: 'crimson', wear: 10 },
  });
  expect(library.tag('variant')).toBeUndefined();
});
