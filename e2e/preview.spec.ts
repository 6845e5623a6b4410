import { transact } from '@shared/document/transaction';
import type { Entity } from '@shared/world/entity';
import { join } from 'node:path';
import { encodePng } from '../electron/images/png';
import { writeNewProject } from '../electron/storage/edit';
import { cliJson, tempDir } from '../testing/files';
import { room } from '../testing/game';
import { asset, entity, projectOf, solidImage } from '../testing/world';
import { countColor, expect, pixelsOn, test } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';

const HEADS = { 0: [255, 0, 0], 90: [0, 255, 0], 180: [0, 0, 255], 270: [255, 255, 0] };
const GROUND = { floor: [40, 60, 60], wall: [120, 120, 140] };
const COLLIDER = [0x6e, 0xe7, 0xff];

const TOWER = [
  ['#########', '#.......#', '#.@.....#', '#.......#', '#......<#', '#########'],
  ['#########', '#########', '#########', '#########', '####...>#', '#########'],
];

/** A project with flat colours for art: one for each way that the hero's head faces. */
async function projectWith(floors: string[][], entities: Entity[] = []): Promise<string> {
  const art = [
    ...Object.entries(HEADS).map(([facing, color]) => ({
      record: asset(`head_${facing}`, 'head', { facing: Number(facing) }),
      color,
    })),
    ...Object.entries(GROUND).map(([type, color]) => ({ record: asset(type, type), color })),
  ];
  const project = projectOf(floors, [...art.map(({ record }) => record), ...entities]);
  const characters = [{ name: 'hero', parts: [{ type: 'head', tags: {} }] }];
  transact(project, (tx) => tx.updateSettings({ characters }));
  const png = (color: number[]) => encodePng(solidImage(16, 16, [...color, 255]));
  const dir = join(tempDir(), 'Tower');
  await writeNewProject(
    dir,
    project,
    new Map(art.map((a) => [a.record.frames[0].file, png(a.color)])),
  );
  return dir;
}

test('the hero walks by keys, clicks and gamepad, wears the right art and takes the stairs', async ({
  launch,
}) => {
  const editor = await launch({ project: await projectWith(TOWER) });
  const { page } = editor;
  const game = new GamePage(page);
  const parts = page.getByLabel('Parts drawn');

  for (const [key, facing, arrived] of [
    ['w', 90, ({ y }) => y < 1.4],
    ['ArrowRight', 0, ({ x }) => x > 7.6],
    ['a', 180, ({ x }) => x < 1.4],
    ['ArrowDown', 270, ({ y }) => y > 4.6],
  ] as [string, keyof typeof HEADS, Parameters<GamePage['until']>[0]][]) {
    expect(await game.hold(key, arrived)).toMatchObject({
      facing,
      parts: { head: `head_${facing}` },
    });
    await expect.poll(async () => countColor(await game.pixels(), HEADS[facing])).toBe(256);
    await expect(page.getByRole('img', { name: `Facing ${facing}°` })).toBeVisible();
  }
  await expect(parts).toBeHidden();
  await editor.menu('game.overlay.parts');
  await expect(parts).toContainText('head_270');
  await editor.menu('game.overlay.parts');

  await editor.menu('game.follow');
  await game.hold('d', ({ floor }) => floor === 1);
  await new MapDriver(editor).expectFloor(1);
  await game.hold('a', ({ x }) => x < 4.4);
  await game.hold('d', ({ floor }) => floor === 0);

  // A key that is down when the game loses the keyboard is let go.
  await page.keyboard.down('a');
  await game.until(({ x }) => x < 1.4);
  await editor.press('Escape');
  await expect(game.element).not.toBeFocused();
  await page.keyboard.up('a');
  await game.clickAt(3, -2);
  const clicked = await game.until(({ x, speed }) => x > 2 && speed === 0);
  expect(Math.hypot(clicked.x - 4.3, clicked.y - 2.6)).toBeLessThan(0.6);

  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [0, -1], buttons: [] } as unknown as Gamepad];
    window.dispatchEvent(new Event('gamepadconnected'));
  });
  await game.until(({ y, facing }) => y < 1.4 && facing === 90);
  await expect(page.locator('.status-bar').getByText('Saved', { exact: true })).toBeVisible();
});

test('the game pauses, steps, is tuned live, shows overlays and fills the window', async ({
  launch,
}) => {
  const project = await projectWith([room(12, 3, 1, 2)], [entity('exit', 12, 2)]);
  const editor = await launch({ project });
  const { page } = editor;
  const game = new GamePage(page);
  const step = async () => {
    const { tick } = await game.hero();
    await game.focus();
    await page.keyboard.down('d');
    await editor.press('F8');
    const after = await game.until((hero) => hero.tick > tick);
    await page.keyboard.up('d');
    expect(after.tick).toBe(tick + 1);
    return after;
  };

  await editor.button('Pause').click();
  await editor.button('Restart').click();
  await game.until(({ tick }) => tick === 0);
  await editor.button('Tune the Game').click();
  await page.getByRole('textbox', { name: 'Force' }).fill('140');
  await editor.press('Enter');
  await expect(page.getByText('Top speed: 14.0 tiles/s')).toBeVisible();
  expect((await step()).speed).toBeCloseTo(2);
  await editor.press('Mod+z');
  await expect(page.getByRole('textbox', { name: 'Force' })).toHaveValue('60');
  expect((await step()).speed).toBeCloseTo(3 / (1 + 10 / 60));
  await editor.button('Close tuning').click();

  const colliderPixels = async () => countColor(await pixelsOn(game.element), COLLIDER);
  expect(await colliderPixels()).toBe(0);
  await editor.button('Overlays').click();
  await page.getByRole('menuitemcheckbox', { name: 'Show Colliders' }).click();
  await expect.poll(colliderPixels).toBeGreaterThan(200);

  await editor.button('Maximise the Preview').click();
  await expect.poll(async () => (await game.canvas.boundingBox())?.width).toBe(960);
  await editor.button('Play').click();
  await game.hold('d', ({ status }) => status === 'won');
  await expect(page.getByText('You won! You reached the end of')).toBeVisible();
  await editor.press('Escape');
  await expect.poll(async () => (await game.canvas.boundingBox())?.width).toBe(320);
});

test('a recorded run scrubs, replays, and ends the same in simulate', async ({ launch }) => {
  const project = await projectWith(TOWER, [entity('crate', 4, 2)]);
  const editor = await launch({ project });
  const game = new GamePage(editor.page);
  await game.hero();
  await editor.button('Record a Run').click();
  await game.hold('s+d+Space', ({ floor }) => floor === 1);
  await editor.button('Stop').click();
  const scrubber = editor.page.getByRole('slider', { name: 'Tick of the run' });
  await editor.button('Copy the Run').click();
  await expect(editor.page.getByText('Copied the run')).toBeVisible();
  const moves = await editor.inMain(({ clipboard }) => clipboard.readText());
  const { map, ...end } = cliJson('simulate', project, '--moves', moves);
  expect([map, end.floor]).toEqual(['main', 1]);
  expect(await game.hero()).toEqual(end);

  await scrubber.press('Home');
  expect(await game.until(({ tick }) => tick === 0)).toMatchObject({ x: 2.5, y: 2.5, floor: 0 });
  await scrubber.press('End');
  expect(await game.until(({ tick }) => tick === end.tick)).toEqual(end);
  await editor.button('Replay the Run').click();
  await expect(editor.page.getByText('Replay', { exact: true })).toBeVisible();
  await expect(editor.page.getByText('Paused', { exact: true })).toBeVisible();
  expect(await game.until(({ tick }) => tick === end.tick)).toEqual(end);
});

test('the game starts with the hero start, takes edits as it runs, and plays a pack', async ({
  launch,
}) => {
  const pack = join(tempDir(), 'tower.pack');
  cliJson('export', await projectWith(TOWER), '-o', pack, '--force');
  const editor = await launch({ project: await projectWith([room(9, 1)]) });
  const [game, map] = [new GamePage(editor.page), new MapDriver(editor)];
  await expect(editor.page.getByText('No hero start yet')).toBeVisible();
  await expect(editor.button('Play')).toBeDisabled();

  await map.show([0, 0], [10, 2]);
  await editor.press('h');
  await map.click([2, 1]);
  await game.until(({ x }) => x === 2.5);
  await map.click([3, 1]);
  await game.until(({ x }) => x === 3.5);
  await editor.press('b');
  await editor.press('2');

  // A and S would choose other tools, and the click below would then paint no wall.
  const before = await game.hold('a+s', ({ x }) => x < 1.4);
  await editor.press('Escape');
  await editor.button('Pause').click();
  const walls = async () => countColor(await game.pixels(), GROUND.wall);
  const wallsBefore = await walls();
  await map.click([6, 1]);
  await expect.poll(walls).toBe(wallsBefore + 256);
  await editor.press('F6');
  const after = await game.hold('d', ({ x, speed }) => x > 5 && speed === 0);
  expect(after.x).toBeCloseTo(5.7, 1);
  expect(after.tick).toBeGreaterThan(before.tick);

  await map.hover([8, 1]);
  await editor.press('F9');
  await game.until(({ x }) => x === 8.5);
  await expect(game.element).toBeFocused();

  await editor.button('More ways to play').click();
  await editor.page.getByRole('menuitem', { name: 'Play from' }).click();
  await game.until(({ x }) => x < 8);
  await expect(editor.page.getByRole('menu')).toBeHidden();
  await expect(game.element).toBeFocused();

  await editor.willOpen(pack);
  await editor.menu('game.playPack');
  await game.until(({ y }) => y === 2.5);
  await game.hold('s+d', ({ floor }) => floor === 1);
  await editor.menu('game.playProject');
  await game.until(({ x, floor }) => x === 3.5 && floor === 0);
});

test('a blade hurts, unless hazards are off', async ({ launch }) => {
  const project = await projectWith([room(9, 1, 1, 1)], [entity('blade', 3, 1)]);
  const editor = await launch({ project });
  const game = new GamePage(editor.page);
  await game.focus();
  await game.until(({ health }) => health < 5);
  const hurtAt = (await game.hero()).tick;
  await editor.menu('game.hazards');
  await expect(editor.page.getByText('No hazards')).toBeVisible();
  await game.until(({ health }) => health === 5);
  await game.focus();
  expect(await game.until(({ tick }) => tick > hurtAt + 30)).toMatchObject({ health: 5, x: 1.5 });
});
