import { test as base, expect, type Browser, type Frame, type Page } from '@playwright/test';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { traceLine } from '@shared/sim/trace';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHROMIUM, launchChromium } from '../testing/browser';
import { cliJson, removeTempDirs, tempDir } from '../testing/files';
import { dungeon, type Legend } from '../testing/logic';
import { tune } from '../testing/game';
import { Art } from '../testing/pack';
import { buildIn, packIn } from '../testing/webBuild';
import { GamePage } from './support/preview';
import { Host } from './support/site';
import { findThumbRun } from './support/thumbRun';
import { playByTouch, takeClock, Thumbs } from './support/touch';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const DESK = { viewport: { width: 640, height: 360 } };
const NAME = '</title><b>Öl & "Vinegar"';
const GOAL = '</script><img src=x onerror=alert(1)>';
const THINGS: Legend = {
  m: ['monster', { does: 'slain+1' }],
  M: ['gate', { needs: 'slain' }],
  k: ['checkpoint'],
  c: ['chest', { does: 'coins+3' }],
  h: ['ball_chain'],
};
const VARIABLES = ['small_key', 'weight', 'lever', 'slain'].map((name) => ({ name }));

type Open = (url: string, device?: object, prepare?: (page: Page) => unknown) => Promise<Page>;

/** An error in a page fails the test. */
const test = base.extend<
  { open: Open; serve: (site: string) => Promise<Host> },
  { chromium: Browser }
>({
  chromium: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that are wanted from this pattern.
    async ({}, provide) => {
      const browser = await launchChromium();
      await provide(browser);
      await browser.close();
      removeTempDirs();
    },
    { scope: 'worker' },
  ],
  open: async ({ chromium }, provide) => {
    const errors: string[] = [];
    await provide(async (url, device = DESK, prepare) => {
      const page = await chromium.newPage(device);
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      await prepare?.(page);
      await page.goto(url, { waitUntil: 'commit' });
      return page;
    });
    for (const context of chromium.contexts()) await context.close();
    expect(errors).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  serve: async ({}, provide) => {
    const hosts: Host[] = [];
    await provide(async (site) => hosts[hosts.push(await Host.serving(site)) - 1]);
    for (const host of hosts) host.close();
  },
});
test.skip(!CHROMIUM, 'Chromium is not on the PATH.');

function gameOf(...floors: string[][]): Project {
  const project = dungeon(floors, THINGS, VARIABLES);
  transact(project, (tx) => tx.updateSettings({ name: NAME, goal: GOAL }));
  return project;
}

async function siteOf(source: Project | string, site = tempDir()): Promise<string> {
  const dir = typeof source === 'string' ? resolve(source) : (await new Art().save(source)).dir;
  cliJson('export', dir, '--format', 'web', '-o', site, '--force');
  return site;
}

const onDisk = (site: string) => pathToFileURL(join(site, 'index.html')).href;
const button = (page: Page | Frame, name: string) =>
  page.getByRole('button', { name, exact: true });
const heading = (page: Page | Frame) => page.getByRole('heading');
const framesPass = (page: Page | Frame) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });

/** Then a file that failed is tried again only by the button. */
const stopClock = (page: Page) => page.clock.pauseAt(Date.now() + 60_000);

// UNDERCROFT_WIN names a project to play instead.
test('a game is won on a phone by touch alone', async ({ open, serve }) => {
  const { UNDERCROFT_WIN } = process.env;
  if (UNDERCROFT_WIN) test.setTimeout(0);
  const small = gameOf(
    [
      '###################',
      '#########.........#',
      '######E.M..m......#',
      '#########.........#',
      '###################',
    ],
    [
      '###################',
      '#@.s.S.....#w#...h#',
      '#B.###..b.p#.#....#',
      '#..###.....P.W..O.#',
      '###################',
    ],
  );
  const site = await siteOf(UNDERCROFT_WIN ?? small);
  const run = await findThumbRun(packIn(site));
  const { moves, simulation } = run;
  const page = await open((await serve(site)).url, PHONE, takeClock);
  await expect(page.getByLabel('Controls')).toContainText('Drag the stick');
  await button(page, 'Play').tap();
  await playByTouch(page, run);
  const game = new GamePage(page);
  // To the last digit, which also shows that the page's cut of the physics is the same physics.
  expect(await game.hero()).toEqual(JSON.parse(JSON.stringify(traceLine(simulation))));
  await expect(heading(page)).toHaveText('You won!');
  await page.screenshot({ path: test.info().outputPath('won.png') });
  if (UNDERCROFT_WIN) console.log(`Won in ${simulation.tick} ticks and ${moves.length} moves.`);

  const { width, height } = (await game.canvas.boundingBox())!;
  expect((width * height) / (390 * 844)).toBeGreaterThan(
    simulation.world.settings.game.camera === 'follow' ? 0.75 : 0.3,
  );
  await button(page, 'Play Again').tap();
  await expect(heading(page)).toBeHidden();
});

test('from a double click: the title, the mouse, the toolbar, a second finger and a gamepad', async ({
  open,
}) => {
  const project = gameOf(['#########', '#c@..m..#', '#########']);
  tune(project, { health: 100 });
  const page = await open(onDisk(await siteOf(project)), { ...DESK, hasTouch: true });
  const game = new GamePage(page);
  await expect(heading(page)).toHaveText(NAME);
  await expect(page.getByText(GOAL)).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByRole('note')).toHaveText('Click');
  await game.clickAt(-1, 0);
  await game.until(({ coins }) => coins === 3);
  await page.keyboard.press('e');
  await expect(page.getByRole('log')).toBeHidden();
  await page.mouse.move(500, 180);
  await page.mouse.down({ button: 'right' });
  await game.until(({ variables }) => variables.slain === 1);
  await page.mouse.up({ button: 'right' });

  await button(page, 'Mute').click();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(game.element).toBeFocused();
  await page.keyboard.press('f');
  await page.waitForFunction(() => document.fullscreenElement);
  await button(page, 'Full Screen').click();
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.keyboard.press('p');
  await expect(page.getByLabel('Controls')).toContainText('right click');
  await button(page, 'Resume').tap();
  const thumbs = await Thumbs.on(page);
  await thumbs.hold({ x: 1, attack: true });
  await game.until(({ x, state }) => x > 6 && state === 'attack');
  await thumbs.lift();
  await game.until(({ speed, state }) => speed === 0 && state === 'idle');

  // A browser has no way to plug one in.
  const pressOnPad = async (index: number) => {
    for (const down of [index, -1]) {
      await page.evaluate((down) => {
        const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === down }));
        navigator.getGamepads = () => [{ axes: [], buttons } as unknown as Gamepad];
        dispatchEvent(new Event('gamepadconnected'));
      }, down);
    }
  };
  await pressOnPad(9);
  await expect(page.getByLabel('Controls')).toContainText('Left stick');
  await pressOnPad(13);
  await expect(button(page, 'New Game')).toBeFocused();
  await pressOnPad(0);
  await expect(heading(page)).toHaveText('Start a new game?');
});

test('taps alone push a block and open a far chest', async ({ open }) => {
  const page = await open(onDisk(await siteOf(gameOf(['.c.@b..']))), { ...DESK, hasTouch: true });
  const game = new GamePage(page);
  await button(page, 'Play').tap();
  await game.until(({ tick }) => tick > 1);
  // The hero is in the middle, and a cell is 32 pixels wide.
  await page.touchscreen.tap(320 + 32, 180);
  const pushed = await game.until(({ x, speed }) => x > 4.3 && speed === 0);
  // The camera catches up.
  await game.until(({ tick }) => tick > pushed.tick + 30);
  await page.touchscreen.tap(320 - 3 * 32, 180);
  await expect(page.getByRole('log')).toHaveText('You found 3 coins.');
});

test('a game with no hero start asks nothing of the player', async ({ open }) => {
  const page = await open(onDisk(await siteOf(gameOf(['..']))));
  await expect(page.getByText('its maker has yet to')).toBeVisible();
});

test('a held key skips neither death nor victory', async ({ open }) => {
  const project = gameOf(['#########', '#E.@k..!#', '#########']);
  tune(project, { health: 1 });
  const page = await open(onDisk(await siteOf(project)));
  const game = new GamePage(page);
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  for (const [key, words, choice] of [
    ['d', 'Back to the checkpoint.', 'Try Again'],
    ['a', `You reached the end of ${NAME}.`, 'Play Again'],
  ]) {
    await page.keyboard.down('Space');
    await page.keyboard.down(key);
    await expect(page.getByRole('main').getByText(words)).toBeVisible();
    await page.keyboard.up(key);
    await expect(button(page, choice)).toBeFocused();
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await framesPass(page);
    await expect(button(page, choice)).toBeVisible();
    expect((await game.hero()).health).toBe(key === 'd' ? 0 : 1);
    await page.keyboard.press('Space');
    await expect(heading(page)).toBeHidden();
    await game.until(({ status, x }) => status === 'playing' && x === (key === 'd' ? 4.5 : 3.5));
  }
});

test('a continued game with no checkpoint begins again after a death', async ({ open }) => {
  const project = gameOf(['#######', '#@.s.!#', '#######']);
  tune(project, { health: 1 });
  const page = await open(onDisk(await siteOf(project)));
  const game = new GamePage(page);
  await button(page, 'Play').click();
  await game.clickAt(2, 0);
  await game.until(({ speed, variables }) => speed === 0 && variables.small_key === 1);
  await page.reload();
  await button(page, 'Continue').click();
  await page.keyboard.down('d');
  await expect(page.getByText('The game begins again.')).toBeVisible();
  await page.keyboard.up('d');
  await button(page, 'Try Again').click();
  expect(await game.until(({ status }) => status === 'playing')).toMatchObject({
    x: 1.5,
    variables: { small_key: 0 },
  });
});

test('progress is kept, but not across a change of the rules', async ({ open, serve }) => {
  const project = gameOf(
    ['########', '#@.s..<#', '########'],
    ['##########', '#.....>..#', '##########'],
  );
  const site = await siteOf(project);
  const page = await open((await serve(site)).url);
  const game = new GamePage(page);
  await button(page, 'Play').click();
  const left = await game.hold('d', ({ floor, x }) => floor === 1 && x > 8.4);
  await page.reload();
  await button(page, 'Continue').click();
  expect(await game.until(({ floor }) => floor === 1)).toMatchObject({
    x: expect.closeTo(left.x, 1),
    variables: { small_key: 1 },
  });
  // A headless browser hides no tab.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(heading(page)).toHaveText('Paused');
  await button(page, 'New Game').click();
  await button(page, 'Start Again').click();
  await game.until(({ floor, variables, tick }) => floor === 0 && !variables.small_key && tick > 1);

  await page.keyboard.press('Escape');
  await page.evaluate(
    ({ rules }) => localStorage.setItem(`undercroft:${location.pathname}`, `${rules}{"x":`),
    buildIn(site),
  );
  await page.reload();
  await button(page, 'Play').click();
  await game.until(({ tick }) => tick > 1);

  tune(project, { drag: 11 });
  await siteOf(project, site);
  await page.reload();
  await expect(page.getByText('The game has changed')).toBeVisible();
  await expect(button(page, 'Continue')).toBeHidden();
});

test('on a slow line it says so at once, starts early, waits at a stair, and tries again', async ({
  open,
  serve,
}) => {
  const site = await siteOf(
    gameOf(
      ['##########', '#@......<#', '##########'],
      ['###########', '#.......>.#', '###########'],
    ),
  );
  const [host, { player, pieces }] = [await serve(site), buildIn(site)];
  const upstairs = pieces.find(({ urgency }) => urgency === 'later')!.name;
  host.faults.set(player.name, 'fails').set(upstairs, 'stalls');
  const page = await open(host.url, DESK, stopClock);
  const session = await page.context().newCDPSession(page);
  const throttle = (downloadThroughput: number) =>
    session.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      uploadThroughput: -1,
      downloadThroughput,
    });
  await expect(page.getByText('did not load')).toBeVisible();
  await expect(heading(page)).toHaveText(NAME);
  await throttle(50_000);
  host.faults.delete(player.name);
  await button(page, 'Try Again').click();
  await page.clock.resume();
  await page.waitForFunction(() => {
    const { value } = document.querySelector('progress')!;
    return value > 0.1 && value < 0.9;
  });
  await expect(page.getByText('Loading…')).toBeVisible();
  await throttle(-1);

  await button(page, 'Play').click();
  const game = new GamePage(page);
  await page.keyboard.down('d');
  await expect(page.getByRole('progressbar')).toBeVisible();
  expect(await game.hero()).toMatchObject({ floor: 0 });
  await page.clock.fastForward(9000);
  await expect(page.getByText('may have stalled')).toBeVisible();
  host.faults.clear();
  await button(page, 'Try Again').click();
  await game.until(({ floor }) => floor === 1);
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('a cached page of an earlier export asks for the new one', async ({ open, serve }) => {
  const project = gameOf(['@.']);
  const site = await siteOf(project);
  const host = await serve(site);
  host.pages.set('index.html', await (await fetch(host.url)).text());
  transact(project, (tx) => tx.updateSettings({ name: 'Second' }));
  await siteOf(project, site);
  const page = await open(host.url);
  await expect(page.getByText('may have been updated')).toBeVisible();
  host.pages.clear();
  await button(page, 'Try Again').click();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(heading(page)).toHaveText('Second');
});

test('in a sandboxed frame it plays with no storage, and pauses when the keyboard leaves', async ({
  open,
  serve,
}) => {
  const site = await siteOf(gameOf(['#####', '#@..#', '#####']));
  const host = await serve(site);
  host.faults.set(buildIn(site).player.name, 'fails');
  host.pages.set(
    'host.html',
    '<input><iframe src="index.html" sandbox="allow-scripts" allow="gamepad \'none\'" width="480" height="300"></iframe>',
  );
  const page = await open(`${host.url}host.html`, DESK, stopClock);
  await page.locator('input').click();
  const frame = (await (await page.locator('iframe').elementHandle())!.contentFrame())!;
  await expect(frame.getByText('did not load')).toBeVisible();
  host.faults.clear();
  await button(frame, 'Try Again').click();
  await page.clock.resume();
  await expect(frame.getByText('does not let the game keep')).toBeVisible();
  await expect(button(frame, 'Full Screen')).toBeHidden();
  await button(frame, 'Play').click();
  const stage = frame.getByRole('application');
  await page.keyboard.down('d');
  await expect(stage).toHaveAttribute('data-x', /^3/);
  await page.keyboard.up('d');

  await page.locator('input').click();
  await expect(heading(frame)).toHaveText('Paused');
  const tick = (await stage.getAttribute('data-tick'))!;
  await page.keyboard.type('a word');
  await framesPass(frame);
  await expect(page.locator('input')).toHaveValue('a word');
  await expect(stage).toHaveAttribute('data-tick', tick);
  await button(frame, 'Resume').click();
  await expect(stage).not.toHaveAttribute('data-tick', tick);
});
