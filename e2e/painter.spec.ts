import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import type { Image } from '@shared/image/image';
import { stairsOn } from '@shared/edit/stairs';
import { TERRAIN } from '@shared/world/floor';
import { gridBounds } from '@shared/world/chunk';
import { PNG } from 'pngjs';
import { editProject } from '../electron/storage/edit';
import { loadProject } from '../electron/storage/load';
import { rowsOf } from '../testing/edits';
import { sampleCopy } from '../testing/sample';
import { entity } from '../testing/world';
import { expect, newProject, pixelsOn, test, type Editor } from './support/editor';
import { MapDriver } from './support/map';

function heroStarts({ entities }: Project) {
  return [...entities.values()].filter(({ kind }) => kind === 'hero_start');
}

async function saved(editor: Editor, dir: string): Promise<Project> {
  await editor.save();
  return (await loadProject(dir)).project;
}

function differs(a: Image, b: Image): boolean {
  return Buffer.compare(a.data, b.data) !== 0;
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

test('a drag keeps its cursor and the grid, and the click that closes a menu paints nothing', async ({
  launch,
}) => {
  const editor = await launch({ project: newProject() });
  const { page } = editor;
  const map = new MapDriver(editor);
  const view = map.surface.locator('canvas').last();
  await map.show([0, 0], [16, 10]);
  await editor.press('m');
  await map.drag([0, 0], [6, 6]);
  await editor.press('b');
  const room = await map.artwork();

  await page.getByRole('button', { name: 'More ways to play' }).click();
  await expect(page.getByRole('menu')).toBeVisible();
  await map.click([10, 3]);
  await expect(page.getByRole('menu')).toBeHidden();
  expect(differs(await map.artwork(), room)).toBe(false);

  // A pan out and back shows the same picture, though all of it is then on one canvas.
  const [x, y] = await map.pointOf([10, 3]);
  const box = (await view.boundingBox())!;
  const clip = { x: box.x + 20, y: y + 40, width: box.width - 40, height: 60 };
  const colors = async () => PNG.sync.read(await page.screenshot({ clip })).data;
  const still = await colors();
  await page.mouse.down({ button: 'middle' });
  await expect(view).toHaveCSS('cursor', 'grabbing');
  expect(await view.evaluate((canvas) => canvas.hasPointerCapture(1))).toBe(true);
  await expect(async () => {
    await page.mouse.move(x + 50, y, { steps: 5 });
    await page.mouse.move(x, y, { steps: 5 });
    expect((await colors()).every((value, i) => Math.abs(value - still[i]) <= 2)).toBe(true);
  }).toPass();
  // A screenshot can bring on a move to where the display's own pointer is.
  await page.mouse.move(x, y, { steps: 5 });
  await page.mouse.up({ button: 'middle' });
  await expect(view).toHaveCSS('cursor', 'crosshair');
  expect(differs(await map.artwork(), room)).toBe(false);
  await expect.poll(async () => (await colors()).equals(still)).toBe(true);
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

test('entities are placed, turned, moved and linked on the map', async ({ launch }) => {
  const dir = newProject();
  await editProject(dir, (project) =>
    transact(project, (tx) => {
      const fields = [
        { name: 'opens', type: 'reference', default: null },
        { name: 'aim', type: 'point', default: { x: 0, y: 0 } },
      ] as const;
      tx.updateSettings({ kinds: [{ name: 'lever', fields }] });
      for (const z of [0, 1]) tx.ensureFloor(z);
      for (const placed of [
        entity('patroller', 2, 6),
        entity('lever', 8, 6),
        entity('door', 4, 4, 1),
      ])
        tx.put('entities', placed);
    }),
  );
  const editor = await launch({ project: dir });
  const map = new MapDriver(editor);
  await map.show([0, 0], [12, 9]);

  await editor.press('h');
  await map.click([0, 0]);
  await map.click([1, 1]);
  const facingDown = await map.artwork();
  await map.drag([1, 1], [4, 1]);
  expect(differs(await map.artwork(), facingDown)).toBe(true);
  await editor.press('n');
  await map.click([3, 3]);
  await map.click([5, 3]);
  await editor.press('s');
  await map.drag([2, 2], [6, 4]);
  await map.drag([3, 3], [4, 2]);

  await map.click([2, 6]);
  await editor.button('Draw path').click();
  for (const cell of [
    [5, 6],
    [5, 8],
    [5, 8],
  ] as const)
    await map.click(cell);
  await map.drag([5, 8], [6, 9]);
  await map.drag([2, 6.85], [2, 4]);

  await map.click([8, 6]);
  await editor.button('Link opens').click();
  await editor.press('PageUp');
  await map.click([4, 4]);
  await map.expectFloor(0);
  await editor.button('Place aim').click();
  await map.click([10, 5]);

  await editor.press('2');
  await map.click([11, 1]);
  await map.click([11, 3]);
  await editor.button('Door').click();
  await map.click([11, 2]);

  const entities = [...(await saved(editor, dir)).entities.values()].sort((a, b) => a.x - b.x);
  const ofKind = (kind: string) => entities.filter((each) => each.kind === kind);
  expect(ofKind('hero_start')).toMatchObject([{ x: 1.5, y: 1.5, facing: 0 }]);
  expect(ofKind('prop')).toMatchObject([
    { x: 4.5, y: 2.5 },
    { x: 6.5, y: 2.5 },
  ]);
  expect(ofKind('patroller')).toMatchObject([
    {
      facing: 90,
      fields: {
        path: [
          { x: 3, y: 0 },
          { x: 4, y: 3 },
        ],
      },
    },
  ]);
  expect(ofKind('lever')[0].fields).toEqual({ opens: ofKind('door')[0].id, aim: { x: 2, y: -1 } });
  expect(ofKind('door')[1]).toMatchObject({ x: 11.5, y: 2.5, facing: 0 });
});

test('tiles, zoom and animation on the sample, at a fractional display scale', async ({
  launch,
}) => {
  const dir = sampleCopy();
  const editor = await launch({
    project: dir,
    size: [1040, 640],
    flags: ['--force-device-scale-factor=1.5'],
  });
  const map = new MapDriver(editor);
  const first = await map.artwork();
  const hasMoved = async (): Promise<boolean> => {
    await editor.press('Shift'); // Tiles rest while nobody is there.
    return differs(await map.artwork(), first);
  };
  await expect.poll(hasMoved).toBe(true);
  await editor.menu('view.animation');

  await test.step('the zoom keeps the cell under the pointer, and pixels whole', async () => {
    const before = await map.pointOf([8, 6]);
    const { cellSize } = await map.camera();
    await map.hover([8, 6]);
    await editor.page.keyboard.down('ControlOrMeta');
    await editor.page.mouse.wheel(0, -120);
    await editor.page.keyboard.up('ControlOrMeta');
    await expect.poll(async () => (await map.camera()).cellSize).toBeGreaterThan(cellSize);
    const after = await map.pointOf([8, 6]);
    expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(2);
    expect(Number.isInteger(Math.log2((await map.camera()).cellSize * 1.5))).toBe(true);
  });

  await test.step('a picked tile paints on its layer, unless that is locked', async () => {
    await map.show([4, 2], [12, 12]);
    await map.click([8, 7], { button: 'right' });
    await expect(map.hint).toContainText('tiles on “Ground”');
    const before = await map.artwork();
    await map.click([10, 6]);
    const painted = await map.artwork();
    expect(differs(painted, before)).toBe(true);
    await editor.button('Lock Ground').click();
    await map.click([6, 6]);
    await expect(map.hint).toHaveText('The layer “Ground” is locked.');
    expect(differs(await map.artwork(), painted)).toBe(false);
  });

  await test.step('a theme fills a room, and Space pans without painting', async () => {
    const crypt = await map.artwork();
    await editor.page.getByRole('tab', { name: 'Themes' }).click();
    await editor.page.getByRole('tabpanel').getByRole('button', { name: /cave/i }).first().click();
    await editor.press('f');
    await map.click([6, 6]);
    expect(differs(await map.artwork(), crypt)).toBe(true);
    await editor.press('Mod+z');
    const { left } = await map.camera();
    await map.drag([6, 6], [9, 6], { hold: 'Space' });
    expect((await map.camera()).left).toBeCloseTo(left - 3, 0);
    await expect(editor.button('Redo')).toBeEnabled();
  });

  await editor.willAnswer("Don't Save");
  await editor.press('Mod+w');
  await expect(map.surface).toBeHidden();
});
