import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { plant } from '../../testing/storage';
import { commit } from './commit';
import { WORK_FOLDER } from './journal';
import { tryLock } from './lock';
import { newOwner } from './owner';

function canLock(dir: string): boolean {
  const lock = tryLock(dir);
  lock?.release();
  return lock !== undefined;
}

test('a lock keeps others out until it is released', () => {
  const dir = tempDir();
  const lock = tryLock(dir)!;
  expect(canLock(dir)).toBe(false);
  lock.release();
  expect(canLock(dir)).toBe(true);
  expect(fs.readdirSync(dir)).toEqual([]);
});

test.runIf(process.platform === 'linux')(
  'a lock ends with its process, even if the id is used again',
  async () => {
    const dir = tempDir();
    const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    const [host] = newOwner().split('-');
    try {
      const start = fs
        .readFileSync(`/proc/${child.pid}/stat`, 'utf8')
        .split(') ')[1]
        .split(' ')[19];
      plant(dir, `${WORK_FOLDER}/lock-${host}-${child.pid}-1-earlier`, '');
      expect(canLock(dir)).toBe(true);
      plant(dir, `${WORK_FOLDER}/lock-${host}-${child.pid}-${start}-x`, '');
      expect(canLock(dir)).toBe(false);
    } finally {
      child.kill('SIGKILL');
    }
    await once(child, 'exit');
    expect(canLock(dir)).toBe(true);
  },
);

test('a lock from another machine counts until it goes untouched', () => {
  const dir = tempDir();
  const file = `${WORK_FOLDER}/lock-elsewhere-1-0-x`;
  plant(dir, file, '');
  expect(canLock(dir)).toBe(false);
  const minuteAgo = new Date(Date.now() - 60_000);
  fs.utimesSync(join(dir, file), minuteAgo, minuteAgo);
  expect(canLock(dir)).toBe(true);
});

test('a writer whose lock was taken for stale does not commit', async () => {
  const dir = tempDir();
  const lock = tryLock(dir)!;
  for (const name of fs.readdirSync(join(dir, WORK_FOLDER)))
    fs.unlinkSync(join(dir, WORK_FOLDER, name));
  await expect(commit(lock, new Map([['a.png', () => [Buffer.from('a')]]]))).rejects.toThrow(
    'took over',
  );
  lock.release();
  expect(fs.existsSync(join(dir, 'a.png'))).toBe(false);
});
