import { transact } from '@shared/document/transaction';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { everyFeature } from '../../testing/everyFeature';
import { ROOT, tempDir } from '../../testing/files';
import { contentIn, contentOf, paintWall, plant, threeFloors } from '../../testing/storage';
import { entity } from '../../testing/world';
import { editProject, writeNewProject } from '../storage/edit';
import { loadProject } from '../storage/load';
import { scanProject } from '../storage/scan';
import { Backups } from './backups';

const noon = (day: number, second = 0) => new Date(2026, 0, day, 12, 0, second).getTime();

async function backUpAt(times: number[], mostBytes?: number) {
  const { dir } = await threeFloors();
  const folder = tempDir();
  const backups = new Backups(folder, mostBytes);
  const states = new Map<number, unknown>();
  for (const [x, time] of times.entries()) {
    states.set(time, await contentIn(dir));
    await backups.add(await loadProject(dir), time);
    await editProject(dir, (project) => paintWall(project, 0, x));
  }
  for (const time of backups.list())
    expect(contentOf(backups.read(time).project)).toEqual(states.get(time));
  return {
    kept: backups.list(),
    copies: fs.readdirSync(join(folder, 'files')).length,
    files: scanProject(dir).size,
  };
}

test('keeps the ten newest and the first of each day, and copies a file only when it changes', async () => {
  const today = Array.from({ length: 12 }, (_, second) => noon(9, second));
  const { kept, copies, files } = await backUpAt([noon(1), noon(1, 5), ...today]);
  expect(kept).toEqual([...today.slice(2).reverse(), noon(9), noon(1)]);
  expect(copies).toBe(files + kept.length - 1);
});

test('keeps only two once they pass the size limit', async () => {
  const { kept } = await backUpAt(
    [1, 2, 3, 4].map((day) => noon(day)),
    100,
  );
  expect(kept).toEqual([noon(4), noon(3)]);
});

test('records go into a few bundles, of which an edit adds one, and all come back', async () => {
  const { dir } = await threeFloors();
  const keys = Array.from({ length: 200 }, (_, x) => ({ ...entity('key', x, 0), id: `key${x}` }));
  await editProject(dir, (project) =>
    transact(project, (tx) => keys.forEach((key) => tx.put('entities', key))),
  );
  const folder = tempDir();
  const backups = new Backups(folder);
  const backUp = async (time: number) => {
    await backups.add(await loadProject(dir), time);
    return { content: await contentIn(dir), copies: fs.readdirSync(join(folder, 'files')).length };
  };
  const first = await backUp(1);
  await editProject(dir, (project) => transact(project, (tx) => tx.remove('entities', 'key7')));
  const second = await backUp(2);
  expect(first.copies).toBeLessThan(20);
  expect(second.copies).toBe(first.copies + 1);
  expect([1, 2].map((time) => contentOf(backups.read(time).project))).toEqual([
    first.content,
    second.content,
  ]);
});

test.each([
  [
    'every feature',
    async () => {
      const dir = join(tempDir(), 'game');
      await writeNewProject(dir, everyFeature(), new Map());
      return dir;
    },
  ],
  ['a version 1 project', async () => join(ROOT, 'testing/fixtures/v1/project')],
])('a backup of %s is whole', async (_, make) => {
  const [dir, backups] = [await make(), new Backups(tempDir())];
  await backups.add(await loadProject(dir), 1);
  const { project, damaged } = backups.read(1);
  expect([contentOf(project), damaged]).toEqual([await contentIn(dir), []]);
});

test('a damaged record is kept as it is, and not as it was last read', async () => {
  const { dir } = await threeFloors();
  const sound = await loadProject(dir);
  plant(dir, 'assets/old.json', '{');
  const backups = new Backups(tempDir());
  await backups.add(await loadProject(dir, sound), 1);
  expect(backups.read(1).damaged).toMatchObject([{ file: 'assets/old.json' }]);
});
