import { expect, newProject, pixelsOn, test } from './support/editor';

test('help opens the page for what the user is doing, in a window that cannot reach the editor', async ({
  launch,
}) => {
  const editor = await launch({ project: newProject() });
  const { page, app } = editor;
  const opened = app.waitForEvent('window');
  await editor.press('F1');
  const manual = await opened;
  manual.on('pageerror', (error) => editor.errors.push(error.message));
  // Playwright would otherwise hide the scheme that the app sets.
  await manual.emulateMedia({ colorScheme: null });
  const title = manual.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Paint a floor');
  expect(await manual.evaluate(() => ['undercroft', 'require'].filter((n) => n in window))).toEqual(
    [],
  );

  await editor.button('Add Tile Layer').focus();
  await editor.press('F1');
  await expect(manual).toHaveURL(/paint-tile-layers/);
  await editor.press('Mod+2');
  await page.getByRole('tab', { name: 'Coverage' }).click();
  await editor.press('F1');
  await expect(manual).toHaveURL(/find-missing-art/);
  await editor.press('Mod+e');
  await editor.button('Open the manual').click();
  await expect(title).toHaveText('Exporting');
  await editor.menu('help.tutorial');
  await expect(manual).toHaveURL(/tutorial/);
  const picture = manual.getByRole('img').first();
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  await editor.press('F1');
  await expect(title).toHaveText('Exporting');
  await editor.press('Escape');

  const link = manual.getByRole('main').getByRole('link', { name: 'version 2' });
  await link.click();
  await expect(manual.getByRole('heading', { name: 'Versions' })).toBeInViewport();
  await manual.getByRole('button', { name: 'Back' }).click();
  await expect(link).toBeInViewport();

  await manual.keyboard.press('ControlOrMeta+f');
  await manual.keyboard.type('handmade hero\n');
  await expect(manual.getByRole('heading', { name: 'Handmade Hero' })).toBeInViewport();

  const brightness = async () => (await pixelsOn(manual.getByRole('banner'))).data[0];
  expect(await brightness()).toBeLessThan(60);
  await editor.menu('view.lightTheme');
  await expect.poll(brightness).toBeGreaterThan(200);

  const ended = app.waitForEvent('close');
  await editor.menu('app.quit');
  await ended;
});
