import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '@shared/math/random';
import { InputError } from '@shared/errors';
import { mutateText } from '../../testing/mutate';
import { floorFile, plant, threeFloors, treeOf } from '../../testing/storage';
import { editProject, formatProject } from './edit';
import { JOURNAL_FILE, readJournal, WORK_FOLDER } from './journal';
import { loadProject } from './load';
import { resolveInside } from './paths';

/** A project, with a folder beside it that nothing in the project may reach. */
async function withNeighbour() {
  const { dir, project } = await threeFloors();
  const outside = `${dir}-private`;
  plant(outside, 'secret.json', fs.readFileSync(join(dir, 'assets/old.json')));
  const before = treeOf(outside);
  return { dir, project, outside, expectUntouched: () => expect(treeOf(outside)).toEqual(before) };
}

function plantJournal(dir: string, entry: object): void {
  plant(dir, `${WORK_FOLDER}/new-1`, 'planted');
  const entries = [{ file: 'art/a.png', staged: 'new-1', replaces: null, ...entry }];
  plant(dir, `${WORK_FOLDER}/${JOURNAL_FILE}`, JSON.stringify({ version: 1, entries }));
}

test.each([
  '../game-private/a',
  'art/../../a',
  '..\\a',
  '/a',
  'C:\\a',
  'c:a',
  '\\\\host\\a',
  'a\0',
  '',
])('the path %j is refused', async (path) => {
  const { dir } = await threeFloors();
  await expect(resolveInside(dir, path)).rejects.toThrow('outside the project folder');
});

test('paths inside are found with either slash, whether or not they exist', async () => {
  const { dir } = await threeFloors();
  expect(await resolveInside(dir, 'assets\\old.json')).toBe(join(dir, 'assets/old.json'));
  expect(await resolveInside(dir, 'арт/a..b.png')).toBe(join(dir, 'арт/a..b.png'));
});

test.each([
  { file: '../game-private/planted' },
  { file: '../game-private/secret.json', staged: null },
  { staged: '../../game-private/secret.json' },
  { file: '.git/hooks/post-commit' },
  { file: 'README.md', replaces: 0 },
])('a journal with the entry %j is refused', async (entry) => {
  const { dir, expectUntouched } = await withNeighbour();
  plantJournal(dir, entry);
  const before = treeOf(dir);
  await expect(loadProject(dir)).rejects.toThrow('is not a journal that Undercroft wrote');
  await expect(formatProject(dir)).rejects.toThrow('is not a journal that Undercroft wrote');
  expect(treeOf(dir)).toEqual(before);
  expectUntouched();
});

test('a mutated journal is read or refused', async () => {
  const { dir } = await threeFloors();
  plantJournal(dir, {});
  const path = join(dir, WORK_FOLDER, JOURNAL_FILE);
  const [journal, random] = [fs.readFileSync(path), seededRandom(1)];
  for (let run = 0; run < 300; run++) {
    fs.writeFileSync(path, mutateText(journal, random));
    try {
      readJournal(dir);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  }
});

// Making links on Windows takes a privilege.
describe.skipIf(process.platform === 'win32')('links', () => {
  test('an image is not read or written through a link that leaves the folder', async () => {
    const { dir, outside, expectUntouched } = await withNeighbour();
    fs.symlinkSync(outside, join(dir, 'art'));
    fs.symlinkSync(join(outside, 'none'), join(dir, 'dangling.png'));
    for (const path of ['art/secret.json', 'art/new/a.png', 'dangling.png']) {
      await expect(resolveInside(dir, path)).rejects.toThrow('a link leads outside');
      await expect(
        editProject(dir, (_, files) => files.set(path, Buffer.from('x'))),
      ).rejects.toThrow(InputError);
    }
    expectUntouched();
  });

  test('a record or a floor that is a link is not read', async () => {
    const { dir, project, outside, expectUntouched } = await withNeighbour();
    fs.symlinkSync(join(outside, 'secret.json'), join(dir, 'assets/secret.json'));
    fs.renameSync(join(dir, floorFile(project, 0)), join(dir, 'moved'));
    fs.symlinkSync(join(dir, 'moved'), join(dir, floorFile(project, 0)));
    const { loaded } = await formatProject(dir);
    expect(loaded.damaged.map(({ reason }) => reason)).toEqual(
      Array(2).fill('is a link, which is not followed'),
    );
    expectUntouched();
  });

  test.each(['stamps', WORK_FOLDER])(
    'a project whose %s folder is a link is refused',
    async (name) => {
      const { dir, outside, expectUntouched } = await withNeighbour();
      fs.symlinkSync(outside, join(dir, name));
      await expect(loadProject(dir)).rejects.toThrow('is a link');
      await expect(formatProject(dir)).rejects.toThrow('is a link');
      expectUntouched();
    },
  );

  test.each(['../game-private', '.git/hooks'])(
    'a journal cannot write through a link to %s',
    async (target) => {
      const { dir } = await withNeighbour();
      fs.mkdirSync(join(dir, '.git/hooks'), { recursive: true });
      fs.symlinkSync(target, join(dir, 'art'));
      plantJournal(dir, {});
      await loadProject(dir);
      await expect(formatProject(dir)).rejects.toThrow(InputError);
      expect(fs.existsSync(join(dir, target, 'a.png'))).toBe(false);
    },
  );
});
