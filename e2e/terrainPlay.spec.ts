import { join } from 'node:path';
import { writeNewProject } from '../electron/storage/edit';
import { tempDir } from '../testing/files';
import { drawMap, terrainProject } from '../testing/terrain';
import { expect, test } from './support/editor';
import { MapDriver } from './support/map';
import { GamePage } from './support/preview';

test('go to a dead end in another map, mend it, and watch the bot win by a ledge and a pit', async ({
  launch,
}) => {
  const project = terrainProject([['#####', '#@.E#', '#####']]);
  drawMap(
    project,
    [
      ['#########', '#E.**.{.#', '#########'],
      ['#########', '#.[.@.]O#', '#########'],
    ],
    'cave',
  );
  const dir = join(tempDir(), 'Dungeon');
  await writeNewProject(dir, project, new Map());
  const editor = await launch({ project: dir });
  const { page } = editor;
  const map = new MapDriver(editor);
  const summary = page.locator('.problems-summary');

  await expect(summary).toHaveText('1 warning');
  await summary.click();
  const rows = page.getByRole('listbox', { name: 'Problem list' }).getByRole('option');
  await expect(rows).toHaveText([/A player can get stuck/, /No player can get to this map/]);
  const row = rows.first();
  await expect(row).toContainText('Hop down the ledge; no exit can be reached');
  await expect(row).toContainText('cave, floor 1 at 2, 1');
  await row.click();
  await map.expectFloor(1);
  await editor.press('Control+Shift+H');
  await editor.press('Control+Shift+U');
  await expect(page.getByText('9 steps to the exit')).toBeVisible();

  await editor.press('c');
  await map.drag([1, 1], [3, 1]);
  await expect(summary).toHaveText('No problems');
  await page.getByRole('button', { name: 'Let the Bot Play the Solution' }).click();
  await expect(new GamePage(page).element).toHaveAttribute('data-status', 'won');
});
