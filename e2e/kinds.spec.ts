import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kindOf } from '@shared/world/kinds';
import { ROOT, tempDir } from '../testing/files';
import { sampleCopy } from '../testing/sample';
import { countColor, expect, pixelsOn, test, type Editor } from './support/editor';
import { MapDriver, saved } from './support/map';

async function type(editor: Editor, label: string, text: string) {
  await editor.page.getByRole('textbox', { name: label, exact: true }).last().fill(text);
  await editor.press('Enter');
}

async function addField(editor: Editor, name: string, fieldType: string) {
  await editor.button('Add field').click();
  await editor.page.keyboard.type(`${name}\n`);
  await editor.page.getByLabel(`Type of ${name}`).selectOption(fieldType);
}

test('a second monster with other art and speed takes six clicks', async ({ launch }) => {
  const dir = sampleCopy();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  await map.show([4, 4], [12, 10]);
  await page.getByRole('tab', { name: 'Entities' }).click();
  await page.evaluate(() => {
    const { dataset } = document.body;
    addEventListener(
      'pointerdown',
      () => (dataset.clicks = String(Number(dataset.clicks ?? 0) + 1)),
      true,
    );
  });

  await editor.button('Monster').click();
  await editor.button('Duplicate kind').click();
  await page.keyboard.type('bat');
  await editor.button('Choose a look').click();
  await editor.button('patroller').click();
  await page.getByRole('textbox', { name: 'Default of speed' }).click();
  await editor.press('Mod+a');
  await page.keyboard.type('6');
  await editor.button('Done').click();
  await expect(page.locator('body')).toHaveAttribute('data-clicks', '6');

  await map.click([7, 8]);
  await expect(page.getByRole('textbox', { name: 'Speed', exact: true })).toHaveValue('6');
  await expect(page.getByRole('textbox', { name: 'Damage', exact: true })).toBeInViewport();
  const { settings, entities } = await saved(editor, dir);
  expect(kindOf(settings, 'bat')).toMatchObject({ plays: 'monster', look: 'patroller' });
  expect([...entities.values()].filter(({ kind }) => kind === 'bat')).toHaveLength(1);

  await editor.button('Edit kind').click();
  await editor.button('Delete kind').click();
  await expect(page.getByRole('list', { name: 'Uses' })).toHaveText('1 entity');
  await editor.button('Delete').click();
  await expect(editor.button('Bat')).toHaveCount(0);
  await editor.button('Done').click();
  await editor.press('Mod+z');
  await expect(editor.button('Bat')).toBeVisible();
});

test('fields of every sort are defined, set, and follow a renamed option', async ({ launch }) => {
  const dir = sampleCopy();
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  await map.show([4, 4], [12, 10]);
  await page.getByRole('tab', { name: 'Entities' }).click();
  await editor.button('New kind').click();
  await page.keyboard.type('hoard\n');
  await page.getByLabel('Marker colour').fill('#12ef34');
  await editor.button('Icon: chest').click();
  await addField(editor, 'loot', 'choice');
  for (const option of ['gem', 'coin']) await type(editor, 'New option of loot', option);
  await page.getByLabel('Make loot a list').check();
  await editor.button('Share the options of loot as an enum').click();
  await editor.button('Share').click();
  await addField(editor, 'gold', 'integer');
  await type(editor, 'Minimum of gold', '1');
  await type(editor, 'Maximum of gold', '9');
  await addField(editor, 'wakes', 'reference');
  await page.getByLabel('Make wakes a list').check();
  await addField(editor, 'emblem', 'asset');
  await addField(editor, 'words', 'multiline');
  await editor.button('Move gold up').click();
  await editor.button('Done').click();

  await map.click([9, 8]);
  await map.click([7, 8]);
  await expect
    .poll(async () => countColor(await pixelsOn(map.surface), [0x12, 0xef, 0x34]))
    .toBeGreaterThan(100);
  await page.getByRole('slider', { name: 'Gold' }).press('End');
  await editor.button('Add to Loot').click();
  await page.getByRole('combobox', { name: 'Loot 2' }).selectOption('coin');
  await editor.button('Move Loot 2 up').click();
  await editor.button('Pick Wakes on the map').click();
  await map.click([9, 8]);
  await expect(page.getByRole('group', { name: 'Wakes 1' })).toHaveText(/Hoard.*main.*9, 8/);
  await editor.button('Emblem').click();
  await page.keyboard.type('type=key color=red');
  await page.getByRole('group', { name: 'Pictures' }).getByRole('button').first().click();
  await page.getByRole('textbox', { name: 'Words' }).pressSequentially('Keep\nout');

  await editor.menu('floors.edit');
  await page.getByRole('dialog').getByRole('button', { name: 'Define fields…' }).click();
  await addField(editor, 'boss', 'reference');
  await expect(
    page.getByLabel('Type of boss').getByRole('option', { name: /Point|Path/ }),
  ).toHaveCount(0);
  await addField(editor, 'prize', 'choice');
  await page.getByRole('combobox', { name: 'Options of prize' }).selectOption('The enum loot');
  await editor.button('Done').last().click();
  await editor.button('Pick Boss on the map').click();
  await map.click([9, 8]);
  await page.getByRole('combobox', { name: 'Prize' }).selectOption('coin');
  await editor.button('Done').click();

  await editor.menu('entities.kinds');
  await page.getByRole('tab', { name: 'Enums' }).click();
  await type(editor, 'Option 2 of loot', 'ducat');
  await page.evaluate(() => (document.documentElement.dataset.theme = 'light'));
  await editor.button('Remove ducat').click();
  await expect(page.getByRole('list', { name: 'Uses' }).getByRole('listitem')).toHaveCount(2);
  await editor.button('Cancel').click();
  await editor.button('Done').click();

  const project = await saved(editor, dir);
  const [first, second] = [7.5, 9.5].map((at) =>
    [...project.entities.values()].find(({ kind, x }) => kind === 'hoard' && x === at)!,
  );
  expect(kindOf(project.settings, 'hoard')!.fields.map(({ name }) => name)).toEqual([
    'gold',
    'loot',
    'wakes',
    'emblem',
    'words',
  ]);
  expect(first.fields).toMatchObject({
    gold: 9,
    loot: ['ducat', 'gem'],
    wakes: [second.id],
    words: 'Keep\nout',
  });
  expect(project.assets.get(first.fields.emblem as string)).toMatchObject({
    type: 'key',
    tags: { color: 'red' },
  });
  expect(project.floor(0)!.fields).toEqual({ boss: second.id, prize: 'ducat' });
});

test("a version 1 project's chest, room and note stay its own", async ({ launch }) => {
  const dir = join(tempDir(), 'Old');
  cpSync(join(ROOT, 'testing/fixtures/v1/project'), dir, { recursive: true });
  const file = join(dir, 'undercroft.json');
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  const fields = [{ name: 'gold', type: 'number', default: 1 }];
  stored.kinds.push(...['chest', 'room', 'note'].map((name) => ({ name, fields })));
  writeFileSync(file, JSON.stringify(stored));

  const editor = await launch({ project: dir });
  await editor.menu('entities.kinds');
  for (const name of ['Chest', 'Room', 'Note']) {
    await editor.page.getByRole('list', { name: 'Kinds' }).getByRole('button', { name }).click();
    await expect(editor.page.getByLabel('Plays as')).toHaveValue('');
    await type(editor, 'Default of gold', '7');
  }
  await editor.button('Done').click();
  expect((await saved(editor, dir)).settings.kinds.slice(1)).toEqual(
    ['chest', 'room', 'note'].map((name) => ({ name, fields: [{ ...fields[0], default: 7 }] })),
  );
});
