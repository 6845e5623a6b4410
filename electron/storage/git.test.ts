import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { newId } from '@shared/ids';
import { floorFile, paintWall, threeFloors } from '../../testing/storage';
import { asset, entity } from '../../testing/world';
import { editProject } from './edit';
import { loadProject } from './load';

const SETTINGS = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];

/** Makes each edit on a branch of its own, and merges the two. */
async function merge(ours: (project: Project) => void, theirs: (project: Project) => void) {
  const { dir, project } = await threeFloors();
  const git = (...args: string[]) =>
    spawnSync('git', ['-C', dir, ...SETTINGS.flatMap((each) => ['-c', each]), ...args], {
      encoding: 'utf8',
    });
  const commit = () => {
    git('add', '-A');
    expect(git('commit', '-m', 'Edit').status).toBe(0);
  };
  git('init', '-b', 'ours');
  commit();
  git('branch', 'theirs');
  await editProject(dir, ours);
  commit();
  git('checkout', 'theirs');
  await editProject(dir, theirs);
  commit();
  const { status } = git('merge', '--no-edit', 'ours');
  return { status, original: project, ...(await loadProject(dir)) };
}

describe.skipIf(spawnSync('git', ['--version']).status !== 0)('two branches', () => {
  test('that each add an entity, an asset and a stamp merge with no conflict', async () => {
    const add = (project: Project) =>
      transact(project, (tx) => {
        tx.put('entities', entity('crate', 1, 0));
        tx.put('assets', asset('barrel', 'prop'));
        tx.put('stamps', {
          id: newId(),
          name: 'S',
          width: 1,
          height: 1,
          palette: [''],
          layers: [],
          entities: [],
        });
      });
    const { status, project, damaged } = await merge(add, add);
    expect({ status, damaged }).toEqual({ status: 0, damaged: [] });
    expect([project.entities.size, project.stamps.size]).toEqual([3, 2]);
    expect(project.library.assets.map(({ name }) => name)).toEqual(['barrel', 'barrel-2', 'old']);
  });

  test('that paint apart on one floor merge with no conflict', async () => {
    const { status, project } = await merge(
      (ours) => paintWall(ours, 0, -40),
      (theirs) => paintWall(theirs, 0, 40),
    );
    expect(status).toBe(0);
    expect(project.grid(0, 'terrain').size).toBe(3);
  });

  test('that paint the same chunk conflict, which is reported by file and line', async () => {
    const { project, original, damaged } = await merge(
      (ours) => paintWall(ours, 1, 1),
      (theirs) => paintWall(theirs, 1, 2),
    );
    expect(damaged).toMatchObject([{ file: floorFile(original, 1), line: 5, floor: 1 }]);
    expect(project.floors.map(({ z }) => z)).toEqual([0, 2]);
  });
});
