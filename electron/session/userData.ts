import fs from 'node:fs';
import { join } from 'node:path';
import { hashText } from '@shared/math/random';

/** Where the editor keeps one project's recovery logs or backups, outside that project. */
export function folderFor(userData: string, kind: 'recovery' | 'backups', dir: string): string {
  const key = [1, 2].map((seed) => hashText(dir, seed).toString(16).padStart(8, '0')).join('');
  return join(userData, kind, key);
}

/** Nothing, where the folder has not been made yet. */
export function listFolder(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}
