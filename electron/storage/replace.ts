// Windows refuses some renames that other systems allow.
import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { codeOf, ignoringErrors } from './errors';

function isHeld(error: unknown, platform: NodeJS.Platform): boolean {
  return platform === 'win32' && ['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error));
}

/** On Windows, virus scanners and indexers hold a new file for a moment, and so its folder too. */
export async function retryWhileHeld(
  action: () => void,
  patienceMs: number,
  platform: NodeJS.Platform,
): Promise<void> {
  for (let waited = 0; ;) {
    try {
      return action();
    } catch (error) {
      if (!isHeld(error, platform) || waited > patienceMs) throw error;
      const wait = Math.min(waited + 10, 1000);
      await setTimeout(wait);
      waited += wait;
    }
  }
}

export function replaceFile(
  from: string,
  to: string,
  platform: NodeJS.Platform = process.platform,
): Promise<void> {
  return retryWhileHeld(() => fs.renameSync(from, to), 1000, platform);
}

/**
 * For an export, which a running game may be reading. Windows renames nothing over an open file,
 * but lets one that Node has open be moved aside and deleted, and its reader reads on.
 */
export async function replaceOpenFile(
  from: string,
  to: string,
  platform: NodeJS.Platform = process.platform,
): Promise<void> {
  try {
    return fs.renameSync(from, to);
  } catch (error) {
    if (!isHeld(error, platform)) throw error;
  }
  if (!fs.existsSync(to)) return replaceFile(from, to, platform);
  const aside = `${from}.old`;
  await replaceFile(to, aside, platform);
  try {
    await replaceFile(from, to, platform);
  } catch (error) {
    await replaceFile(aside, to, platform);
    throw error;
  }
  ignoringErrors(() => fs.unlinkSync(aside));
}
