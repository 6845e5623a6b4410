import fs from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { retryWhileHeld } from '../storage/replace';

/** A virus scanner can take this long over a new Electron. */
const PATIENCE_MS = 60_000;

/** Where runtimes are kept: the user's own cache, since the package's folder may be read-only. */
export function cacheFolder(): string {
  const { UNDERCROFT_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (UNDERCROFT_CACHE) return resolve(UNDERCROFT_CACHE);
  if (process.platform === 'win32') {
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'undercroft', 'Cache');
  }
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'undercroft');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'undercroft');
}

/**
 * Makes `target` appear whole or not at all. `prepare` works in a scratch folder and returns the
 * path to move into place. Of two runs at once the first to finish wins, and both succeed.
 */
export async function fillCache(
  target: string,
  prepare: (scratch: string) => Promise<string>,
  platform: NodeJS.Platform = process.platform,
): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const scratch = await mkdtemp(`${target}.partial-`);
  try {
    const ready = await prepare(scratch);
    const moveIn = (): void => {
      try {
        fs.renameSync(ready, target);
      } catch (error) {
        if (!fs.existsSync(target)) throw error;
      }
    };
    await retryWhileHeld(moveIn, PATIENCE_MS, platform);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}
