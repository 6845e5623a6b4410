// Takes the pictures of the Map mode.
import { newProject, test } from '../support/editor';
import { MapDriver } from '../support/map';
import { takePicture } from '../support/pictures';
import { GamePage } from '../support/preview';

test('pictures of the Map mode', async ({ launch }) => {
  const editor = await launch({ project: newProject('--sample') });
  const { page } = editor;
  const map = new MapDriver(editor);
  const sidebar = page.locator('.side-area');

  async function type(label: string, text: string): Promise<void> {
    await page.getByRole('textbox', { name: label, exact: true }).last().fill(text);
    await editor.press('Enter');
  }

  await new GamePage(page).hero();
  await page.getByRole('tab', { name: 'Tiles' }).click();
  await editor.press('Mod+g');
  await map.show([10, 8], [30, 26]);
  await takePicture('editor', page);
  await takePicture('editor-tiles', sidebar);
  await editor.button('Pause').click();

  await editor.press('Mod+p');
  await page.keyboard.type('Flooded Nave');
  await editor.press('Enter');
  await editor.button('Map on show: Sunken Crypt').waitFor();
  const floors = (await page.getByRole('region', { name: 'Floors' }).boundingBox())!;
  await takePicture('editor-floors', page, { ...floors, height: 290 });

  await editor.press('PageDown');
  await map.show([16, 13], [20, 17]);
  await editor.press('s');
  await map.click([18, 15]);
  await takePicture('editor-entities', sidebar);

  await editor.press('Mod+3');
  await takePicture('editor-stack', page.getByRole('region', { name: 'Stack view' }));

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
  await takePicture('editor-kinds', page.getByRole('dialog'));
});
