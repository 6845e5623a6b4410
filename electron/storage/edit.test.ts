import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { transact } from '@shared/document/transaction';
import { changedFiles } from '@shared/formats/project/diff';
import { addTextMap, parseTextMap } from '@shared/importers/textMap/importer';
import { TERRAIN } from '@shared/world/floor';
import { everyFeature } from '../../testing/everyFeature';
import { ROOT, tempDir } from '../../testing/files';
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
import { writeFileAtomic } from './atomic';
import { editProject, formatProject } from './edit';
import { loadProject } from './load';
import { scanProject, touchedFiles } from './scan';

test('the frozen version 1 project loads with all of its content', async () => {
  const { project, damaged } = await loadProject(join(ROOT, 'testing/fixtures/v1/project'));
  expect(damaged).toEqual([]);
  expect([...changedFiles(everyFeature(), project)]).toEqual([]);
  expect(Object.keys(project.assets.get('rug000000001')!.tags)).toContain('__proto__');
});

test('a save writes only the files that changed, and leaves nothing else behind', async () => {
  const { dir, project } = await threeFloors();
  const [before, names] = [scanProject(dir), fs.readdirSync(dir)];
  await editProject(dir, (loaded) => {
    paintWall(loaded, 1, 0);
    transact(loaded, (tx) => tx.put('assets', { ...loaded.assets.get('old')! }));
  });
  paintWall(project, 1, 0);
  expect(touchedFiles(before, scanProject(dir))).toEqual([floorFile(project, 1)]);
  expect(await contentIn(dir)).toEqual(contentOf(project));
  expect(fs.readdirSync(dir)).toEqual(names);
});

test('an edit that throws, or would replace an image, changes nothing', async () => {
  const { dir } = await threeFloors();
  plant(dir, 'art/a.png', 'the artist’s');
  const before = treeOf(dir);
  const editThen = (last: (files: Map<string, Uint8Array>) => unknown) =>
    editProject(dir, (project, files) => {
      paintWall(project, 0, 0);
      files.set('art/b.png', Buffer.from('new'));
      return last(files);
    });
  await expect(editThen(() => Promise.reject(new Error('bad sheet')))).rejects.toThrow('bad sheet');
  await expect(editThen((files) => files.set('art/a.png', Buffer.from('other')))).rejects.toThrow(
    'a.png: already exists',
  );
  expect(treeOf(dir)).toEqual(before);
});

test('damaged files are never overwritten or deleted, and the rest can be edited', async () => {
  const { dir, project } = await threeFloors();
  const files = [floorFile(project, 1), 'assets/old.json'];
  for (const file of files) addConflict(dir, file);
  const before = treeOf(dir);
  await editProject(dir, (loaded) => paintWall(loaded, 0, 0));
  await formatProject(dir);
  await expect(
    editProject(dir, (loaded) =>
      transact(loaded, (tx) => addTextMap(tx, parseTextMap('floor 1\n#', 'a.txt'))),
    ),
  ).rejects.toThrow('Repair floor 1');
  paintWall(project, 0, 0);
  const painted = floorFile(project, 0);
  expect(treeOf(dir)).toEqual({ ...before, [painted]: contentOf(project)[painted] });
});

test('`format` mends a floor of many blocks, wherever it departs from its form', async () => {
  const { dir, project } = await threeFloors();
  await editProject(dir, (loaded) =>
    transact(loaded, (tx) => {
      for (let i = 0; i < 3000; i++) tx.setCell(0, TERRAIN, i * 17, 40, 1 + (i % 2));
    }),
  );
  const file = floorFile(project, 0);
  const text = fs.readFileSync(join(dir, file), 'utf8');
  expect((await formatProject(dir)).files).toEqual([]);
  for (const at of [0, text.indexOf('\n', 300_000), text.length - 5, text.length]) {
    plant(dir, file, `${text.slice(0, at)}\n${text.slice(at)}`);
    expect((await formatProject(dir)).files).toEqual([file]);
    expect(fs.readFileSync(join(dir, file), 'utf8') === text).toBe(true);
  }
});

test('a project from a newer version is refused untouched', async () => {
  const { dir } = await threeFloors();
  plant(dir, 'undercroft.json', '{ "version": 99 }');
  const before = treeOf(dir);
  await expect(loadProject(dir)).rejects.toThrow('version 99, from a newer Undercroft');
  await expect(formatProject(dir)).rejects.toThrow('version 99');
  expect(treeOf(dir)).toEqual(before);
});

test('a file that git changes in the middle of an edit is not overwritten', async () => {
  const { dir, project } = await threeFloors();
  const file = floorFile(project, 0);
  const pulled = contentOf(project)[file].replace('"name": ""', '"name": "Pulled"');
  const edit = editProject(dir, (loaded) => {
    paintWall(loaded, 0, 0);
    paintWall(loaded, 1, 0);
    plant(dir, file, pulled);
  });
  await expect(edit).rejects.toThrow('was changed by another program; nothing was saved');
  expect(await contentIn(dir)).toEqual({ ...contentOf(project), [file]: pulled });
});

test('writers at the same time take turns, and no edit is lost', async () => {
  const { dir, project } = await threeFloors();
  const columns = [0, 1, 2, 3, 4, 5];
  await Promise.all(columns.map((x) => editProject(dir, (loaded) => paintWall(loaded, 0, x))));
  for (const x of columns) paintWall(project, 0, x);
  expect(await contentIn(dir)).toEqual(contentOf(project));
});

test('a single file is replaced whole, and a failure leaves no stray file', async () => {
  const dir = tempDir();
  await writeFileAtomic(join(dir, 'out/a.pack'), 'one');
  await writeFileAtomic(join(dir, 'out/a.pack'), 'two');
  await expect(writeFileAtomic(join(dir, 'out'), 'three')).rejects.toThrow(
    'out: cannot be written',
  );
  expect(treeOf(dir)).toEqual({ 'out/a.pack': 'two' });
});
