// Installs the dependencies unless they already match the lock file. Imports none of them.
import { execSync } from 'node:child_process';
import { needsInstall } from './lib/installed.mjs';
import { ROOT } from './lib/root.mjs';

if (needsInstall(ROOT)) {
  console.error('Installing dependencies…');
  // The variable spares the `prepare` script a build: our callers make their own.
  const env = { ...process.env, UNDERCROFT_SKIP_PREPARE: '1' };
  try {
    // Under `npm pack`, stdout is for the tarball's name, and `--dry-run` would be inherited.
    const command = 'npm ci --include=dev --no-audit --no-fund --no-dry-run';
    execSync(command, { cwd: ROOT, stdio: ['ignore', 2, 2], env });
  } catch {
    process.exitCode = 1;
  }
}
