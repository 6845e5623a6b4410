import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { tempDir } from '../../testing/files';
import { fillCache } from './cache';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['win32', ['electron']],
  ['darwin', []],
  ['linux', []],
] as const)('a refused rename is tried again only on Windows: %s', async (platform, left) => {
  const dir = tempDir();
  const refuse = () => {
    throw Object.assign(new Error('held'), { code: 'EPERM' });
  };
  vi.spyOn(fs, 'renameSync').mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  const unpack = async (scratch: string) => fs.mkdtempSync(join(scratch, 'unpacked'));
  const filled = fillCache(join(dir, 'electron'), unpack, platform);
  await (platform === 'win32' ? filled : expect(filled).rejects.toThrow('held'));
  expect(fs.readdirSync(dir)).toEqual(left);
});
