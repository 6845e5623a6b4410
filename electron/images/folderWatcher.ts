import { lstatSync, readdirSync, watch, type FSWatcher } from 'node:fs';
import { join, posix } from 'node:path';
import { isClutter } from '../importing/collect';

/** Long enough to gather the several writes of one save. */
const SETTLE_MS = 60;
const MOST_FOLDERS = 4000;

function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/**
 * Tells which paths in a tree were touched. It holds one system watch a folder and knows nothing
 * of the files, so ten thousand of them cost no more than ten.
 */
export class FolderWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly touched = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly root: string,
    private readonly report: (paths: ReadonlySet<string>) => void,
  ) {
    this.watchTree('.');
  }

  close(): void {
    clearTimeout(this.timer);
    this.unwatchTree('.');
  }

  isFolder(path: string): boolean {
    return this.watchers.has(path);
  }

  /** For folders that the walk leaves out, such as hidden ones. */
  watchFolder(folder: string): void {
    if (this.watchers.has(folder)) return;
    try {
      const watcher = watch(join(this.root, folder), { persistent: false }, (_event, name) =>
        this.note(posix.join(folder, name ?? '')),
      );
      // Windows reports a deleted folder as an error.
      this.watchers.set(
        folder,
        watcher.on('error', () => this.note(folder)),
      );
    } catch {
      // The folder is gone. Its parent's watch tells if it comes back.
    }
  }

  private note(path: string): void {
    this.touched.add(path);
    this.timer ??= setTimeout(() => this.flush(), SETTLE_MS);
  }

  private flush(): void {
    const paths = new Set(this.touched);
    this.touched.clear();
    this.timer = undefined;
    for (const path of paths) {
      // A watch follows its folder through a rename, so it is made afresh for the name.
      if (this.watchers.has(path)) this.unwatchTree(path);
      if (path === '.' || !isClutter(posix.basename(path))) this.watchTree(path);
    }
    this.report(paths);
  }

  private watchTree(folder: string): void {
    const path = join(this.root, folder);
    try {
      if (this.watchers.size >= MOST_FOLDERS) return;
      if (folder !== '.' && !lstatSync(path).isDirectory()) return;
      this.watchFolder(folder);
      for (const entry of readdirSync(path, { withFileTypes: true })) {
        if (entry.isDirectory() && !isClutter(entry.name))
          this.watchTree(posix.join(folder, entry.name));
      }
    } catch {
      // It went away meanwhile, or may not be read: there is nothing to watch.
    }
  }

  private unwatchTree(folder: string): void {
    for (const [path, watcher] of this.watchers) {
      if (!isWithin(path, folder)) continue;
      watcher.close();
      this.watchers.delete(path);
    }
  }
}
