// Locks and recovery logs are named after the process that owns them, so that what a crash left
// can be told from what is in use.
import fs from 'node:fs';
import { hostname } from 'node:os';
import { hashText } from '@shared/math/random';
import { codeOf } from './errors';

const HOST = hashText(hostname()).toString(36);

/** On Linux, when a process started, which tells it from a later one with the same id. */
function startOf(pid: number): string | undefined {
  try {
    const fields = fs.readFileSync(`/proc/${pid}/stat`, 'latin1').split(') ').at(-1)!.split(' ');
    return fields[0] === 'Z' ? 'ended' : fields[19];
  } catch {
    return undefined;
  }
}

/** A name that no other call, in any process, gives. */
export function newOwner(): string {
  const random = Math.random().toString(36).slice(2, 10);
  return [HOST, process.pid, startOf(process.pid) ?? 0, random].join('-');
}

export function ownerState(owner: string): 'self' | 'running' | 'ended' | 'elsewhere' {
  const [host, id, start] = owner.split('-');
  const pid = Number(id);
  if (!Number.isInteger(pid) || pid <= 0) return 'ended';
  if (host !== HOST) return 'elsewhere';
  if (pid === process.pid) return 'self';
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return 'ended';
  }
  return (startOf(pid) ?? start) === start ? 'running' : 'ended';
}
