import type { ProjectAsset } from '@shared/assets/asset';
import { transact } from '@shared/document/transaction';
import { copyPixels, createImage, type Image } from '@shared/image/image';
import { openPack } from '@shared/runtime';
import { createLayer } from '@shared/world/floor';
import { tileCell } from '@shared/world/tiles';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { writeNewProject } from '../electron/storage/edit';
import { cliJson, tempDir } from '../testing/files';
import { asset, projectOf, solidImage } from '../testing/world';
import { countColor, expect, newProject, pixelsOn, test, type Editor } from './support/editor';
import { GamePage } from './support/preview';
import { middleOf, pointAt, StudioPage } from './support/studio';

const ROOM = ['#######', '#.....#', '#..@..#', '#.....#', '#######'];

/** A colour for each number that no part of the editor has. */
function colorOf(index: number, blue = 201): number[] {
  return [7 + (index % 8) * 32, 250 - (index >> 3) * 24, blue, 255];
}

/** A sheet whose 16-pixel cells each hold a block of one colour. */
function sheetOf(columns: number, rows: number, color: (x: number, y: number) => number[]): Image {
  const sheet = createImage(columns * 16, rows * 16);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const block = solidImage(12, 14, color(x, y));
      copyPixels(block, { x: 0, y: 0, width: 12, height: 14 }, sheet, x * 16 + 2, y * 16 + 1);
    }
  }
  return sheet;
}

/** A room with a rug, in which the hero is a cape and a head. Asset `i` is all `colorOf(i)`. */
async function projectWith(assets: ProjectAsset[]): Promise<string> {
  const project = projectOf([ROOM], assets);
  transact(project, (tx) => {
    const parts = ['cape', 'head'].map((type) => ({ type, tags: {} }));
    tx.updateSettings({ characters: [{ name: 'hero', parts }] });
    const rug = project.library.find('rug');
    if (!rug) return;
    tx.put('floors', { ...project.floor(0)!, layers: [createLayer('Rugs', 'rugs')] });
    tx.setCell(0, 'rugs', 1, 1, tileCell(project.palette.intern(rug.id)));
  });
  const files = assets.map(
    ({ frames }, index) => [frames[0].file, encodePng(solidImage(16, 16, colorOf(index)))] as const,
  );
  const dir = join(tempDir(), 'Dungeon');
  await writeNewProject(dir, project, new Map(files));
  return dir;
}

async function enterStudio(editor: Editor): Promise<StudioPage> {
  await editor.button('Assets').click();
  return new StudioPage(editor);
}

const shows = (target: Parameters<typeof pixelsOn>[0], color: number[]) =>
  expect.poll(async () => countColor(await pixelsOn(target), color)).toBeGreaterThan(20);

test('a sheet is sliced, spread on the wheel, walked, and follows its file', async ({ launch }) => {
  const dir = newProject();
  const [map, sheet] = [join(tempDir(), 'room.txt'), join(tempDir(), 'knight.png')];
  // No wall is near enough to turn him, however long a busy machine holds the keys.
  const row = '.'.repeat(200);
  const half = Array<string>(200).fill(`${row}.${row}`);
  writeFileSync(map, [...half, `${row}@${row}`, ...half].join('\n'));
  cliJson('import', dir, map);
  writeFileSync(sheet, encodePng(sheetOf(8, 3, (column) => colorOf(column))));
  const editor = await launch({ project: dir });
  const studio = new StudioPage(editor);
  const game = new GamePage(editor.page);

  await editor.drop(sheet);
  await editor.button('Import 24 assets').click();
  await expect(editor.page.getByText('This 8×3 block is…')).toBeVisible();
  // A wrong order is replaced by the next, not built upon.
  await editor.button('Clockwise from up').click();
  await editor.button('Anticlockwise from down').click();
  await editor.button('Use as hero').click();
  await expect(studio.wheel.getByRole('slider')).toHaveCount(8);

  const walks = [
    ['d', 0, 2],
    ['w+a', 135, 5],
    ['s', 270, 0],
  ] as const;
  for (const [keys, facing, column] of walks) {
    await game.focus();
    for (const key of keys.split('+')) await editor.page.keyboard.down(key);
    await game.until((hero) => Math.abs(hero.facing - facing) < 22 && hero.state === 'walk');
    await shows(game.canvas, colorOf(column));
    for (const key of keys.split('+')) await editor.page.keyboard.up(key);
  }
  await editor.press('Escape');

  const { library } = await studio.saved(dir);
  const walk = library.match({ type: 'hero', tags: { facing: 45, state: 'walk' } })!;
  expect(walk.frames.map(({ rect }) => [rect?.x, rect?.y])).toEqual([
    [48, 0],
    [48, 16],
    [48, 32],
  ]);
  writeFileSync(join(dir, walk.frames[0].file), encodePng(sheetOf(8, 3, () => colorOf(0, 33))));
  await shows(game.canvas, colorOf(0, 33));
  await shows(studio.wheel, colorOf(0, 33));
});

test('facings are set on the wheel and the dial, and each drag undoes', async ({ launch }) => {
  const dir = await projectWith(['a', 'b', 'c'].map((name) => asset(name, 'head')));
  const editor = await launch({ project: dir });
  const studio = await enterStudio(editor);
  const { wheel, dial, inspector } = studio;
  const game = new GamePage(editor.page);
  const faces = (name: string, facing: number) =>
    expect(studio.ringSprite(name)).toHaveAttribute('aria-valuenow', String(facing));

  await studio.drag(await middleOf(studio.cell('a')), await pointAt(wheel, 8));
  await faces('a', 0);
  await expect(inspector.locator('.narrow-field').first()).toHaveCSS('width', '60px');
  await studio.drag(await middleOf(studio.cell('b')), await pointAt(wheel, 100));
  await studio.cell('c').click();
  const down = await pointAt(dial, 262);
  await editor.page.mouse.click(down.x, down.y);
  await expect(studio.ringSprite('a')).toHaveAttribute('aria-valuetext', 'right, wins 315° to 45°');
  await game.until(({ parts }) => parts.head === 'c');
  await shows(game.canvas, colorOf(2));

  await test.step('round the ring', async () => {
    await studio.drag(await middleOf(studio.ringSprite('b')), await pointAt(wheel, 200));
    await faces('b', 180);
    await editor.press('Mod+z');
    await faces('b', 90);
    await studio.drag(await middleOf(studio.ringSprite('b')), await pointAt(wheel, 140), {
      hold: true,
    });
    await faces('b', 135);
    await editor.press('Escape');
    await editor.page.mouse.up();
    await faces('b', 90);
    await editor.page.keyboard.down('Shift');
    await studio.drag(await middleOf(studio.ringSprite('b')), await pointAt(wheel, 70));
    await editor.page.keyboard.up('Shift');
    await faces('b', 70);
    await editor.press('ArrowLeft');
    await faces('b', 45);
  });

  await test.step('mirror, and tag many at once by keyboard', async () => {
    await studio.cell('a').click();
    await editor.press('Shift+ArrowRight');
    await editor.press('x');
    await faces('a_mirrored', 180);
    await faces('b_mirrored', 135);
    await inspector.getByRole('button', { name: 'walk' }).click();
    await editor.press('Mod+f');
    await editor.page.keyboard.type('head -state=walk');
    await expect(studio.grid.getByRole('option')).toHaveText(['c']);
  });

  await editor.save();
  const { matches } = cliJson('match', dir, 'head', 'facing=170', 'state=walk:60');
  expect(matches[0]).toMatchObject({ name: 'a_mirrored', score: 10 });
});

test('pivots, parts and frames are lined up by hand', async ({ launch }) => {
  const dir = await projectWith([
    ...[1, 2, 10].map((number) => asset(`step_${number}`, 'head', { facing: 270 })),
    ...['blue', 'red'].map((color) => asset(color, 'cape', { color })),
  ]);
  const editor = await launch({ project: dir });
  const studio = await enterStudio(editor);
  const { page, bench } = studio;
  const game = new GamePage(page);
  const frames = page.getByRole('listbox', { name: 'Frames' }).getByRole('option');

  await test.step('animation', async () => {
    await studio.showType('head');
    await editor.press('Mod+a');
    await editor.press('j');
    await expect(frames).toHaveCount(3);
    const stage = page.getByRole('img', { name: 'Animation stage' });
    await shows(stage, colorOf(1));
    await shows(stage, colorOf(2));
    await studio.drag(await middleOf(frames.nth(2)), await middleOf(frames.nth(0)));
    await page.getByLabel('Duration in milliseconds').fill('250');
    await editor.press('Enter');
    await editor.button('Duplicate frame').click();
    await frames.nth(2).click();
    await editor.press('Delete');
    await expect(frames).toHaveText(['250 ms', '250 ms', '100 ms']);
  });

  await test.step('pivot', async () => {
    await studio.showTab('Pivot');
    const box = (await bench.locator('.stage-outline').boundingBox())!;
    const at = (x: number, y: number) => ({
      x: box.x + (box.width * x) / 16,
      y: box.y + (box.height * y) / 16,
    });
    await studio.drag(at(8, 16), at(2, 3));
    await editor.press('Mod+z');
    await expect(page.getByLabel('Pivot x')).toHaveValue('8');
    await studio.drag(at(8, 16), at(5.2, 11.9));
    await editor.button('This frame').click();
    await page.getByRole('application', { name: 'Pivot stage' }).press('ArrowUp');
    await expect(page.getByLabel('Pivot y')).toHaveValue('11');
  });

  await test.step('hitbox and attach point', async () => {
    await studio.showTab('Hitboxes');
    const at = async (x: number, y: number) => {
      const box = (await bench.locator('.stage-outline').boundingBox())!;
      return { x: box.x + (box.width * x) / 16, y: box.y + (box.height * y) / 16 };
    };
    await studio.drag(await at(2, 4), await at(10, 12));
    await studio.drag(await at(10, 12), await at(13, 14));
    await studio.drag(await at(6, 8), await at(1, 1));
    await editor.press('Mod+z');
    await editor.button('Attach point').click();
    await bench.getByRole('option', { name: 'Frame 2' }).click();
    await studio.drag(await at(14, 1), await at(15, 2));
    await editor.press('ArrowDown');
  });

  await test.step('character', async () => {
    await studio.showTab('Character');
    const stage = page.getByRole('application', { name: 'Character stage' });
    const parts = page.getByRole('group', { name: 'Parts', exact: true }).getByRole('button');
    await expect(editor.button('Face up')).toHaveAttribute('aria-pressed', 'true');
    await editor.button('Face down').click();
    await parts.first().click();
    await bench.getByRole('button', { name: 'red', exact: true }).click();
    await game.until((hero) => hero.parts.cape === 'red');
    const pixel = (await bench.locator('.stage-outline').boundingBox())!.width / 16;
    const from = await middleOf(stage);
    await studio.drag(from, { x: from.x - 3 * pixel, y: from.y + pixel });
    await editor.button('Draw part later').click();
    await shows(stage, colorOf(4));
  });

  const { library, settings } = await studio.saved(dir);
  expect(library.find('step_1')?.frames).toMatchObject([
    { file: 'step_10.png', duration: 250, pivot: { x: 5, y: 11 } },
    { file: 'step_10.png', duration: 250, pivot: { x: 5, y: 12 } },
    { file: 'step_2.png', duration: 100, pivot: { x: 5, y: 12 } },
  ]);
  cliJson('export', dir, '-o', `${dir}.pack`);
  const pack = await openPack(readFileSync(`${dir}.pack`));
  const body = { x: 2, y: 4, width: 11, height: 10 };
  expect(pack.world.library.find('step_1')?.frames).toMatchObject([
    { hitboxes: { body } },
    { hitboxes: { body: { ...body, y: 5 } }, points: { hand: { x: 15, y: 3 } } },
    { points: { hand: { x: 8, y: 9 } } },
  ]);
  expect(library.find('blue')?.frames[0].pivot).toEqual({ x: 11, y: 15 });
  expect(settings.characters[0].parts).toEqual([
    { type: 'head', tags: {} },
    { type: 'cape', tags: { color: 'red' } },
  ]);
});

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
