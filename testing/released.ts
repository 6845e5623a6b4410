import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { unzipSync } from 'fflate';
import { ROOT, tempDir } from './files';

/** The commit of the release whose runtime reads packs of version 1 alone. */
const RELEASE = '1f62e8a';

/** A shallow clone or a source archive has not. */
export const hasRelease = spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: ROOT }).status === 0;

/** Builds that release's `undercroft/runtime` from git. */
export function releasedRuntime(): typeof import('@shared/runtime') {
  const dir = tempDir();
  const archive = execFileSync('git', ['archive', '--format=zip', RELEASE, 'shared'], {
    cwd: ROOT,
    maxBuffer: 2 ** 26,
  });
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    if (!name.endsWith('.ts')) continue;
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), bytes);
  }
  const outfile = join(dir, 'runtime.cjs');
  buildSync({
    entryPoints: [join(dir, 'shared/runtime/index.ts')],
    nodePaths: [join(ROOT, 'node_modules')],
    bundle: true,
    platform: 'node',
    outfile,
  });
  return createRequire(import.meta.url)(outfile);
}
