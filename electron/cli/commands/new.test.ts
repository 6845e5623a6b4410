import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { plant, treeOf } from '../../../testing/storage';
import { loadProject } from '../../storage/load';

test.each([
  { flags: [], floors: 0, starter: true },
  { flags: ['--template'], floors: 2, starter: true },
  { flags: ['--sample'], floors: 7, starter: false },
])(
  'new $flags makes a whole project, named after its folder',
  async ({ flags, floors, starter }) => {
    const dir = join(tempDir(), 'games', 'Моя крипта');
    expect(cliJson('new', dir, ...flags)).toEqual({ name: 'Моя крипта', dir });
    const { project, damaged } = await loadProject(dir);
    expect([project.settings.name, project.allFloors.length, damaged]).toEqual([
      'Моя крипта',
      floors,
      [],
    ]);
    expect(Boolean(project.library.first('head')!.starter)).toBe(starter);
    const images = project.library.assets.flatMap(({ frames }) => frames.map(({ file }) => file));
    expect(Object.keys(treeOf(dir))).toEqual(
      expect.arrayContaining([...images, '.gitattributes', '.gitignore']),
    );
  },
);

test('new refuses a folder that is not empty', () => {
  const dir = tempDir();
  plant(dir, 'notes.txt', 'mine');
  expect(cli('new', dir)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not empty'),
  });
  expect(treeOf(dir)).toEqual({ 'notes.txt': 'mine' });
});

test('new takes the sample or the template, and not both', () => {
  const dir = tempDir();
  expect(cli('new', dir, '--sample', '--template').status).toBe(2);
  expect(treeOf(dir)).toEqual({});
});
