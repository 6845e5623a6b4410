import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { FolderWatcher, watchesRecursively } from './folderWatcher';

function setUp(recursive?: boolean) {
  const root = join(tempDir(), 'project');
  const write = (file: string): void => {
    fs.mkdirSync(dirname(join(root, file)), { recursive: true });
    fs.writeFileSync(join(root, file), String(Math.random()));
  };
  ['art/deep/a.png', '.git/index', '.hidden/b.png'].forEach(write);
  const seen = new Set<string>();
  const watcher = new FolderWatcher(root, (paths) => paths.forEach((path) => seen.add(path)), {
    recursive,
  });
  onTestFinished(() => watcher.close());
  /** Writes until it is seen, since a watch may still be starting. */
  const sees = async (path: string, action = () => write(path)): Promise<void> => {
    seen.delete(path);
    await expect.poll(() => seen.has(path) || action(), { timeout: 20_000 }).toBe(true);
  };
  return { root, write, seen, watcher, sees };
}

const wait = (): void => undefined;

test.each([
  ['win32', true],
  ['darwin', true],
  ['linux', false],
  ['freebsd', false],
] as const)('on %s, one watch for the whole tree is %s', (platform, recursive) => {
  expect(watchesRecursively(platform)).toBe(recursive);
});

describe.each([false, true])('with recursive %s', (recursive) => {
  test('sees files at any depth, in new folders too, and hidden ones only if asked', async () => {
    const { write, seen, watcher, sees } = setUp(recursive);
    await sees('art/deep/a.png');
    write('.git/index');
    write('.hidden/b.png');
    await sees('new/er/c.png');
    expect([...seen].filter((path) => /^\..*\//.test(path))).toEqual([]);
    watcher.include('.hidden');
    await sees('.hidden/b.png');
  });
});

describe('goes on watching', () => {
  test('after the root is renamed away and back', async () => {
    const { root, watcher, sees } = setUp();
    watcher.include('.hidden');
    fs.renameSync(root, `${root}.away`);
    await sees('.', wait);
    await setTimeout(600);
    fs.renameSync(`${root}.away`, root);
    await sees('.', wait);
    await sees('art/deep/a.png');
    await sees('.hidden/b.png');
  });

  test('after the root is away for only a moment', async () => {
    const { root, sees } = setUp();
    fs.renameSync(root, `${root}.away`);
    fs.renameSync(`${root}.away`, root);
    await sees('art/deep/a.png');
  });

  test('a new folder of the same name', async () => {
    const { root, sees } = setUp();
    fs.rmSync(root, { recursive: true });
    fs.mkdirSync(root);
    await sees('art/deep/a.png');
  });
});
