import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { contentIn, contentOf, paintWall, threeFloors } from '../../testing/storage';
import { editProject } from '../storage/edit';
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
    await backups.add(scanProject(dir), time);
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
