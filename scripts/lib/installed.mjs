import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

/** Whether node_modules is missing, half installed, or different from the lock file. */
export function needsInstall(root) {
  const modules = join(root, 'node_modules');
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return false;

  // npm writes this record last.
  const record = join(modules, '.package-lock.json');
  if (!existsSync(record)) return true;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).some(([path, wanted]) => {
    if (path === '') return false;
    return installed[path] ? installed[path].version !== wanted.version : !wanted.optional;
  });
}
