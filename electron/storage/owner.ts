// Locks and recovery logs are named after the process that owns them, so that what a crash left
// can be told from what is in use.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { win32 } from 'node:path';
import { hashText } from '@shared/math/random';
import { codeOf } from './errors';

const HOST = hashText(hostname()).toString(36);
/** `ps` gives whole seconds, and some disks keep only even ones. */
const CLOCK_SLACK_MS = 2_000;

/** On Linux, when a process started, which tells it from a later one with the same id. */
function startOf(pid: number): string | undefined {
  try {
    const fields = fs.readFileSync(`/proc/${pid}/stat`, 'latin1').split(') ').at(-1)!.split(' ');
    return fields[0] === 'Z' ? 'ended' : fields[19];
  } catch {
    return undefined;
  }
}

/** Clock ticks on Linux, and a date elsewhere, where version 0.1.0 wrote 0. */
const OWN_START = startOf(process.pid) ?? String(Math.ceil(performance.timeOrigin));

/** A name that no other call, in any process, gives. */
export function newOwner(): string {
  const random = Math.random().toString(36).slice(2, 10);
  return [HOST, process.pid, OWN_START, random].join('-');
}

/** Off Linux, `running` says only that the id is in use: `isIdReused` tells by whom. */
export function ownerState(owner: string): 'self' | 'running' | 'ended' | 'elsewhere' {
  const [host, id, start] = owner.split('-');
  const pid = Number(id);
  if (!Number.isInteger(pid) || pid <= 0) return 'ended';
  if (host !== HOST) return 'elsewhere';
  if (pid === process.pid) return start === OWN_START ? 'self' : 'ended';
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return 'ended';
  }
  return (startOf(pid) ?? start) === start ? 'running' : 'ended';
}

/** A command that prints when a process started, in UTC. */
function startCommand(pid: number, platform: NodeJS.Platform): [string, string[]] {
  if (platform !== 'win32') return ['/bin/ps', ['-o', 'lstart=', '-p', String(pid)]];
  // By its whole path, or Windows would look in the current folder first.
  const shell = win32.join(
    process.env.SystemRoot ?? 'C:\\Windows',
    'System32/WindowsPowerShell/v1.0/powershell.exe',
  );
  // Get-Process is refused the start of a service.
  const start = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate`;
  return [shell, ['-NoProfile', '-Command', `${start}.ToUniversalTime().ToString('r')`]];
}

/**
 * Whether the process that has a running owner's id started too late to be that owner, whose file
 * was last written at `writtenMs`. Slow, since it runs a program. With no answer it is false.
 */
export function isIdReused(
  owner: string,
  writtenMs: number,
  platform: NodeJS.Platform = process.platform,
): boolean {
  if (platform === 'linux') return false;
  const [, pid, start] = owner.split('-').map(Number);
  const { stdout } = spawnSync(...startCommand(pid!, platform), {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' },
    timeout: 10_000,
    windowsHide: true,
  });
  const started = Date.parse(`${stdout?.replace('GMT', '').trim()} GMT`);
  return started > (start || writtenMs) + CLOCK_SLACK_MS;
}
