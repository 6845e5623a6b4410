import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { hashText } from '@shared/math/random';

/**
 * Where the editor keeps something about the project in `dir`, outside that project. Users' data
 * lies under these names, so they never change.
 */
export function projectDataPath(
  userData: string,
  kind: 'recovery' | 'backups' | 'exports' | 'fingerprints',
  dir: string,
): string {
  const name =
    kind === 'recovery' || kind === 'backups'
      ? [1, 2].map((seed) => hashText(dir, seed).toString(16).padStart(8, '0')).join('')
      : `${createHash('sha256').update(dir).digest('hex').slice(0, 16)}.json`;
  return join(userData, kind, name);
}
