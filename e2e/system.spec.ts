import { cpSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, tempDir } from '../testing/files';
import { expect, newProject, test, type Editor } from './support/editor';

function rolesIn(editor: Editor): Promise<string> {
  return editor.inMain(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.find(({ label }) => label.endsWith('Edit'))!
      .submenu!.items.flatMap(({ role }) => role ?? [])
      .join(' '),
  );
}

test('the Edit menu acts on a focused text field, and then on the map again', async ({
  launch,
}) => {
  test.skip(process.platform === 'darwin', 'macOS runs a role only for a real click.');
  const editor = await launch({ project: newProject() });
  const { page } = editor;
  await editor.button('Add Tile Layer').click();
  await editor.press('Mod+Shift+P');
  const field = page.getByRole('dialog').getByRole('combobox');
  await page.keyboard.type('grid');
  await expect.poll(() => rolesIn(editor)).toBe('undo redo cut copy paste selectall');
  await editor.menu('edit.selectAll');
  await editor.menu('edit.cut');
  await expect(field).toHaveValue('');
  await editor.menu('edit.paste');
  await expect(field).toHaveValue('grid');
  await editor.menu('edit.undo');
  await expect(field).toHaveValue('');

  await editor.press('Escape');
  await expect.poll(() => rolesIn(editor)).toBe('');
  await expect(editor.button('Redo')).toBeDisabled();
  await editor.menu('edit.undo');
  await expect(editor.button('Redo')).toBeEnabled();
});

test('each picker starts where the last of its purpose ended, while that folder lasts', async ({
  launch,
}) => {
  const [project, art] = [newProject(), tempDir()];
  cpSync(join(ROOT, 'assets/icons/icon.png'), join(art, 'icon.png'));
  const editor = await launch({ project });
  await editor.willOpen(join(art, 'icon.png'));
  await editor.press('Mod+i');
  await expect(editor.page.getByRole('dialog')).toBeVisible();
  const [first] = await editor.pickerStarts();
  expect(first).toBeTruthy();
  await editor.kill();

  const again = await launch({ project, userData: editor.userData });
  await again.press('Mod+i');
  await expect.poll(() => again.pickerStarts()).toEqual([art]);
  await again.press('Mod+o');
  await expect.poll(() => again.pickerStarts()).toEqual([art, dirname(project)]);
  rmSync(art, { recursive: true });
  await again.press('Mod+i');
  await expect.poll(() => again.pickerStarts()).toEqual([art, dirname(project), first]);
});
