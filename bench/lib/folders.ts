import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

let folder: string | undefined;
let count = 0;

/** A path that does not exist yet, and is removed after the suite. */
export function scratchPath(name: string): string {
  folder ??= mkdtempSync(join(tmpdir(), 'undercroft-bench-'));
  return join(folder, `${++count}-${name}`);
}

export function removeScratch(): void {
  if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  folder = undefined;
}
