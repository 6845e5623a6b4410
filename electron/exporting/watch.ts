import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { watch } from 'chokidar';

/** An editor's save is several files; this many quiet milliseconds say that it is over. */
const SETTLE = 120;

/**
 * Runs `build` now, and again after each change in the folder, for ever. `build` returns the files
 * that it wrote, which are no change.
 */
export async function buildOnChange(
  dir: string,
  build: () => Promise<readonly string[]>,
): Promise<never> {
  const root = resolve(dir);
  const changed = new Set<string>();
  const outputs = new Set<string>();
  let wake = (): void => undefined;
  const isNoise = (path: string): boolean =>
    path !== root && (basename(path).startsWith('.') || basename(path) === 'node_modules');
  const watcher = watch(root, { ignoreInitial: true, followSymlinks: false, ignored: isNoise });
  watcher.on('all', (event, path) => {
    if (event === 'addDir') return;
    changed.add(path);
    wake();
  });
  const failed = new Promise<never>((_, reject) => watcher.on('error', reject));
  try {
    await Promise.race([new Promise<void>((ready) => watcher.once('ready', ready)), failed]);
    for (;;) {
      changed.clear();
      for (const file of await build()) outputs.add(file);
      while ([...changed].every((path) => outputs.has(path))) {
        await Promise.race([new Promise<void>((done) => (wake = done)), failed]);
      }
      do {
        changed.clear();
        await setTimeout(SETTLE);
      } while (changed.size > 0);
    }
  } finally {
    await watcher.close();
  }
}
