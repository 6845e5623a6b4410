// Takes the pictures of the README and the map editor's pages in docs/. After `npm run build`, run:
//   npm run e2e -- -c e2e/pictures editor
import type { Locator, Page } from '@playwright/test';
import type { Rect } from '@shared/math/geometry';
import { join } from 'node:path';
import { ROOT } from '../../testing/files';
import { newProject, test } from '../support/editor';
import { MapDriver } from '../support/map';
import { GamePage } from '../support/preview';

/** Thumbnails arrive a moment after their rows. */
const SETTLE_MS = 1500;

test('pictures of the Map mode', async ({ launch }) => {
  const editor = await launch({ project: newProject('--sample'), size: [1440, 860] });
  const { page } = editor;
  const map = new MapDriver(editor);

  async function take(name: string, target: Locator | Page, clip?: Rect): Promise<void> {
    await page.mouse.move(640, 20);
    await page.waitForTimeout(SETTLE_MS);
    await target.screenshot({ path: join(ROOT, `docs/images/${name}.png`), clip });
  }

  async function type(label: string, text: string): Promise<void> {
    await page.getByRole('textbox', { name: label, exact: true }).last().fill(text);
    await editor.press('Enter');
  }

  await new GamePage(page).hero();
  await editor.press('Mod+g');
  await editor.press('Mod+0');
  await editor.press('+');
  await map.show([1, 0], [25, 19]);
  await editor.press('F6');
  await page.locator('.when-focused').waitFor({ state: 'hidden' });
  await take('editor', page);
  await editor.press('Escape');

  await editor.resize(1280, 720);
  const floors = (await page.getByRole('region', { name: 'Floors' }).boundingBox())!;
  await take('editor-floors', page, { ...floors, height: 290 });
  await take('editor-tiles', page.locator('.side-area'));
  await map.show([12, 4], [20, 8]);
  await editor.press('s');
  await map.click([16, 6]);
  await take('editor-entities', page.locator('.side-area'));

  await editor.press('Mod+3');
  await take('editor-stack', page.getByRole('region', { name: 'Stack view' }));

  await editor.button('New kind').click();
  await type('Kind name', 'coffer');
  await editor.button('Choose a look').click();
  await editor.button('crate').click();
  for (const [name, kind] of Object.entries({
    gold: 'number',
    locked: 'bool',
    trap: 'reference',
  })) {
    await editor.button('Add field').click();
    await type('Name of field', name);
    await page.getByLabel(`Type of ${name}`).selectOption(kind);
  }
  await type('Default of gold', '25');
  await take('editor-kinds', page.getByRole('dialog'));
});
