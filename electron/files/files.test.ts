import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { projectDataPath } from './projectData';
import { isSettled, stampOf } from './stamp';

test.each([
  ['recovery', '4db6c2a64e794124'],
  ['backups', '4db6c2a64e794124'],
  ['exports', 'e221df97dec61128.json'],
  ['fingerprints', 'e221df97dec61128.json'],
] as const)('%s are found where version 0.1.0 put them', (kind, name) => {
  expect(projectDataPath('data', kind, '/games/Höhle')).toBe(join('data', kind, name));
});

test('a stamp outlasts a reading, but not a replacement of the same size and date', () => {
  const [file, other] = [join(tempDir(), 'a'), join(tempDir(), 'b')];
  for (const path of [file, other]) {
    fs.writeFileSync(path, path.at(-1)!);
    fs.utimesSync(path, 1000, 1000);
  }
  const before = stampOf(fs.statSync(file));
  fs.readFileSync(file);
  expect(stampOf(fs.statSync(file))).toBe(before);
  fs.renameSync(other, file);
  expect(stampOf(fs.statSync(file))).not.toBe(before);
});

test('a time in whole seconds takes longer to settle', () => {
  expect([isSettled(5001, 5010), isSettled(5001, 5100)]).toEqual([false, true]);
  expect([isSettled(5000, 6900), isSettled(5000, 7000)]).toEqual([false, true]);
});
