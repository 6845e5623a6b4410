import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withFaults } from '../../testing/faults';
import { tempDir } from '../../testing/files';
import { contentIn, floorFile, paintWall, threeFloors } from '../../testing/storage';
import { openWorkbench } from '../../testing/workbench';
import { editProject } from '../storage/edit';
import { readAhead } from './readAhead';
import { Recents } from './recents';

async function launch(...paths: string[]) {
  const userData = tempDir();
  const ahead = readAhead({ paths, userData });
  await ahead;
  return (dir: string) => openWorkbench(dir, userData, ahead);
}

test('a project that was read ahead opens with no second reading, and is saved and backed up', async () => {
  const { dir } = await threeFloors();
  const open = await launch(join(dir, 'undercroft.json'));
  const { workbench, paint, shown } = await withFaults(
    ({ name, path }) => name === 'openSync' && path.startsWith(dir) && 'EIO',
    () => open(dir),
  );
  const before = await contentIn(dir);
  expect(shown()).toEqual(before);
  paint(1, 1);
  await workbench.save();
  expect(await contentIn(dir)).toEqual(shown());
  await workbench.restoreBackup(workbench.session!.files.backups[0]);
  expect(shown()).toEqual(before);
});

test('a change since the reading is not missed, and another project is not taken for it', async () => {
  const [{ dir }, other] = [await threeFloors(), await threeFloors()];
  const open = await launch(dir);
  await editProject(dir, (project) => paintWall(project, 2, 1));
  expect((await open(dir)).shown()).toEqual(await contentIn(dir));
  expect((await open(other.dir)).shown()).toEqual(await contentIn(other.dir));
});

test('with no path it reads the last project', async () => {
  const [{ dir }, userData] = [await threeFloors(), tempDir()];
  expect(await readAhead({ paths: [], userData })).toBeUndefined();
  new Recents(userData).noteOpen(dir, 'Game');
  expect((await readAhead({ paths: [], userData }))?.dir).toBe(dir);
});

test('a fault is left for the opening to report', async () => {
  const { dir, project } = await threeFloors();
  fs.writeFileSync(join(dir, floorFile(project, 1)), 'nonsense');
  const { workbench } = await (await launch(dir))(dir);
  expect(workbench.session!.damaged.map(({ file }) => file)).toEqual([floorFile(project, 1)]);
  fs.writeFileSync(join(dir, 'undercroft.json'), '{');
  await expect((await launch(dir))(dir)).rejects.toThrow(/undercroft.json.*not valid JSON/);
});
