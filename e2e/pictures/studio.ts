// Takes the pictures of the Assets mode.
import type { Locator, Page } from '@playwright/test';
import { newProject, test } from '../support/editor';
import { takePicture } from '../support/pictures';
import { StudioPage } from '../support/studio';

test('pictures of the Assets mode', async ({ launch }) => {
  const editor = await launch({ project: newProject('--sample') });
  const studio = new StudioPage(editor);

  const take = (name: string, target: Locator | Page = studio.bench) =>
    takePicture(`studio-${name}`, target);

  await editor.button('Assets').click();
  await studio.showType('torso');
  await studio.cell('torso_walk_down').click();
  await take('overview', editor.page);
  await editor.button('Pause').click();

  await studio.showTab('Pivot');
  await take('pivot');
  await studio.showTab('Hitboxes');
  await editor.button('Hitbox').click();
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

  await studio.showType('chest');
  await studio.grid.getByRole('option').filter({ hasNotText: 'sound' }).first().click();
  await editor.press('u');
  await take('use-as', studio.dialog);
  await editor.press('Escape');
  await editor.menu('assets.swapPalette');
  await take('swap', studio.dialog);
  await editor.press('Escape');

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
