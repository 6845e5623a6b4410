import { expect, test } from 'vitest';
import { cli, cliJson, tempDir } from '../../../testing/files';
import { addConflict, floorFile, plant, threeFloors, treeOf } from '../../../testing/storage';

test('format brings resaved files back to their canonical bytes', async () => {
  const { dir, project } = await threeFloors();
  const clean = treeOf(dir);
  const floor = floorFile(project, 0);
  plant(dir, floor, Buffer.from(`\ufeff${clean[floor].replaceAll('\n', ' \r\n')}`, 'utf16le'));
  plant(dir, 'assets/old.json', JSON.stringify(JSON.parse(clean['assets/old.json'])));
  expect(cliJson('format', dir).rewritten).toEqual(['assets/old.json', floor]);
  expect(treeOf(dir)).toEqual(clean);
});

test('format names a damaged file with its line, leaves it alone and exits with 1', async () => {
  const { dir, project } = await threeFloors();
  addConflict(dir, floorFile(project, 1));
  const before = treeOf(dir);
  const { status, stderr } = cli('format', dir);
  expect(status).toBe(1);
  expect(stderr).toContain(`${floorFile(project, 1)}:3: has a merge conflict marker`);
  expect(treeOf(dir)).toEqual(before);
});

test('format says when a folder is no project', () => {
  expect(cli('format', tempDir())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has no undercroft.json'),
  });
});
