import { relative, sep } from 'node:path';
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
  const note = (paths: ReadonlySet<string>): void => {
    for (const path of paths) changed.add(path);
    wake();
  };
  const watcher = new FolderWatcher(dir, note, { quietMs: QUIET_MS, onError: (e) => (fault = e) });
  try {
    for (;;) {
      changed.clear();
      for (const file of await build()) outputs.add(relative(dir, file).replaceAll(sep, '/'));
      while (!fault && ![...changed].some(isChange))
        await new Promise<void>((done) => (wake = done));
      if (fault) throw fault;
    }
  } finally {
    watcher.close();
  }
}
