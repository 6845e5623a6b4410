import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson, tempDir } from '../../testing/files';
import { Art, readPng, speckled } from '../../testing/pack';
import { projectOf } from '../../testing/world';
import { encodePng, withoutMark } from '../images/png';
import { RECORD_FILE } from './record';

async function project(): Promise<{ dir: string; repaint(): void }> {
  const art = new Art();
  art.add('ground', 'floor', [speckled(16, 16, 1)]);
  const { dir } = await art.save(projectOf([['@.']], art.assets));
  const file = join(dir, art.assets[0].frames[0].file);
  return { dir, repaint: () => fs.writeFileSync(file, encodePng(speckled(16, 16, 2))) };
}

test.each([
  ['export', ['--format', 'web', '--force', '-o'], ['licenses.md', 'index.html']],
  ['export', ['--format', 'tiled', '-o'], ['tiles_16x16.png']],
  ['inspect', ['--extract'], ['floor/ground.png']],
])("%s %j keeps the user's files, and replaces its own", async (command, flags, names) => {
  const [{ dir, repaint }, out] = [await project(), tempDir()];
  const paths = names.map((name) => join(out, name));
  const own = Buffer.from(encodePng(speckled(3, 3, 9)));
  fs.mkdirSync(join(out, 'floor'));
  for (const path of paths) fs.writeFileSync(path, own);
  const { status, stderr } = cli(command, dir, ...flags, out);
  expect(status).toBe(1);
  for (const path of paths) {
    expect(stderr).toContain(path);
    expect(fs.readFileSync(path)).toEqual(own);
  }
  cliJson(command, dir, ...flags, out, '--overwrite');
  repaint();
  cliJson(command, dir, ...flags, out);
  fs.writeFileSync(paths[0], own);
  expect(cli(command, dir, ...flags, out).stderr).toContain('--overwrite');
});

test('render replaces its own picture in the project, and no other', async () => {
  const { dir, repaint } = await project();
  const out = join(dir, 'preview.png');
  cliJson('render', dir, '-o', out);
  repaint();
  cliJson('render', dir, '-o', out);
  fs.writeFileSync(out, encodePng({ ...readPng(fs.readFileSync(out)), height: 1 }));
  expect(cli('render', dir, '-o', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--overwrite'),
  });
});

test('what the first release wrote, with no record and no marks, counts as an earlier export', async () => {
  const [{ dir, repaint }, out] = [await project(), tempDir()];
  const exportBoth = (): void => {
    for (const format of ['web', 'tiled']) {
      cliJson('export', dir, '-o', out, '--format', format);
      fs.rmSync(join(out, RECORD_FILE));
    }
  };
  const picture = join(out, 'floor/ground.png');
  cliJson('inspect', dir, '--extract', out);
  fs.writeFileSync(picture, withoutMark(fs.readFileSync(picture)));
  cliJson('inspect', dir, '--extract', out);

  exportBoth();
  fs.appendFileSync(join(out, 'licenses.md'), '// older');
  fs.writeFileSync(join(out, 'player.js'), 'atob(window.UNDERCROFT_PACK)');
  fs.writeFileSync(join(out, 'pack.js'), 'window.UNDERCROFT_PACK = "VUNQSw";');
  const tiles = fs.readFileSync(join(out, 'tiles_16x16.png'));
  repaint();
  exportBoth();
  expect(fs.readFileSync(join(out, 'tiles_16x16.png'))).not.toEqual(tiles);
  expect(fs.readdirSync(out).filter((name) => /^(player|pack)\.js$/.test(name))).toEqual([]);
});
