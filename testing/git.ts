import type { Project } from '@shared/document/project';
import { spawnSync } from 'node:child_process';
import { editProject } from '../electron/storage/edit';
import { threeFloors } from './storage';

const SETTINGS = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];

export const HAS_GIT = spawnSync('git', ['--version']).status === 0;

type Edit = (project: Project) => void;

/** Makes each edit on a branch of its own, and merges theirs into ours. `prepare` runs before the first commit. */
export async function mergeBranches(ours: Edit, theirs: Edit, prepare?: (dir: string) => unknown) {
  const { dir, project } = await threeFloors();
  const git = (...args: string[]) =>
    spawnSync('git', ['-C', dir, ...SETTINGS.flatMap((each) => ['-c', each]), ...args], {
      encoding: 'utf8',
    });
  const commit = () => {
    git('add', '-A');
    if (git('commit', '-m', 'Edit').status !== 0) throw new Error('Nothing was committed.');
  };
  git('init', '-b', 'theirs');
  await prepare?.(dir);
  commit();
  git('branch', 'ours');
  await editProject(dir, theirs);
  commit();
  git('checkout', 'ours');
  await editProject(dir, ours);
  commit();
  const { status, stderr } = git('merge', '--no-edit', 'theirs');
  return { dir, git, status, stderr, original: project };
}
