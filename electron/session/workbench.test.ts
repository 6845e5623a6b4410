import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { deleteFloor, insertFloor, moveFloor } from '@shared/edit/floors';
import { releasePartner } from '@shared/edit/stairs';
import { TERRAIN } from '@shared/world/floor';
import { terrainAt } from '@shared/world/source';
import { Terrain } from '@shared/world/terrain';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
import { openWorkbench as open } from '../../testing/workbench';
import { asset } from '../../testing/world';
import { projectDataPath } from '../files/projectData';
import { editProject } from '../storage/edit';
import { loadProject } from '../storage/load';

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

test.each([
  ['leaves alone', false],
  ['also writes', true],
])('an outside change to an entity that the save %s is kept', async (_, isWritten) => {
  const { dir } = await threeFloors();
  const { workbench, paint, change, answers, shown } = await open(dir);
  const move = (to: object) => (project: Project) =>
    transact(project, (tx) => tx.put('entities', { ...[...project.entities.values()][0], ...to }));
  paint(0, 0);
  if (isWritten) change(move({ facing: 45 }));
  answers.push('Keep Both');
  await editProject(dir, move({ x: 9.5 }));
  await workbench.save();
  await workbench.checkDisk();
  const { project } = await loadProject(dir);
  const [{ x, facing }] = project.entities.values();
  expect([x, facing === 45, terrainAt(project, 0, 5, 0)]).toEqual([9.5, isWritten, Terrain.Wall]);
  expect(shown()).toEqual(contentOf(project));
});

test('a change on disk is never saved over, and is merged by cell once the user says so', async () => {
  const { dir, project } = await threeFloors();
  const { workbench, paint, answers, asked, shown, decided } = await open(dir);
  paint(0, 0);
  await paintOutside(dir, 0, 1);
  await workbench.checkDisk();
  await workbench.save();
  expect(asked).toEqual([
    ['Keep Both', 'Reload', 'Not Now'],
    ['Keep Both', 'Reload', 'Cancel'],
  ]);
  expect([shown(), await contentIn(dir)]).toEqual([
    painted(project, [0, 0]),
    painted(project, [0, 1]),
  ]);
  answers.push('Keep Both');
  await workbench.save();
  expect([await contentIn(dir), decided]).toEqual([painted(project, [0, 0], [0, 1]), []]);
  await workbench.restoreBackup(workbench.session!.files.backups[0]);
  expect(shown()).toEqual(painted(project, [0, 1]));
});

test("one clashing cell is decided, and the pull's new asset stays", async () => {
  const { dir, project } = await threeFloors();
  const { workbench, paint, answers, picks, decided } = await open(dir);
  paint(0, 0);
  await editProject(dir, (other) =>
    transact(other, (tx) => {
      tx.setCell(0, TERRAIN, 0, 5, Terrain.Floor);
      tx.put('assets', asset('new', 'tile', {}, { id: 'new' }));
    }),
  );
  const pulled = await contentIn(dir);
  answers.push('Keep Both');
  await workbench.save();
  expect([await contentIn(dir), decided]).toEqual([pulled, ['Floor 0: 1 cell at 0, 5']]);
  answers.push('Keep Both');
  picks.push('mine');
  await workbench.save();
  expect(await contentIn(dir)).toEqual({
    ...painted(project, [0, 0]),
    'assets/new.json': pulled['assets/new.json'],
  });
});

/** Paints, and leaves the log as a killed editor would. Returns the user data that holds it. */
async function crashAfter(dir: string, ...cells: [z: number, x: number][]) {
  const { userData: own, paint, change, workbench, answers } = await open(dir);
  for (const [z, x] of cells) paint(z, x);
  change((project) => transact(project, (tx) => tx.updateSettings({ seed: 7 })));
  const userData = tempDir();
  const [log] = Object.values(treeOf(projectDataPath(own, 'recovery', dir)));
  plant(
    projectDataPath(userData, 'recovery', dir),
    'gone-0-0-x.v2.log',
    Buffer.from(log, 'latin1'),
  );
  answers.push("Don't Save");
  await workbench.close();
  return userData;
}

test('restoring work after a crash keeps a commit that changed the same chunk and the settings', async () => {
  const { dir } = await threeFloors();
  const userData = await crashAfter(dir, [0, 0]);
  await editProject(dir, (project) => {
    paintWall(project, 0, 1);
    transact(project, (tx) => tx.updateSettings({ name: 'Pulled' }));
  });
  const { workbench, decided } = await open(dir, userData);
  await workbench.recover('restore');
  const { project } = workbench.session!;
  expect([0, 1].map((x) => terrainAt(project, x, 5, 0))).toEqual([Terrain.Wall, Terrain.Wall]);
  expect([project.settings.name, project.settings.seed, decided]).toEqual(['Pulled', 7, []]);
});

test('work from a crash and backups follow a moved folder, and a copy says where the work is', async () => {
  const { dir } = await threeFloors();
  const userData = await crashAfter(dir, [0, 0]);
  const first = await open(dir, userData);
  first.paint(1, 0);
  await first.workbench.save();
  first.answers.push(join(tempDir(), 'copy'));
  await first.workbench.saveAs();
  expect(first.notices).toEqual([expect.stringContaining('not in this copy')]);

  const moved = join(tempDir(), 'renamed');
  fs.renameSync(dir, moved);
  const { workbench } = await open(moved, userData);
  expect(workbench.session!.files.backups).toHaveLength(1);
  await workbench.recover('restore');
  expect(terrainAt(workbench.session!.project, 0, 5, 0)).toBe(Terrain.Wall);
});

test.each([
  ['damaged', (dir: string, file: string) => addConflict(dir, file)],
  ['on another branch', (dir: string, file: string) => fs.rmSync(join(dir, file))],
])('work on a floor that is %s is kept until the floor is back', async (_, takeAway) => {
  const { dir, project } = await threeFloors();
  const file = floorFile(project, 1);
  const sound = treeOf(dir)[file];
  const userData = await crashAfter(dir, [1, 0], [0, 0]);
  takeAway(dir, file);
  const first = await open(dir, userData);
  expect(first.workbench.session!.files.recovery).toMatchObject({ waiting: [file] });
  await first.workbench.recover('restore');
  await first.workbench.save();
  await first.workbench.close();

  plant(dir, file, sound);
  const { workbench } = await open(dir, userData);
  expect(workbench.session!.files.recovery).toMatchObject({ files: ['Floor 1'], waiting: [] });
  await workbench.recover('restore');
  expect([0, 1].map((z) => terrainAt(workbench.session!.project, 0, 5, z))).toEqual([
    Terrain.Wall,
    Terrain.Wall,
  ]);
});

test("a damaged floor's place cannot be painted over, and no floor of its map is renumbered", async () => {
  const { dir, project: whole } = await threeFloors();
  addConflict(dir, floorFile(whole, 1));
  const { project } = await loadProject(dir);
  expect(() => paintWall(project, 1, 0)).toThrow('Repair floor 1 before changing it');
  const stair = { x: 3, y: 3, z: 0 };
  transact(project, (tx) => tx.setCell(0, TERRAIN, stair.x, stair.y, Terrain.StairsUp));
  for (const edit of [
    (tx) => releasePartner(tx, stair),
    (tx) => deleteFloor(tx, 0),
    (tx) => moveFloor(tx, 2, -1),
    (tx) => insertFloor(tx, 2, -1),
  ])
    expect(() => transact(project, edit)).toThrow('Repair floor 1');
  expect(project.floors.map(({ z }) => z)).toEqual([0, 2]);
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
    return 'Keep Both' as never;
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

test('undoing a reload gives both the unsaved edits and the change on disk', async () => {
  const { dir, project } = await threeFloors();
  const { workbench, host, paint, answers, shown } = await open(dir);
  const [steps, { send }] = [[] as unknown[], host];
  host.send = (name, payload) => {
    if (name === 'project.edit') steps.push(shown());
    send(name, payload);
  };
  paint(0, 0);
  await paintOutside(dir, 0, 1);
  answers.push('Reload');
  await workbench.checkDisk();
  expect([steps.at(-1), shown()]).toEqual([
    painted(project, [0, 0], [0, 1]),
    painted(project, [0, 1]),
  ]);
});
