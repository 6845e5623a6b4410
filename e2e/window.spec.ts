import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../testing/files';
import { expect, newProject, pixelsOn, test } from './support/editor';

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
    expect(await fetchInMain('undercroft://editor/..%2Fnode%2Fmain.mjs')).toBe(404);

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

test('the command palette, the shortcut sheet and About work, and the theme and the size are kept', async ({
  launch,
}) => {
  const editor = await launch({ project: newProject(), size: [1100, 650] });
  const { page } = editor;
  const brightness = async (of: typeof page) => (await pixelsOn(of.locator('.top-bar'))).data[0];
  expect(await brightness(page)).toBeLessThan(60);
  await editor.press('Mod+Shift+P');
  await page.keyboard.type('light th');
  await editor.press('Enter');
  await expect.poll(() => brightness(page)).toBeGreaterThan(200);

  await editor.press('F1');
  await expect(page.getByRole('dialog', { name: 'Keyboard Shortcuts' })).toContainText('Undo');
  await editor.press('Escape');
  await editor.menu('help.about');
  await expect(page.getByRole('dialog')).toContainText(/Version \d+\.\d+\.\d+/);
  await editor.quit();

  const again = await launch({ userData: editor.userData, size: 'remembered' });
  await expect.poll(() => brightness(again.page)).toBeGreaterThan(200);
  expect(await again.page.evaluate(() => innerWidth)).toBe(1100);
});

test('an error in one panel leaves the rest of the window working', async ({ launch }) => {
  const editor = await launch({ project: newProject('--sample') });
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
