import type { Stats } from 'node:fs';

/** The plain numbers of `Stats`, which can cross to another thread. */
export type FileFacts = Pick<Stats, 'ino' | 'mode' | 'size' | 'mtimeMs' | 'ctimeMs'>;

/** Differs once a file has been written to or replaced. It is safe in a file's name. */
export function stampOf({ ino, size, mtimeMs, ctimeMs }: FileFacts): string {
  return [ino, size, mtimeMs * 1000, ctimeMs * 1000]
    .map((part) => Math.round(part).toString(36))
    .join('-');
}

export function haveSameStamp(a: FileFacts, b: FileFacts): boolean {
  return a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs;
}

/**
 * A file that changed within the last tick of its disk's clock could change again and keep its
 * stamp. A time in whole seconds may come from FAT, whose tick is two of them.
 */
export function isSettled(changedMs: number, now = Date.now()): boolean {
  return now - changedMs >= (changedMs % 1000 === 0 ? 2000 : 20);
}
