import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { needsInstall } from './installed.mjs';

let root: string;
const write = (file: string, packages: object): void =>
  writeFileSync(join(root, file), JSON.stringify({ packages }));

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'undercroft-'));
  write('package-lock.json', {
    '': { version: '1.0.0' },
    'node_modules/a': { version: '2.0.0' },
    'node_modules/for-another-system': { version: '1.0.0', optional: true },
  });
});
afterEach(() => rmSync(root, { recursive: true }));

test('a fresh clone and an interrupted install need one', () => {
  expect(needsInstall(root)).toBe(true);
  mkdirSync(join(root, 'node_modules'));
  expect(needsInstall(root)).toBe(true);
});

test.each([
  [{ 'node_modules/a': { version: '2.0.0' } }, false],
  [{ 'node_modules/a': { version: '1.9.0' } }, true],
  [{}, true],
])('with %j installed, the answer is %s', (packages, expected) => {
  mkdirSync(join(root, 'node_modules'));
  write('node_modules/.package-lock.json', packages);
  expect(needsInstall(root)).toBe(expected);
});

test('a linked node_modules is left alone', () => {
  mkdirSync(join(root, 'elsewhere'));
  symlinkSync(join(root, 'elsewhere'), join(root, 'node_modules'), 'junction');
  expect(needsInstall(root)).toBe(false);
});
