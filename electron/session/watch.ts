import fs from 'node:fs';
import { join } from 'node:path';
import { TABLES } from '@shared/document/patch';
import { ignoringErrors } from '../storage/errors';

/** Long enough for git to write the next file, and short enough to feel at once. */
const QUIET_MS = 200;

/** Calls back when a project's own folders have been written to and are quiet again. Returns a stop. */
export function watchProject(dir: string, onChange: () => void): () => void {
  let watchers: fs.FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  function stop(): void {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
    watchers = [];
  }

  function touched(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // Git removes and makes folders, and a watcher stays with the folder that it was given.
      stop();
      start();
      onChange();
    }, QUIET_MS).unref();
  }

  function start(): void {
    for (const folder of ['', ...TABLES]) {
      ignoringErrors(() =>
        watchers.push(
          fs.watch(join(dir, folder), { persistent: false }, touched).on('error', touched),
        ),
      );
    }
  }

  start();
  return stop;
}
