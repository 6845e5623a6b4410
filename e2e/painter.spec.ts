import type { Project } from '@shared/document/project';
import { stairsOn } from '@shared/edit/stairs';
import { TERRAIN } from '@shared/world/floor';
import { gridBounds } from '@shared/world/chunk';
import { rowsOf } from '../testing/edits';
import { expect, newProject, pixelsOn, test } from './support/editor';
import { differs, MapDriver, saved } from './support/map';

function heroStarts({ entities }: Project) {
  return [...entities.values()].filter(({ kind }) => kind === 'hero_start');
}

function stairsOf(project: Project): string[] {
  const stairs = project.floors.flatMap(({ z }) => stairsOn(project, z));
  return stairs.map(({ x, y, z }) => `${x},${y},${z}`).sort();
}

test('the painting tools, with previews, Esc and one undo step a gesture', async ({ launch }) => {
  const dir = newProject();
  const editor = await launch({ project: dir });
  const map = new MapDriver(editor);
  const rows = async (): Promise<string[]> => rowsOf(await saved(editor, dir), 0, 16, 9);
  await map.show([0, 0], [16, 10]);
  const empty = await map.artwork();

  await editor.press('f');
  await map.click([3, 3]);
  await expect(map.hint).toContainText('no edge');

  await editor.press('m');
  await map.drag([0, 0], [4, 3]);
  await map.drag([10, 0], [15, 4]);
  await editor.press('c');
  await map.drag([3, 1], [11, 2]);
  await editor.press('2');
  await map.stroke([
    [0, 8],
    [6, 8],
    [6, 5],
  ]);
  await map.click([0, 5], { hold: 'Shift' });
  await editor.press('l');
  await map.drag([0, 5], [0, 8]);
  await map.click([1, 1], { button: 'right' });
  await editor.press('f');
  await map.click([3, 6]);
  await editor.press('o');
  await map.drag([9, 5], [13, 8]);
  await editor.press('e');
  await map.click([11, 6]);
  const painted = [
    '################',
    '#..............#',
    '#...#######....#',
    '#####     #....#',
    '          ######',
    '#######   ...   ',
    '#.....#  .. ..  ',
    '#.....#  .....  ',
    '#######   ...   ',
  ];
  expect(await rows()).toEqual(painted);

  await test.step('a shape shows over the artwork, and Esc drops it', async () => {
    const [artwork, screen] = [await map.artwork(), await pixelsOn(map.surface)];
    await editor.press('p');
    await map.hover([1, 1]);
    await editor.page.mouse.down();
    await map.hover([8, 7]);
    await expect(map.hint).toContainText('Esc cancels');
    expect(differs(await pixelsOn(map.surface), screen)).toBe(true);
    expect(differs(await map.artwork(), artwork)).toBe(false);
    await editor.press('Escape');
    await editor.page.mouse.up();

    await editor.press('b');
    await editor.page.mouse.down();
    await map.hover([8, 0]);
    expect(differs(await map.artwork(), artwork)).toBe(true);
    await editor.press('Escape');
    await editor.page.mouse.up();
    expect(differs(await map.artwork(), artwork)).toBe(false);
  });

  await test.step('nine gestures undo in nine steps', async () => {
    for (let step = 0; step < 8; step++) await editor.press('Mod+z');
    expect(differs(await map.artwork(), empty)).toBe(true);
    await editor.press('Mod+z');
    expect(differs(await map.artwork(), empty)).toBe(false);
    for (let step = 0; step < 9; step++) await editor.press('Mod+y');
  });

  await test.step('the keyboard alone paints', async () => {
    await map.hover([7, 4]);
    await editor.page.keyboard.down('Enter');
    await editor.press('ArrowRight');
    await editor.page.keyboard.up('Enter');
    expect(await rows()).toEqual(painted.with(4, '       .. ######'));
  });

  await test.step('bitmaps that were patched edit by edit equal fresh ones, at the same camera', async () => {
    await editor.press('PageUp');
    await map.click([2, 2]);
    await editor.save();
    const [camera, artwork] = [await map.camera(), await map.artwork()];
    await editor.quit();
    const reopened = new MapDriver(await launch({ project: dir, userData: editor.userData }));
    await expect.poll(() => reopened.camera()).toEqual(camera);
    expect(differs(await reopened.artwork(), artwork)).toBe(false);
  });
});

test('stairs and selections across floors', async ({ launch }) => {
  const dir = newProject();
  const editor = await launch({ project: dir });
  const map = new MapDriver(editor);
  await map.show([0, 0], [17, 11]);
  await editor.press('m');
  await map.drag([0, 0], [5, 4]);
  await editor.press('h');
  await map.click([1, 1]);
  await editor.press('t');
  await map.click([3, 2]);
  await editor.press('j');
  await map.expectFloor(1);
  await map.click([10, 2]);
  await editor.press('PageDown');
  await map.click([10, 2]);
  await expect(map.hint).toHaveText('The landing at 10, 2 on floor 1 holds another stair.');
  expect(stairsOf(await saved(editor, dir))).toEqual(['10,2,1', '10,2,2', '3,2,0', '3,2,1']);

  await test.step('a room moves with its stair, unless the landing is taken', async () => {
    await editor.press('w');
    await map.click([2, 2]);
    await map.drag([2, 2], [9, 2]);
    await expect(map.hint).toContainText('holds another stair');
    await map.drag([2, 2], [2, 8]);
    await editor.press('x');
    await editor.press('ArrowRight');
    const project = await saved(editor, dir);
    expect(rowsOf(project, 0, 7, 11).slice(5)).toEqual([
      '       ',
      ' ######',
      ' #....#',
      ' #.<..#',
      ' #....#',
      ' ######',
    ]);
    expect(stairsOf(project)).toEqual(['10,2,1', '10,2,2', '3,8,0', '3,8,1']);
    expect(heroStarts(project)).toMatchObject([{ x: 5.5, y: 7.5 }]);
  });

  await test.step('a copy goes on another floor, with a new partner and no second hero', async () => {
    await editor.press('Mod+c');
    await editor.press('PageDown');
    await editor.press('Mod+v');
    await editor.press('z');
    await map.click([13, 6]);
    const project = await saved(editor, dir);
    expect(gridBounds(project.grid(-1, TERRAIN))).toEqual({ x: 11, y: 3, width: 5, height: 6 });
    expect(stairsOf(project)).toEqual(expect.arrayContaining(['13,5,-1', '13,5,0']));
    expect(heroStarts(project)).toHaveLength(1);
  });

  await test.step('the selection becomes a stamp, and Delete and the eraser take both ends', async () => {
    await editor.press('Shift+s');
    await editor.page.getByRole('textbox', { name: 'Name', exact: true }).fill('Stairwell');
    await editor.press('Enter');
    await expect(map.hint).toContainText('“Stairwell”');
    await expect(editor.page.getByRole('dialog')).toBeHidden();
    await map.click([7, 6]);
    expect(stairsOf(await saved(editor, dir))).toEqual(expect.arrayContaining(['7,5,-1', '7,5,0']));
    await editor.press('Mod+a');
    await editor.press('Delete');
    await editor.press('PageUp');
    await editor.press('e');
    await map.click([3, 8]);
    const project = await saved(editor, dir);
    expect(stairsOf(project)).toEqual(['10,2,1', '10,2,2']);
    expect([...project.stamps.values()]).toMatchObject([
      { name: 'Stairwell', width: 5, height: 6 },
    ]);
  });

  await test.step('a cut room is pasted in place, and carried to another floor in a drag', async () => {
    await editor.press('r');
    await map.drag([1, 6], [6, 10]);
    await editor.press('Mod+x');
    await editor.press('PageDown');
    await editor.press('Mod+Shift+v');
    await map.hover([2, 8]);
    await editor.page.mouse.down();
    await map.hover([2, 7]);
    await editor.press('PageDown');
    await map.hover([1, 2]);
    await editor.page.mouse.up();
    const project = await saved(editor, dir);
    expect(gridBounds(project.grid(-2, TERRAIN))).toEqual({ x: 0, y: 0, width: 6, height: 5 });
    expect(heroStarts(project)).toMatchObject([{ x: 4.5, y: 1.5, z: -2 }]);
  });

  await test.step('a stair is dragged and removed with its partner', async () => {
    await editor.page.getByRole('button', { name: '1 Floor 1', exact: true }).click();
    await editor.press('t');
    await map.drag([10, 2], [11, 3]);
    expect(stairsOf(await saved(editor, dir))).toEqual(['11,3,1', '11,3,2']);
    await map.click([11, 3], { hold: 'ControlOrMeta' });
    expect(stairsOf(await saved(editor, dir))).toEqual([]);
  });

  await test.step('a saved stamp shows its own size, and a drag past the edge scrolls', async () => {
    await editor.press('b');
    await editor.page.getByRole('tab', { name: 'Stamps' }).click();
    await editor.button(/^Stairwell/).click();
    await expect(editor.page.getByRole('group', { name: 'Brush options' })).toContainText('5×6');
    await editor.press('r');
    const { x, y, width, left } = await map.camera();
    await map.hover([4, 4]);
    await editor.page.mouse.down();
    await editor.page.mouse.move(x + width + 40, y + 100);
    await expect.poll(async () => (await map.camera()).left).toBeGreaterThan(left + 3);
    await editor.page.mouse.up();
  });
});
