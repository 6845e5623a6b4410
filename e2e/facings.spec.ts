import { copyPixels, createImage, type Image } from '@shared/image/image';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { cliJson, tempDir } from '../testing/files';
import { asset, solidImage } from '../testing/world';
import { expect, newProject, test } from './support/editor';
import { GamePage } from './support/preview';
import { middleOf, pointAt, StudioPage } from './support/studio';
import { colorOf, enterStudio, projectWith, shows } from './support/studioProject';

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
  await expect(inspector.getByLabel('Facing in degrees')).toHaveCSS('width', '56px');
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
