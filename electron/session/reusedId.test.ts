import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { tempDir } from '../../testing/files';
import { plant } from '../../testing/storage';
import { WORK_FOLDER } from '../storage/journal';
import { tryLock } from '../storage/lock';
import { isIdReused, newOwner } from '../storage/owner';
import { abandonedLogs } from './recovery';

vi.mock('node:child_process', { spy: true });

const [HOST] = newOwner().split('-');
const REAL_PLATFORM = process.platform;
const other = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
const MINUTE_AGO = Date.now() - 60_000;

afterAll(() => void other.kill());
afterEach(() => {
  Object.defineProperty(process, 'platform', { value: REAL_PLATFORM });
  vi.restoreAllMocks();
  vi.mocked(spawnSync).mockReset();
});

/** Linux passes for macOS: it has the same `ps`. */
function hideProc() {
  if (REAL_PLATFORM !== 'linux') return;
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  const read = fs.readFileSync;
  vi.spyOn(fs, 'readFileSync').mockImplementation((path, options) =>
    read(String(path).startsWith('/proc/') ? '' : path, options),
  );
}

function leftBy(owner: string, written: number) {
  const dir = tempDir();
  for (const file of [`${owner}.v1.log`, `${WORK_FOLDER}/lock-${owner}`]) {
    plant(dir, file, '');
    fs.utimesSync(join(dir, file), written / 1000, written / 1000);
  }
  const lock = tryLock(dir);
  lock?.release();
  return { logIsOffered: abandonedLogs(dir).length === 1, lockIsFree: lock !== undefined };
}

describe('with no /proc, and another process alive under the id', () => {
  test.each([
    ['an editor that started before that process', MINUTE_AGO, MINUTE_AGO, true],
    ['version 0.1.0, before that process started', 0, MINUTE_AGO, true],
    ['that very process, on a disk whose clock is behind', Date.now(), MINUTE_AGO, false],
    ['that very process, as version 0.1.0', 0, Date.now(), false],
  ])('a log and a lock of %s', (_, start, written, ended) => {
    hideProc();
    expect(leftBy(`${HOST}-${other.pid}-${start}-x`, written)).toEqual({
      logIsOffered: ended,
      lockIsFree: ended,
    });
  });
});

test('an editor that is itself given the dead one’s id finds its log, but not its own', () => {
  expect(leftBy(`${HOST}-${process.pid}-0-x`, MINUTE_AGO).logIsOffered).toBe(true);
  expect(leftBy(newOwner(), MINUTE_AGO).logIsOffered).toBe(false);
});

test.each([
  ['darwin', /^\/bin\/ps -o lstart= -p 77$/, 'Tue Mar  3 09:05:00 2026    \n'],
  ['win32', /^\w:\\.*\\powershell\.exe .*ProcessId=77/, 'Tue, 03 Mar 2026 09:05:00 GMT\r\n'],
] as const)('%s is asked when a process started', (platform, command, stdout) => {
  const started = Date.UTC(2026, 2, 3, 9, 5);
  const isReused = (start: number) => isIdReused(`${HOST}-77-${start}-x`, 0, platform);
  const answer = (text?: string) => vi.mocked(spawnSync).mockReturnValue({ stdout: text } as never);
  answer(stdout);
  expect([isReused(started - 5000), isReused(started + 300)]).toEqual([true, false]);
  expect(vi.mocked(spawnSync).mock.calls[0].slice(0, 2).flat().join(' ')).toMatch(command);
  for (const silence of ['', undefined]) {
    answer(silence);
    expect(isReused(started - 5000)).toBe(false);
  }
});
