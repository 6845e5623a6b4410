import { existsSync, lstatSync, readdirSync, statSync, watch, type FSWatcher } from 'node:fs';
import { basename, join, posix, sep } from 'node:path';

/** Long enough to gather the several writes of one save. */
const BATCH_MS = 60;
/** No system tells a watcher that its folder's name is in use again, so it looks this often. */
const ROOT_CHECK_MS = 500;
const MOST_FOLDERS = 4000;

/** What systems and tools leave in folders, such as `.DS_Store`, `._hero.png` and `.git`. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';
}

/**
 * On Windows a watch on a folder keeps its parents from being renamed, so the whole tree gets one
 * watch, as it can on macOS. Elsewhere Node would imitate that with a watch on every file.
 */
export function watchesRecursively(platform: NodeJS.Platform): boolean {
  return platform === 'win32' || platform === 'darwin';
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

interface Options {
  /** Whether the entries of a folder below the root matter. By default, all but clutter's do. */
  readonly enters?: (folder: string) => boolean;
  /** Hears of a folder that is there but cannot be watched. */
  readonly onError?: (error: unknown) => void;
  /** Holds a report back until nothing has been touched for so long. */
  readonly quietMs?: number;
  readonly recursive?: boolean;
}

/**
 * Tells which paths in a tree were touched, relative to its root and with `/` between names. The
 * path `.` means that anything may have changed, as when the root was moved away or came back.
 */
export class FolderWatcher {
  private readonly watches = new Map<string, FSWatcher>();
  private readonly included = new Set<string>();
  private readonly touched = new Set<string>();
  private readonly recursive: boolean;
  private readonly rootCheck = setInterval(() => this.followRoot(), ROOT_CHECK_MS);
  private rootId?: number;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly root: string,
    private readonly report: (paths: ReadonlySet<string>) => void,
    private readonly options: Options = {},
  ) {
    this.recursive = options.recursive ?? watchesRecursively(process.platform);
    this.rootId = this.identifyRoot();
    this.rewatch('.');
  }

  close(): void {
    clearInterval(this.rootCheck);
    clearTimeout(this.timer);
    this.unwatch('.');
  }

  /** Adds a folder that would be left out, such as a hidden one. */
  include(folder: string): void {
    this.included.add(folder);
    if (!this.recursive) this.attempt(() => this.watchOne(folder));
  }

  private enters(folder: string): boolean {
    if (folder === '.' || this.included.has(folder)) return true;
    return this.options.enters?.(folder) ?? !folder.split('/').some(isClutter);
  }

  private identifyRoot(): number | undefined {
    try {
      return statSync(this.root).ino;
    } catch {
      return undefined;
    }
  }

  private followRoot(): void {
    const id = this.identifyRoot();
    if (id !== this.rootId) this.note('.');
    this.rootId = id;
  }

  private note(path: string): void {
    if (!this.enters(posix.dirname(path))) return;
    this.touched.add(path);
    if (this.options.quietMs) this.timer?.refresh();
    this.timer ??= setTimeout(() => this.flush(), this.options.quietMs ?? BATCH_MS);
  }

  private flush(): void {
    const paths = new Set(this.touched);
    this.touched.clear();
    this.timer = undefined;
    for (const path of paths) if (path === '.' || !this.recursive) this.rewatch(path);
    this.followRoot();
    this.report(paths);
  }

  /** A watch follows its folder through a rename, so it is made afresh for the name. */
  private rewatch(path: string): void {
    if (this.watches.has(path)) this.unwatch(path);
    this.watchTree(path);
    for (const folder of this.included) if (isWithin(folder, path)) this.include(folder);
  }

  private watchTree(folder: string): void {
    if (this.watches.size >= MOST_FOLDERS || !this.enters(folder)) return;
    const path = join(this.root, folder);
    this.attempt(() => {
      if (folder !== '.' && !lstatSync(path).isDirectory()) return;
      this.watchOne(folder);
      if (this.recursive) return;
      for (const entry of readdirSync(path, { withFileTypes: true }))
        if (entry.isDirectory()) this.watchTree(posix.join(folder, entry.name));
    });
  }

  private watchOne(folder: string): void {
    if (this.watches.has(folder)) return;
    const path = join(this.root, folder);
    const watcher = watch(path, { recursive: this.recursive }, (_event, name) => {
      // Linux tells of a folder's own removal as if it held an entry of its own name.
      if (name === basename(path) && !existsSync(join(path, name))) this.note(folder);
      this.note(posix.join(folder, name?.replaceAll(sep, '/') ?? ''));
    });
    // Windows reports a deleted folder as an error.
    watcher.on('error', () => this.note(folder));
    this.watches.set(folder, watcher);
  }

  private unwatch(folder: string): void {
    for (const [path, watcher] of this.watches) {
      if (!isWithin(path, folder)) continue;
      watcher.close();
      this.watches.delete(path);
    }
  }

  /** A folder that has gone is no fault: its parent's watch tells if it comes back. */
  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!['ENOENT', 'ENOTDIR'].includes(code)) this.options.onError?.(error);
    }
  }
}
