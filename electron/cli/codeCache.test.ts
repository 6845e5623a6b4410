import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tempDir } from '../../testing/files';
import { compileCached } from './codeCache';

let program: string;
let entry: string;

beforeEach(() => {
  const folder = tempDir();
  vi.stubEnv('UNDERCROFT_CACHE', folder);
  [program, entry] = [join(folder, 'program.js'), join(folder, 'code/sum')];
  fs.writeFileSync(program, '1 + 1');
});
afterEach(() => vi.unstubAllEnvs());

function run(): { value: unknown; cached: boolean } {
  const { script, remember } = compileCached(program, 'sum');
  const value: unknown = script.runInThisContext();
  remember();
  return { value, cached: script.cachedDataRejected === false };
}

test('a second run takes its code from the cache', () => {
  expect(run()).toEqual({ value: 2, cached: false });
  expect(run()).toEqual({ value: 2, cached: true });
});

test('a changed program of the same length is compiled anew', () => {
  run();
  fs.writeFileSync(program, '1 + 2');
  expect(run()).toEqual({ value: 3, cached: false });
  expect(run()).toEqual({ value: 3, cached: true });
});

test.each([0, 3, 40])('an entry that is cut to %i bytes is replaced', (length) => {
  run();
  fs.truncateSync(entry, length);
  expect(run()).toEqual({ value: 2, cached: false });
  expect(run().cached).toBe(true);
});

test.skipIf(process.platform === 'win32')('an entry that others may write is not run', () => {
  run();
  fs.chmodSync(entry, 0o666);
  expect(run()).toEqual({ value: 2, cached: false });
});

test('a cache that cannot be written only costs time', () => {
  vi.stubEnv('UNDERCROFT_CACHE', program);
  run();
  expect(run()).toEqual({ value: 2, cached: false });
});
