import { relative, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { FolderWatcher, isClutter, isWithin } from '../files/folderWatcher';

/** An editor's save is several files; this many quiet milliseconds say that it is over. */
const QUIET_MS = 120;

/**
 * Runs `build` now, and again after each change in the folder, for ever. `build` returns the files
 * that it wrote, which are no change.
 */
export async function buildOnChange(
  dir: string,
  build: () => Promise<readonly string[]>,
): Promise<never> {
  const changed = new Set<string>();
  const outputs = new Set<string>();
  let fault: unknown;
  let wake = (): void => undefined;
  // A write may be reported for the folders above the file too.
  const isChange = (path: string): boolean =>
    path === '.' ||
    !(path.split('/').some(isClutter) || [...outputs].some((file) => isWithin(file, path)));
  const watcher = new FolderWatcher(
    dir,
    (paths) => {
      for (const path of paths) changed.add(path);
      wake();
    },
    { onError: (error) => (fault = error) },
  );
  try {
    for (;;) {
      changed.clear();
      for (const file of await build()) outputs.add(relative(dir, file).replaceAll(sep, '/'));
      while (!fault && ![...changed].some(isChange))
        await new Promise<void>((done) => (wake = done));
      if (fault) throw fault;
      do {
        changed.clear();
        await setTimeout(QUIET_MS);
      } while ([...changed].some(isChange));
    }
  } finally {
    watcher.close();
  }
}
