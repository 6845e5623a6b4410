// Each writer makes a lock file of its own and then looks for others; if it sees one, it withdraws
// and tries again. No two writers ever share a name, so clearing a stale lock cannot race.
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '@shared/errors';
import { codeOf, fileError, ignoringErrors } from './errors';
import { statOf } from './io';
import { workFolder } from './journal';
import { isIdReused, newOwner, ownerState } from './owner';

const LOCK_PREFIX = 'lock-';
const HEARTBEAT_MS = 2_000;
/** How long a lock may go untouched, by where its owner is. */
const STALE_MS = { running: 300_000, elsewhere: 30_000 };
const WAIT_MS = 120_000;

export interface Lock {
  readonly dir: string;
  /** Throws if another writer took this one for dead and went ahead. */
  verify(): void;
  release(): void;
}

const held = new Set<string>();

function isLive(path: string, owner: string): boolean {
  const state = ownerState(owner);
  if (state === 'ended') return false;
  if (state === 'self') return held.has(owner);
  const touched = statOf(path)?.mtimeMs ?? 0;
  const idle = Math.abs(Date.now() - touched);
  if (idle >= STALE_MS[state]) return false;
  // A lock with a heartbeat is spared the slow question.
  return state === 'elsewhere' || idle < 2 * HEARTBEAT_MS || !isIdReused(owner, touched);
}

function hasRival(folder: string, owner: string): boolean {
  const names = fs.readdirSync(folder).filter((name) => name.startsWith(LOCK_PREFIX));
  return names.some((name) => {
    if (name === LOCK_PREFIX + owner) return false;
    if (isLive(join(folder, name), name.slice(LOCK_PREFIX.length))) return true;
    ignoringErrors(() => fs.unlinkSync(join(folder, name)));
    return false;
  });
}

/** Undefined while another writer is at work. */
export function tryLock(dir: string): Lock | undefined {
  const folder = workFolder(dir);
  const owner = newOwner();
  const path = join(folder, LOCK_PREFIX + owner);
  const withdraw = (): void => {
    held.delete(owner);
    ignoringErrors(() => fs.unlinkSync(path));
    ignoringErrors(() => fs.rmdirSync(folder));
  };
  try {
    if (!statOf(folder)) fs.mkdirSync(folder);
    fs.closeSync(fs.openSync(path, 'wx'));
    if (hasRival(folder, owner)) return void withdraw();
  } catch (error) {
    withdraw();
    // Another writer made or removed the folder at this very moment.
    if (['EEXIST', 'ENOENT'].includes(codeOf(error)) && fs.existsSync(dir)) return undefined;
    throw fileError(dir, 'written', error);
  }
  held.add(owner);
  const touch = (): void => ignoringErrors(() => fs.utimesSync(path, new Date(), new Date()));
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  return {
    dir,
    verify: () => {
      if (!statOf(path)) throw new InputError('another program took over the project', dir);
    },
    release: () => {
      clearInterval(heartbeat);
      withdraw();
    },
  };
}

export async function waitForLock(dir: string): Promise<Lock> {
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline;) {
    const lock = tryLock(dir);
    if (lock) return lock;
    await setTimeout(10 + Math.random() * 60);
  }
  throw new InputError('another program is still saving this project; try again later', dir);
}
