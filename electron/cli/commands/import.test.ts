import { transact } from '@shared/document/transaction';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, tempDir } from '../../../testing/files';
import { csvLayer, SHEET, TILESET, tmx, writeFiles } from '../../../testing/tiled';
import { projectOf } from '../../../testing/world';
import { editProject, writeNewProject } from '../../storage/edit';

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
  expect(stderr).toContain('(frames.0.frame: expected object, received number)');
  expect(stderr).toContain('PDF files (application/pdf) cannot be imported');
});

test('importing a map again names the layers and entities that it replaces', async () => {
  const dir = tempDir();
  await writeNewProject(dir, projectOf([]), new Map());
  const signs = [1, 2].map((id) => `<object id="${id}" name="s${id}" type="sign" x="8" y="8"/>`);
  const layers = csvLayer('ground', [[1, 1]]) + csvLayer('decor', [[0, 2]]);
  const content = `${TILESET + layers}<objectgroup>${signs.join('')}</objectgroup>`;
  const map = writeFiles({
    'map.tmx': tmx(content, 'width="2" height="1" tilewidth="16" tileheight="16"'),
    'sheet.png': SHEET,
  });
  const replaced = (): unknown => JSON.parse(cli('import', dir, map, '--json').stdout).replaced;
  expect([replaced(), replaced()]).toEqual([[], []]);

  await editProject(dir, (project) =>
    transact(project, (tx) => {
      const sign = [...project.entities.values()].find(({ name }) => name === 's2')!;
      tx.put('entities', { ...sign, x: 1.5 });
      tx.put('entities', { ...sign, id: 'mine', name: 'mine' });
      tx.setCell(0, project.floor(0)!.layers[1]!.id, 1, 0, 0);
    }),
  );
  const { stderr } = cli('import', dir, map);
  expect(stderr.match(/^replaced: .*/gm)).toEqual([
    expect.stringMatching(/1 tile layer on floor 0 of .*any edits of yours: "decor"$/),
    expect.stringMatching(/1 entity on floor 0 of .*: s2 at \(1, 0\)$/),
  ]);
  expect(replaced()).toEqual([]);
});

test.each(['format', 'import', 'export'])(
  'the bundle of %s is ASCII, or Node would scan two bytes a character',
  (name) => {
    const code = fs.readFileSync(join(ROOT, `dist/node/cli-${name}.cjs`), 'utf8');
    expect(code.match(/.{0,20}\P{ASCII}/gu)).toBeNull();
  },
);
