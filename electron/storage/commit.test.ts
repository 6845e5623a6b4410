import fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import type { Project } from '@shared/document/project';
import { transact } from '@shared/document/transaction';
import { InputError } from '@shared/errors';
import { withFaults, type Operation } from '../../testing/faults';
import { tempDir } from '../../testing/files';
import {
  contentIn,
  contentOf,
  floorFile,
  paintWall,
  plant,
  threeFloors,
  treeOf,
} from '../../testing/storage';
import { asset } from '../../testing/world';
import { editProject } from './edit';
import { WORK_FOLDER } from './journal';
import { loadProject } from './load';
import { resolveInside } from './paths';

/** Changes three floors and the settings, deletes a record, and adds one with its image. */
function bigEdit(project: Project, files = new Map<string, Uint8Array>()): Project {
  for (const z of [0, 1, 2]) paintWall(project, z, z);
  transact(project, (tx) => {
    tx.updateSettings({ seed: 2 });
    tx.remove('assets', 'old');
    tx.put('assets', asset('art/new', 'tile', {}, { id: 'new' }));
  });
  files.set('art/new.png', Buffer.from('image'));
  return project;
}

const readOnly = ({ writes }: Operation) => writes && 'EROFS';

test.each<[string, (operation: Operation, step: number) => string | false]>([
  ['one operation fails', ({ index }, step) => index === step && 'EIO'],
  [
    'the disk is full from then on',
    ({ index, name, writes }, step) =>
      index >= step && writes && !/unlink|rmdir/.test(name) && 'ENOSPC',
  ],
  ['nothing more gets done, as after a kill', ({ index }, step) => index >= step && 'EIO'],
])('at each step of a save, %s: the project is wholly old or wholly new', async (_, fault) => {
  const { dir: original, project } = await threeFloors();
  const [old, fresh] = [contentOf(project), contentOf(bigEdit(project.clone()))];
  const files = Object.entries(treeOf(original));
  const outcomes = new Set<string>();
  for (let step = 0, reached = true; reached; step++) {
    const dir = join(tempDir(), 'game');
    for (const [file, text] of files) plant(dir, file, text);
    reached = false;
    const error = await withFaults(
      (operation) => ((reached ||= operation.index >= step), fault(operation, step)),
      async () => editProject(dir, bigEdit),
    ).then(
      () => undefined,
      (thrown: unknown) => thrown,
    );

    const seen = await withFaults(readOnly, () => contentIn(dir));
    const isNew = isDeepStrictEqual(seen, fresh);
    if (error && !isNew) expect(seen, `step ${step}`).toEqual(old);
    else expect(seen, `step ${step}`).toEqual(fresh);
    if (error) expect(error).toBeInstanceOf(InputError);
    if (error) expect((error as InputError).file).toBeTruthy();
    expect(fs.existsSync(await resolveInside(dir, 'art/new.png'))).toBe(isNew);
    outcomes.add(`${error ? 'failed' : 'saved'} ${isNew ? 'new' : 'old'}`);

    // The next writer is not held up, and leaves just the project.
    await withFaults(
      () => false,
      () => editProject(dir, () => undefined),
    );
    expect(fs.existsSync(join(dir, WORK_FOLDER))).toBe(false);
    expect(treeOf(dir)).toMatchObject(seen);
    expect(fs.existsSync(join(dir, 'assets/old.json'))).toBe(!isNew);
  }
  expect([...outcomes].sort()).toEqual(['failed new', 'failed old', 'saved new']);
});

test('a reader that a whole save overtakes reads again', async () => {
  const { dir, project } = await threeFloors();
  const fresh = contentOf(bigEdit(project.clone()));
  for (const folder of ['.', 'assets', 'entities', 'floors'])
    fs.utimesSync(join(dir, folder), 1000, 1000);
  let floorsOpened = 0;
  const saveMeanwhile = ({ name, path }: Operation) => {
    if (name !== 'openSync' || !path.endsWith('.floor') || ++floorsOpened !== 3) return undefined;
    for (const [file, text] of Object.entries(fresh)) plant(dir, file, text);
    fs.unlinkSync(join(dir, 'assets/old.json'));
  };
  expect(await withFaults(saveMeanwhile, () => contentIn(dir))).toEqual(fresh);
});

test('a file that another program holds fails the save by name, and the next open finishes it', async () => {
  const { dir, project } = await threeFloors();
  let renames = 0;
  const save = withFaults(
    ({ name }) => name === 'renameSync' && ++renames > 3 && 'EIO',
    () => editProject(dir, bigEdit),
  );
  await expect(save).rejects.toThrow(/game.*: cannot be written: .* The save is recorded/);
  await loadProject(dir);
  expect(treeOf(dir)).toMatchObject(contentOf(bigEdit(project)));
  expect(fs.existsSync(join(dir, WORK_FOLDER))).toBe(false);
});

test('finishing an interrupted save does not overwrite what was pulled since', async () => {
  const { dir, project } = await threeFloors();
  let renames = 0;
  const save = withFaults(
    ({ name }) => name === 'renameSync' && ++renames > 1 && 'EIO',
    () => editProject(dir, bigEdit),
  );
  await expect(save).rejects.toThrow('The save is recorded');
  const file = floorFile(project, 2);
  const pulled = contentOf(project)[file].replace('"name": ""', '"name": "Pulled"');
  plant(dir, file, pulled);
  const fresh = contentOf(bigEdit(project));
  expect(await withFaults(readOnly, () => contentIn(dir))).toEqual({ ...fresh, [file]: pulled });
  expect(await contentIn(dir)).toEqual({ ...fresh, [file]: pulled });
  expect(treeOf(dir)[`${file}.interrupted`]).toBe(fresh[file]);
});
