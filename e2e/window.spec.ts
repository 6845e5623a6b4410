import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { ROOT, tempDir } from '../testing/files';
import { sampleCopy } from '../testing/sample';
import { expect, newProject, pixelsOn, test } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';

test('the page is sandboxed, and cannot leave or reach out', async ({ launch }) => {
  const requests: (string | undefined)[] = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    const { page, app } = await launch({ project: pathToFileURL(newProject()).href });
    expect(page.url()).toBe('undercroft://editor/');
    const seen = await page.evaluate(async (url) => {
      const script = Object.assign(document.createElement('script'), {
        textContent: 'window.ran = true',
      });
      document.body.append(script);
      return {
        node: ['require', 'process', 'Buffer'].filter((name) => name in window),
        inlineScriptRan: 'ran' in window,
        fetched: await fetch(url).then(
          () => true,
          () => false,
        ),
        opened: window.open(url) !== null,
        notifications: await Notification.requestPermission(),
      };
    }, address);
    expect(seen).toEqual({
      node: [],
      inlineScriptRan: false,
      fetched: false,
      opened: false,
      notifications: 'denied',
    });

    const fetchInMain = (url: string) =>
      app.evaluate(
        ({ net }, target) =>
          net.fetch(target).then(
            ({ status }) => status,
            () => 'blocked',
          ),
        url,
      );
    expect(await fetchInMain(address)).toBe('blocked');
    expect(await fetchInMain('undercroft://editor/..%2Fnode%2Fmain.cjs')).toBe('blocked');
    expect(await fetchInMain('undercroft://editor/index.html')).toBe(200);

    const navigation = app.evaluate(
      ({ BrowserWindow }) =>
        new Promise((resolve) =>
          BrowserWindow.getAllWindows()[0].webContents.once('will-frame-navigate', (event) =>
            resolve(event.defaultPrevented),
          ),
        ),
    );
    await app.evaluate(
      ({ BrowserWindow }, url) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(`location.href = '${url}'`),
      address,
    );
    expect(await navigation).toBe(true);
    expect(requests).toEqual([]);
  } finally {
    server.close();
  }
});

test('the main process checks the name, the payload and the sender of a call', async ({
  launch,
}) => {
  const { page, app } = await launch();
  const call = (name: string, payload?: unknown) =>
    page.evaluate(([n, p]) => window.undercroft.call(n as string, p), [name, payload]);
  expect(await call('app.info')).toMatchObject({ ok: true });
  expect(await call('constructor')).toMatchObject({
    ok: false,
    message: expect.stringContaining('unknown channel'),
  });
  expect(await call('app.setTheme', 'purple')).toMatchObject({
    ok: false,
    message: expect.stringContaining('malformed'),
  });

  const fromAnotherWindow = await app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('data:text/html,other');
      return other.webContents.executeJavaScript(`undercroft.call('app.info')`);
    },
    join(ROOT, 'dist/preload.cjs'),
  );
  expect(fromAnotherWindow).toMatchObject({
    ok: false,
    message: expect.stringContaining('not the editor'),
  });
});

test('the menus and the palette work, and the theme, the size and changed keys are kept', async ({
  launch,
}) => {
  const editor = await launch({ project: newProject(), size: [1100, 650] });
  const { page } = editor;
  const dialog = page.getByRole('dialog');
  const item = (name: string | RegExp) => page.getByRole('menu').getByText(name, { exact: true });
  const brightness = async (of: typeof page) => (await pixelsOn(of.locator('.top-bar'))).data[0];
  const find = async (words: string) => {
    await editor.press('Mod+Shift+P');
    await page.keyboard.type(words);
    await editor.press('Enter');
  };
  expect(await brightness(page)).toBeLessThan(60);
  // A feature's styles win over the controls': the tools fill their columns.
  expect((await editor.button('Brush').boundingBox())!.width).toBeGreaterThan(30);
  await find('light th');
  await expect.poll(() => brightness(page)).toBeGreaterThan(200);
  await find('door');
  await expect(editor.button('Door')).toHaveAttribute('aria-pressed', 'true');

  if (process.platform !== 'darwin') {
    expect(
      await editor.inMain(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].isMenuBarVisible(),
      ),
    ).toBe(false);
    await page.getByRole('menuitem', { name: 'Map', exact: true }).click();
    await item('Floors').click();
    await item('Add Floor').click();
    await expect(editor.button('Undo')).toBeEnabled();
    await editor.press('Alt+e');
    await expect(page.getByRole('menu')).toBeFocused();
    await editor.press('ArrowDown');
    await expect(page.getByRole('menuitem', { name: /^Undo/ })).toBeFocused();
    await editor.press('Enter');
    await expect(editor.button('Undo')).toBeDisabled();
  }

  await editor.press('Mod+/');
  await page.keyboard.type('tools');
  await dialog
    .getByRole('group', { name: 'Room' })
    .getByRole('button', { name: 'Change M' })
    .click();
  await editor.press('f');
  await expect(dialog.getByRole('alert')).toHaveText('F already runs Fill.');
  await editor.button('Give it to Room').click();
  await editor.button('Change B').click();
  await editor.button('Remove key').click();
  await editor.press('Escape');
  await expect(page.locator('.map-hint')).toContainText('a room with F, or paint with “Brush”');
  await editor.menu('help.about');
  await expect(dialog).toContainText(/Version \d+\.\d+\.\d+/);
  await editor.quit();

  const again = await launch({
    project: newProject(),
    userData: editor.userData,
    size: 'remembered',
  });
  await expect.poll(() => brightness(again.page)).toBeGreaterThan(200);
  expect(await again.page.evaluate(() => innerWidth)).toBe(1100);
  const takesRoom = async (key: string) => {
    await again.press('l');
    await again.press(key);
    return (await again.button('Room').first().getAttribute('aria-pressed')) === 'true';
  };
  expect([await takesRoom('m'), await takesRoom('f')]).toEqual([false, true]);
  await again.press('Mod+/');
  await again.button('Reset all').click();
  await again.page
    .getByRole('dialog', { name: 'Reset all' })
    .getByRole('button', { name: 'Reset' })
    .click();
  await again.button('Close dialog').click();
  expect([await takesRoom('m'), await takesRoom('f')]).toEqual([true, false]);
});

test('the first steps lead a new project from art to export, and an error waits out a dialog', async ({
  launch,
}) => {
  const home = tempDir();
  const [art, notArt] = [join(home, 'blob.png'), join(home, 'notes.png')];
  const picture = new PNG({ width: 16, height: 16 });
  picture.data.fill(255);
  writeFileSync(art, PNG.sync.write(picture));
  writeFileSync(notArt, 'words');
  const editor = await launch();
  const { page } = editor;
  const [map, dialog] = [new MapDriver(editor), page.getByRole('dialog')];
  const steps = page.getByRole('region', { name: 'First steps' });
  const next = steps.locator('[aria-current=step]').or(editor.button(/^Next step/));
  const take = async (step: string) => {
    await expect(next).toContainText(step);
    await next.click();
  };
  await editor.willSave(join(home, 'Mine'));
  await editor.menu('project.new');

  await editor.willOpen(art);
  await take('Bring in your art');
  await dialog.getByRole('button', { name: /^Import/ }).click();
  await take('Put it to use');
  await dialog.getByRole('button', { name: 'The hero', exact: true }).click();
  await take('Paint a floor');
  await map.drag([2, 2], [10, 7]);
  for (const x of [4, 8]) {
    await take('Place the hero and an exit');
    await map.click([x, 4]);
  }
  await take('Try your game');
  await new GamePage(page).hold('s', ({ y }) => y > 6);
  await expect(next).toContainText('Export your game');

  await editor.drop(notArt);
  await expect(page.getByRole('alert')).toContainText('notes.png');
  await take('Export your game');
  await expect(dialog).toBeVisible();
  await expect(page.locator('.toast')).toHaveCount(0);
  await expect(dialog.getByRole('radio', { name: 'Zip for itch.io' })).toBeChecked();
  await editor.willSave(join(home, 'game.zip'));
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  await editor.button('Close dialog').click();
  await expect(page.getByRole('alert')).toContainText('notes.png');
  await expect(steps.getByRole('img', { name: 'Done' })).toHaveCount(6);

  await editor.button('Hide the first steps').click();
  await expect(steps).toBeHidden();
  await editor.menu('help.checklist');
  await expect(steps).toContainText('ready to share');
});

test('an error in one panel leaves the rest of the window working', async ({ launch }) => {
  const editor = await launch({ project: sampleCopy() });
  const { page } = editor;
  await page.evaluate(() => {
    Element.prototype.scrollIntoView = () => {
      throw new Error('Broken on purpose.');
    };
  });
  await editor.button('1 Glowcap Caves').click();
  await expect(page.getByText('The floor list stopped')).toBeVisible();
  await editor.button('Add Tile Layer').click();
  await expect(editor.button('Undo')).toBeEnabled();
  await editor.save();

  await page.evaluate(() => void (Element.prototype.scrollIntoView = () => {}));
  await editor.button('Try again').click();
  await expect(page.getByRole('region', { name: 'Floors' })).toBeVisible();
});
