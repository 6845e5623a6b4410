import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { updateFloor } from '@shared/edit/floors';
import { TERRAIN } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HAS_GIT, mergeBranches } from '../../testing/git';
import { threeFloors, treeOf } from '../../testing/storage';
import { openWorkbench as open } from '../../testing/workbench';
import { setUpMergeDriver } from '../storage/git';
import { loadProject } from '../storage/load';

describe.skipIf(!HAS_GIT)('a merge that git left conflict markers in', () => {
  const change = (type: string, terrain: number, x: number) => (project: Project) =>
    transact(project, (tx) => {
      tx.updateSettings({ types: [...project.settings.types, type] });
      tx.setCell(0, TERRAIN, x, 5, terrain);
    });

  test('opens, and needs no question where no cell was changed two ways', async () => {
    const { dir, status } = await mergeBranches(change('a', 2, 0), change('b', 2, 1));
    const { workbench, decided } = await open(dir);
    expect([status, workbench.session!.files.marked.length]).toEqual([1, 2]);
    await workbench.save();
    const { project, damaged } = await loadProject(dir);
    expect([damaged, decided, project.settings.types.slice(-2)]).toEqual([[], [], ['a', 'b']]);
    expect([0, 1].map((x) => terrainAt(project, x, 5, 0))).toEqual([2, 2]);
  });

  const abort = 'merge --abort';
  test.each([
    [[], { 'This branch': 'Mine', 'The other branch': 'Teammate' }],
    [[abort, 'rebase theirs'], { 'Your commit': 'Mine', 'The branch you rebase onto': 'Teammate' }],
    [[abort, 'cherry-pick theirs'], { 'This branch': 'Mine', 'The picked commit': 'Teammate' }],
    [
      [abort, 'reset HEAD~', 'stash', 'merge theirs', 'stash pop'],
      { 'Your stashed changes': 'Mine', 'The last commit': 'Teammate' },
    ],
    [['commit -am Markers'], { 'The upper version': 'Mine', 'The lower version': 'Teammate' }],
  ])('says whose each side is after %j', async (commands, expected) => {
    const rename = (name: string) => (project: Project) =>
      transact(project, (tx) => updateFloor(tx, 1, { name }));
    const { dir, git } = await mergeBranches(rename('Mine'), rename('Teammate'));
    for (const command of commands) git(...command.split(' '));
    const { workbench, host } = await open(dir);
    let shown = {};
    host.decide = async ({ labels, conflicts: [{ mine, theirs }] }) =>
      void (shown = { [labels.mine]: mine, [labels.theirs]: theirs });
    await workbench.mergeMarked();
    expect(shown).toEqual(expected);
  });

  test('is not saved over until its conflicts are decided', async () => {
    const { dir } = await mergeBranches(change('a', 2, 0), change('a', 1, 0));
    const before = treeOf(join(dir, 'floors'));
    const { workbench, picks, decided } = await open(dir);
    await workbench.save();
    expect([treeOf(join(dir, 'floors')), decided]).toEqual([before, ['Floor 0: 1 cell at 0, 5']]);
    picks.push('theirs');
    await workbench.save();
    expect(terrainAt((await loadProject(dir)).project, 0, 5, 0)).toBe(1);
  });
});

test.skipIf(!HAS_GIT)('the offer of merging follows git while the project is open', async () => {
  const { dir } = await threeFloors();
  const { workbench } = await open(dir);
  const isOfferedAfter = async (change: () => unknown) => {
    change();
    await workbench.checkDisk();
    return workbench.session!.files.offersGitSetup;
  };
  // Git has only begun to make the repository.
  expect(await isOfferedAfter(() => mkdirSync(join(dir, '.git')))).toBe(false);
  expect(await isOfferedAfter(() => execFileSync('git', ['init', '-q', dir]))).toBe(true);
  expect(await isOfferedAfter(() => setUpMergeDriver(dir, 'true'))).toBe(false);
});
