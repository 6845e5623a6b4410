import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, tempDir } from '../../../testing/files';
import { projectOf } from '../../../testing/world';
import { writeNewProject } from '../../storage/edit';

const ROOT = join(import.meta.dirname, '../../..');

test('import finds the libraries that lie outside its bundle', async () => {
  const [dir, from] = [tempDir(), tempDir()];
  await writeNewProject(dir, projectOf([['.']]), new Map());
  for (const name of ['a.gif', 'a.jpg'])
    fs.copyFileSync(join(ROOT, 'testing/fixtures/art/images', name), join(from, name));
  fs.writeFileSync(join(from, 'sheet.json'), '{ "frames": [{ "frame": 1 }], "meta": {} }');
  fs.writeFileSync(join(from, 'paper.pdf'), '%PDF-1.4\n\0');
  const files = fs.readdirSync(from).map((name) => join(from, name));
  const { stdout, stderr } = cli('import', dir, ...files, '--json');
  expect(stdout).toMatch(/art\/a\.gif.*art\/a\.jpg/s);
  expect(stderr).toContain('(frames.0.frame: Invalid input: expected object, received number)');
  expect(stderr).toContain('PDF files (application/pdf) cannot be imported');
});

test('its bundle is ASCII, or Node would hold and scan two bytes for each character', () => {
  const code = fs.readFileSync(join(ROOT, 'dist/node/cli-import.cjs'), 'utf8');
  expect(code.match(/.{0,20}\P{ASCII}/gu)).toBeNull();
});
