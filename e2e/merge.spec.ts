import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { pasteClip } from '@shared/edit/paste';
import { roomClip } from '@shared/edit/rooms';
import { TERRAIN } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { Terrain, terrainTable } from '@shared/world/terrain';
import fs from 'node:fs';
import { join } from 'node:path';
import { editProject } from '../electron/storage/edit';
import { lacksMergeDriver } from '../electron/storage/git';
import { loadProject } from '../electron/storage/load';
import { ROOT } from '../testing/files';
import { HAS_GIT, mergeBranches } from '../testing/git';
import { paintWall } from '../testing/storage';
import { expect, test } from './support/editor';

const change = (type: string, terrain: number, x: number, seed: number) => (project: Project) =>
  transact(project, (tx) => {
    tx.updateSettings({ types: [...project.settings.types, type], seed });
    for (const at of [x, 8, 9]) tx.setCell(0, TERRAIN, at, 4, terrain);
  });

/** Starter art, and one room. */
function withArt(dir: string) {
  const starter = join(ROOT, 'assets/starter');
  for (const folder of ['art', 'assets'])
    fs.cpSync(join(starter, folder), join(dir, folder), { recursive: true });
  fs.rmSync(join(dir, 'assets/old.json'));
  return editProject(dir, (project) =>
    transact(project, (tx) =>
      pasteClip(
        tx,
        0,
        roomClip(
          terrainTable(project.settings),
          new Map(),
          { x: 0, y: 2, width: 14, height: 6 },
          false,
        ),
      ),
    ),
  );
}

test('a project with conflict markers opens, shows both versions, and saves the choice', async ({
  launch,
}) => {
  test.skip(!HAS_GIT);
  const { dir } = await mergeBranches(
    change('a', Terrain.Wall, 2, 5),
    change('b', Terrain.Void, 4, 6),
    withArt,
  );
  const editor = await launch({ project: dir });
  const dialog = editor.page.getByRole('dialog');
  const version = (name: string) => dialog.getByRole('button', { name, exact: true });
  await expect(dialog).toContainText('2 conflicts to decide');
  await editor.button('Cancel').click();
  await editor.button('2 files to merge').click();

  await expect(editor.button('Merge')).toBeDisabled();
  await expect(version('The other branch')).toContainText('6');
  await version('The other branch').click();
  await expect(dialog.locator('[aria-current=true]')).toContainText('Floor 0: 2 cells at 8, 4');
  const picture = (name: string) =>
    version(name)
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect
    .poll(async () => (await picture('This branch')) === (await picture('The other branch')))
    .toBe(false);
  await version('This branch').click();
  await editor.button('Merge').click();
  await expect(editor.button('Unsaved changes')).toBeVisible();
  await editor.save();

  const { project, damaged } = await loadProject(dir);
  expect([damaged, project.settings.seed, project.settings.types.slice(-2)]).toEqual([
    [],
    6,
    ['a', 'b'],
  ]);
  expect([2, 4, 8].map((x) => terrainAt(project, x, 4, 0))).toEqual([
    Terrain.Wall,
    Terrain.Void,
    Terrain.Wall,
  ]);

  await editor.button('Set up git merging').click();
  await expect(editor.button('Set up git merging')).toBeHidden();
  expect(lacksMergeDriver(dir)).toBe(false);
});

test('the driver that the editor sets up merges neighbouring cells', async ({ launch }) => {
  test.skip(!HAS_GIT);
  const { dir, status } = await mergeBranches(
    (project) => paintWall(project, 0, 0),
    (project) => paintWall(project, 0, 1),
    async (folder) => {
      const editor = await launch({ project: folder });
      await editor.button('Set up git merging').click();
      await expect(editor.button('Set up git merging')).toBeHidden();
      await editor.kill();
    },
  );
  const { project } = await loadProject(dir);
  expect([status, terrainAt(project, 0, 5, 0), terrainAt(project, 1, 5, 0)]).toEqual([0, 2, 2]);
});
