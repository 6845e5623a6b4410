import { join } from 'node:path';
import { expect, test } from 'vitest';
import { transact } from '@shared/document/transaction';
import { canonicalFiles } from '@shared/formats/project/write';
import { importTextMap } from '@shared/formats/textMap';
import { tempDir } from '../../testing/files';
import { asset, projectOf } from '../../testing/world';
import { editProject, writeNewProject } from './edit';
import { loadProject } from './load';

test('an edit is there after loading again', async () => {
  const dir = join(tempDir(), 'game');
  await writeNewProject(dir, projectOf([['#@<']], [asset('a', 'head', { facing: 90 })]), new Map());
  const edited = await editProject(dir, (project, files) => {
    files.set('art/a.png', Buffer.from('image'));
    transact(project, (tx) => {
      importTextMap(tx, 'floor 1\n #>', 'map.txt');
      tx.setCell(1, 'theme', -3, 4, project.palette.intern('cave') << 3);
    });
    return project;
  });
  const { project, damaged } = await loadProject(dir);
  expect(damaged).toEqual([]);
  expect(canonicalFiles(project)).toEqual(canonicalFiles(edited));
});
