import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { applyDelta } from '@shared/document/delta';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { deltaBetween } from '@shared/formats/project/diff';
import type { ProjectEvents } from '@shared/ipc/project';
import { withFaults } from '../../testing/faults';
import { tempDir } from '../../testing/files';
import {
  addConflict,
  contentIn,
  contentOf,
  floorFile,
  paintWall,
  plant,
  threeFloors,
  treeOf,
} from '../../testing/storage';
import { projectDataPath } from '../files/projectData';
import { editProject } from '../storage/edit';
import type { Host } from './host';
import { Sessions } from './sessions';
import { Workbench } from './workbench';

const stops: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** A workbench with a stand-in for the window. A question with no answer waiting is escaped. */
async function open(dir: string, userData = tempDir()) {
  const [answers, asked, notices] = [[] as string[], [] as (readonly string[])[], [] as string[]];
  const change = (edit: (project: Project) => void) => {
    const session = workbench.session!;
    const edited = session.project.clone();
    edit(edited);
    session.sync({ session: session.id, delta: deltaBetween(session.project, edited) });
  };
  const host: Host = {
    userData,
    flush: async () => true,
    send: (name, payload) => {
      const { delta, message } = (payload ?? {}) as ProjectEvents['project.edit'] & {
        message: string;
      };
      if (name === 'project.edit')
        change((project) => transact(project, (tx) => applyDelta(tx, delta)));
      if (name === 'project.notice') notices.push(message);
    },
    ask: async (question) => (
      asked.push(question.answers),
      (answers.shift() ?? question.answers.at(-1)) as never
    ),
    pickProject: async () => undefined,
    pickNewFolder: async () => answers.shift(),
  };
  const workbench = new Workbench(host, new Sessions());
  await workbench.open(dir);
  stops.push(() => (answers.push("Don't Save"), workbench.quit()));
  const paint = (z: number, x: number) => change((project) => paintWall(project, z, x));
  const shown = () => contentOf(workbench.session!.project);
  return { workbench, host, userData, answers, asked, notices, paint, shown };
}

function painted(project: Project, ...cells: [z: number, x: number][]) {
  const copy = project.clone();
  for (const [z, x] of cells) paintWall(copy, z, x);
  return contentOf(copy);
}

const paintOutside = (dir: string, z: number, x: number) =>
  editProject(dir, (project) => paintWall(project, z, x));

test('saving twice quickly, with an edit between, keeps both edits', async () => {
  const { dir, project } = await threeFloors();
  const { workbench, paint, asked } = await open(dir);
  paint(0, 0);
  const first = workbench.save();
  await new Promise(setImmediate);
  paint(1, 1);
  await Promise.all([first, workbench.save()]);
  expect(await contentIn(dir)).toEqual(painted(project, [0, 0], [1, 1]));
  expect([asked, workbench.session!.unsaved]).toEqual([[], false]);
});

test.each([0, 2])(
  'a save that fails at rename %i names the file, keeps the edits and can be repeated',
  async (allowed) => {
    const { dir, project } = await threeFloors();
    const { workbench, paint, shown, asked } = await open(dir);
    for (const z of [0, 1, 2]) paint(z, 0);
    let renames = 0;
    const save = withFaults(
      ({ name, path }) =>
        name === 'renameSync' && path.startsWith(dir) && renames++ >= allowed && 'ENOSPC',
      () => workbench.save(),
    );
    await expect(save).rejects.toThrow(/game.+: cannot be written: the disk is full/);
    paint(0, 1);
    await workbench.save();
    expect(shown()).toEqual(painted(project, [0, 0], [1, 0], [2, 0], [0, 1]));
    expect([await contentIn(dir), asked]).toEqual([shown(), []]);
  },
);

test('a clean project follows the disk by itself, even while the page is gone', async () => {
  const { dir, project } = await threeFloors();
  const { shown, asked, host } = await open(dir);
  await paintOutside(dir, 0, 0);
  await expect.poll(shown, { timeout: 20_000 }).toEqual(painted(project, [0, 0]));
  Object.assign(host, { send: () => undefined, flush: async () => false });
  await paintOutside(dir, 1, 0);
  await expect.poll(shown, { timeout: 20_000 }).toEqual(painted(project, [0, 0], [1, 0]));
  expect(asked).toEqual([]);
});

test('changes to different files can both be kept', async () => {
  const { dir, project } = await threeFloors();
  const { workbench, paint, answers } = await open(dir);
  paint(0, 0);
  answers.push('Keep Both');
  await paintOutside(dir, 1, 1);
  await workbench.save();
  expect(await contentIn(dir)).toEqual(painted(project, [0, 0], [1, 1]));
});

test('a change on disk is overwritten only when the user says so, and then is in a backup', async () => {
  const { dir, project } = await threeFloors();
  const { workbench, paint, answers, asked, shown } = await open(dir);
  paint(0, 0);
  await paintOutside(dir, 0, 1);
  await workbench.checkDisk();
  await workbench.save();
  expect(asked).toEqual([
    ['Reload', 'Keep Mine'],
    ['Reload', 'Overwrite', 'Cancel'],
  ]);
  expect([shown(), await contentIn(dir)]).toEqual([
    painted(project, [0, 0]),
    painted(project, [0, 1]),
  ]);
  answers.push('Overwrite');
  await workbench.save();
  expect(await contentIn(dir)).toEqual(painted(project, [0, 0]));
  await workbench.restoreBackup(workbench.session!.files.backups[0]);
  expect(shown()).toEqual(painted(project, [0, 1]));
});

test('a change that lands while the question is open is asked about too', async () => {
  const { dir, project } = await threeFloors();
  const { workbench, paint, host } = await open(dir);
  paint(0, 0);
  await paintOutside(dir, 0, 1);
  const { ask } = host;
  host.ask = async () => {
    host.ask = ask;
    await paintOutside(dir, 2, 2);
    return 'Overwrite' as never;
  };
  await workbench.save();
  expect(await contentIn(dir)).toEqual(painted(project, [0, 1], [2, 2]));
});

test('a floor that is damaged while open stays in sight, is not overwritten, and reloads once repaired', async () => {
  const { dir, project } = await threeFloors();
  const { workbench, paint, shown, answers } = await open(dir);
  const file = floorFile(project, 1);
  addConflict(dir, file);
  const damaged = treeOf(dir)[file];
  paint(0, 0);
  await workbench.save();
  expect(workbench.session!.damaged).toMatchObject([{ file, line: 3 }]);
  paint(1, 0);
  await expect(workbench.save()).rejects.toThrow(`${file}:3: has a merge conflict marker`);
  expect(treeOf(dir)[file]).toBe(damaged);
  answers.push('Reload');
  plant(dir, file, painted(project, [1, 7])[file]);
  await workbench.checkDisk();
  expect([shown(), workbench.session!.damaged]).toEqual([painted(project, [0, 0], [1, 7]), []]);
});

test('a project that a newer version rewrites is not saved over, but can be saved elsewhere', async () => {
  const { dir, project } = await threeFloors();
  plant(dir, 'old.png', 'image');
  const { workbench, paint, answers, notices } = await open(dir);
  paint(0, 0);
  plant(dir, 'undercroft.json', '{ "version": 3 }');
  const before = treeOf(dir);
  await workbench.checkDisk();
  await workbench.checkDisk();
  expect(notices).toEqual([expect.stringContaining('newer Undercroft')]);
  await expect(workbench.save()).rejects.toThrow('newer Undercroft');
  answers.push(`${dir} copy`);
  await workbench.saveAs();
  expect(treeOf(dir)).toEqual(before);
  expect(treeOf(workbench.session!.dir)).toMatchObject({
    ...painted(project, [0, 0]),
    'old.png': 'image',
  });
});

test('a recovery log that ends in half a write gives every edit before it', async () => {
  const { dir, project } = await threeFloors();
  const first = await open(dir);
  for (const x of [0, 1, 2]) first.paint(0, x);
  const [log] = Object.entries(treeOf(projectDataPath(first.userData, 'recovery', dir)));
  const userData = tempDir();
  const folder = projectDataPath(userData, 'recovery', dir);
  plant(folder, 'gone-0-0-x.v1.log', Buffer.from(log[1].slice(0, -9), 'latin1'));

  const { workbench, shown } = await open(dir, userData);
  expect(workbench.session!.files.recovery?.files).toEqual(['Floor 0']);
  expect(shown()).toEqual(contentOf(project));
  await workbench.recover('restore');
  expect(shown()).toEqual(painted(project, [0, 0], [0, 1]));
  await workbench.save();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('where recovery and backups cannot be written, the user is told and saving still works', async () => {
  const { dir, project } = await threeFloors();
  const userData = join(tempDir(), 'file');
  fs.writeFileSync(userData, '');
  const { workbench, paint, notices } = await open(dir, userData);
  paint(0, 0);
  paint(0, 1);
  await workbench.save();
  expect(notices).toEqual([
    expect.stringContaining('recovery is off'),
    expect.stringContaining('No backup'),
  ]);
  expect(await contentIn(dir)).toEqual(painted(project, [0, 0], [0, 1]));
});
