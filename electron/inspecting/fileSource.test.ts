import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { tempDir } from '../../testing/files';
import { replaceOpenFile } from '../storage/replace';
import { openFileSource } from './fileSource';

afterEach(() => vi.restoreAllMocks());

function oldAndNew() {
  const dir = tempDir();
  const [pack, staged] = [join(dir, 'game.pack'), join(dir, 'staged')];
  fs.writeFileSync(pack, 'old');
  fs.writeFileSync(staged, 'new');
  return { dir, pack, staged };
}

function refuseRenames(isRefused: (from: fs.PathLike, to: fs.PathLike) => boolean) {
  const rename = fs.renameSync;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (isRefused(from, to)) throw Object.assign(new Error('held'), { code: 'EPERM' });
    rename(from, to);
  });
}

test.each([process.platform, 'win32'] as const)(
  'an open pack is replaced on %s, and its reader keeps the old one',
  async (platform) => {
    const { dir, pack, staged } = oldAndNew();
    const source = await openFileSource(pack);
    if (platform === 'win32') refuseRenames((_, to) => to === pack && fs.existsSync(pack));
    await replaceOpenFile(staged, pack, platform);
    expect(fs.readFileSync(pack, 'utf8')).toBe('new');
    expect(Buffer.from(await source.read(0, 3)).toString()).toBe('old');
    await source.close!();
    expect(fs.readdirSync(dir)).toEqual(['game.pack']);
  },
);

test.each([
  ['win32', 'pack'],
  ['win32', 'staged'],
  ['darwin', 'staged'],
] as const)('on %s the old pack stays if the %s file cannot be moved', async (platform, stuck) => {
  const files = oldAndNew();
  refuseRenames((from, to) => from === files[stuck] || (to === files.pack && fs.existsSync(to)));
  await expect(replaceOpenFile(files.staged, files.pack, platform)).rejects.toThrow('held');
  expect(fs.readFileSync(files.pack, 'utf8')).toBe('old');
  expect(fs.readdirSync(files.dir).sort()).toEqual(['game.pack', 'staged']);
});
