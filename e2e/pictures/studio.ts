// Takes the pictures of the Assets mode in docs/. After `npm run build`, run:
//   npm run e2e -- -c e2e/pictures studio
import type { Locator, Page } from '@playwright/test';
import { join } from 'node:path';
import { ROOT } from '../../testing/files';
import { SAMPLE } from '../../testing/sample';
import { newProject, test } from '../support/editor';
import { StudioPage } from '../support/studio';

/** Thumbnails arrive a moment after their rows. */
const SETTLE_MS = 1500;

test('pictures of the Assets mode', async ({ launch }) => {
  const editor = await launch({ project: newProject('--sample') });
  const studio = new StudioPage(editor);

  async function take(name: string, target: Locator | Page = studio.bench): Promise<void> {
    await editor.page.mouse.move(640, 20);
    await editor.page.waitForTimeout(SETTLE_MS);
    await target.screenshot({ path: join(ROOT, `docs/images/studio-${name}.png`) });
  }

  await editor.button('Assets').click();
  await studio.showType('torso');
  await studio.cell('torso_walk_down').click();
  await take('overview', editor.page);

  await studio.showTab('Pivot');
  await take('pivot');
  await studio.showTab('Hitboxes');
  await editor.button('Hitbox').click();
  await editor.button('Attach point').click();
  await take('hitboxes');

  await studio.showTab('Match lab');
  await editor.page.getByRole('textbox', { name: 'Wanted facing' }).fill('30');
  await studio.bench.getByRole('button', { name: 'walk', exact: true }).click();
  await take('lab');

  await studio.showType('cape');
  await studio.showTab('Character');
  await editor.button('Face down-left').click();
  await take('character');

  await studio.showType('wall');
  await studio.showTab('Tiles');
  await take('tiles');

  await studio.showType('monster_head');
  await studio.cell('goblin_head_left').click();
  await editor.press('Delete');
  await editor.button('Delete').click();
  await studio.showTab('Coverage');
  await take('coverage');

  // The heads go back to bare sprites, as they come from a sheet.
  await studio.showType('head');
  await studio.showTab('Facing');
  await editor.press('Mod+a');
  await editor.button('Remove facing').click();
  await editor.button('Anticlockwise from right').click();
  await take('spread');
});

test('a picture of the sheet', async ({ launch }) => {
  const editor = await launch({ project: newProject() });
  await editor.drop(join(SAMPLE, 'art/crypt.png'));
  await editor.button(/^Import \d+ assets/).click();
  await new StudioPage(editor).box(0, 0, 8, 6);
  await editor.button('Wall').click();
  await editor.page.mouse.move(640, 20);
  await editor.page.locator('.toast').last().waitFor({ state: 'hidden' });
  await editor.page.screenshot({ path: join(ROOT, 'docs/images/studio-sheet.png') });
});

test('pictures of putting art to use', async ({ launch }) => {
  const editor = await launch({ project: newProject('--sample') });
  const studio = new StudioPage(editor);
  async function take(name: string): Promise<void> {
    await editor.page.mouse.move(640, 20);
    await editor.page.waitForTimeout(SETTLE_MS);
    await studio.dialog.screenshot({ path: join(ROOT, `docs/images/studio-${name}.png`) });
  }
  await editor.button('Assets').click();
  await editor.button('Pause').click();
  await studio.showType('chest');
  await studio.grid.getByRole('option').first().click();
  await editor.press('u');
  await take('use-as');
  await editor.press('Escape');
  await editor.menu('assets.swapPalette');
  await take('swap');
});
