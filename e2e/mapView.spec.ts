import { PNG } from 'pngjs';
import { sampleCopy } from '../testing/sample';
import { expect, newProject, test } from './support/editor';
import { differs, MapDriver } from './support/map';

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
