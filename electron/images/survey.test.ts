import { ruinedFiles } from '@shared/assets/ruined';
import { cropImage } from '@shared/image/image';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson, tempDir } from '../../testing/files';
import { readPng, speckled } from '../../testing/pack';
import { sampleCopy } from '../../testing/sample';
import { asset, projectOf } from '../../testing/world';
import { loadProject } from '../storage/load';
import { encodePng } from './png';
import { readProjectImage } from './read';
import { surveyArt } from './survey';

const PNG = encodePng(speckled(16, 16, 1));

function folderWith(file: string, content: string | Uint8Array): string {
  const dir = tempDir();
  fs.mkdirSync(dirname(join(dir, file)), { recursive: true });
  fs.writeFileSync(join(dir, file), content);
  return dir;
}

test.each([
  ['is empty', ''],
  ['git lfs pull', 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n'],
  ['not a PNG', '<html>'],
  ['cannot be read', PNG.subarray(0, 100)],
  ['checksum', PNG.map((byte, at) => (at === 100 ? ~byte : byte))],
])('a ruined file is told of: %s', async (words, content) => {
  const survey = await surveyArt(folderWith('a.png', content), projectOf([], [asset('a', 'tile')]));
  expect(survey).toEqual({
    missingFiles: new Set(),
    ruinedFiles: new Map([['a.png', expect.stringContaining(words)]]),
  });
});

test.each([
  [{ rect: { x: 8, y: 8, width: 8, height: 8 } }, undefined, false],
  [{ rect: { x: 9, y: 8, width: 8, height: 8 } }, undefined, true],
  [{ rect: { x: 8, y: 9, width: 8, height: 8 } }, undefined, true],
  [{ page: 1 }, undefined, true],
  [{ page: 1, rect: { x: 9, y: -2, width: 8, height: 8 } }, 2, false],
  [{ rect: { x: 16, y: 0, width: 8, height: 8 } }, 2, true],
  [{ page: 2 }, 2, true],
])('the frame %j of a 16×16 file with %s Aseprite frames is cut off: %s', (cut, pages, isOff) => {
  const whole = asset('a', 'tile');
  const assets = [{ ...whole, frames: [{ ...whole.frames[0], ...cut }] }];
  const size = { width: 16, height: 16 };
  expect(ruinedFiles(assets, () => ({ size, pages })).has('a.png')).toBe(isOff);
});

test.each([
  ['é/ü'.normalize('NFD'), 'é/ü'.normalize('NFC')],
  ['é/ü'.normalize('NFC'), 'é/ü'.normalize('NFD')],
  ['é/ü'.normalize('NFD'), `${'é'.normalize('NFC')}/${'ü'.normalize('NFD')}`],
])('a name is found however its accents are stored (%#)', async (stored, onDisk) => {
  const dir = folderWith(`${onDisk}.png`, PNG);
  const { missingFiles } = await surveyArt(dir, projectOf([], [asset(stored, 'tile')]));
  expect(missingFiles.size).toBe(0);
  expect(await readProjectImage(dir, `${stored}.png`)).toHaveLength(1);
});

test("a cropped sheet fails check and export, and is a forced export's warning", async () => {
  const [dir, out] = [tempDir(), join(tempDir(), 'game.pack')];
  sampleCopy(dir);
  const { assets } = (await loadProject(dir)).project.library;
  const { file } = assets.find(({ type }) => type === 'head')!.frames[0];
  const corner = cropImage(readPng(fs.readFileSync(join(dir, file))), {
    x: 0,
    y: 0,
    width: 40,
    height: 40,
  });
  fs.writeFileSync(join(dir, file), encodePng(corner));
  const { status, stdout } = cli('check', dir, '--json');
  const [problem] = JSON.parse(stdout).problems;
  expect([status, problem]).toMatchObject([1, { code: 'ruined-art', severity: 'error', file }]);
  expect(problem.message).toMatch(
    /is 40×40, which cuts off \d+ frames of ".+" and \d+ other assets/,
  );
  expect(cli('export', dir, '-o', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(problem.message),
  });
  expect(cliJson('export', dir, '-o', out, '--force').warnings).toEqual([problem.message]);
});
