import { hasSourceExtension } from '@shared/importing/follow';
import { readdir, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { groupBy } from '@shared/collections';
import { isClutter } from '../files/folderWatcher';
import { takeFingerprint, type Fingerprint } from './fingerprint';

/** Links to folders are not followed: what they hold is outside the project, or met elsewhere. */
async function* imagesIn(dir: string, folder = ''): AsyncGenerator<string> {
  const entries = await readdir(join(dir, folder), { withFileTypes: true }).catch(() => []);
  for (const entry of entries.filter(({ name }) => !isClutter(name) && !name.includes('\\'))) {
    const file = posix.join(folder, entry.name);
    if (entry.isDirectory()) yield* imagesIn(dir, file);
    else if (hasSourceExtension(file)) yield file;
  }
}

/**
 * Looks among a project's unused images for lost ones: by content where that is known, and
 * otherwise by a name that only one file has. Returns each new path by the old one.
 */
export async function findMoved(
  dir: string,
  lost: ReadonlyMap<string, Fingerprint | undefined>,
  isUsed: (file: string) => boolean,
): Promise<Map<string, string>> {
  const lostSizes = new Set(Array.from(lost.values(), (print) => print?.bytes));
  const spare: { file: string; hash?: string }[] = [];
  for await (const file of imagesIn(dir)) {
    const info = isUsed(file) ? undefined : await stat(join(dir, file)).catch(() => undefined);
    if (!info?.isFile()) continue;
    const print = lostSizes.has(info.size) ? await takeFingerprint(dir, file) : undefined;
    spare.push({ file, hash: print?.hash || undefined });
  }
  const byHash = groupBy(spare, ({ hash }) => hash);
  const byName = groupBy(spare, ({ file }) => posix.basename(file));
  const moves = new Map<string, string>();
  const taken = new Set<string>();
  const take = (from: string, candidates: readonly { file: string }[] = []): void => {
    const to = candidates.find(({ file }) => !taken.has(file))?.file;
    if (to === undefined || moves.has(from)) return;
    moves.set(from, to);
    taken.add(to);
  };
  // Files with equal content are paired by name first.
  for (const [file, print] of lost) {
    const namesakes = byName.get(posix.basename(file)) ?? [];
    if (print)
      take(
        file,
        namesakes.filter(({ hash }) => hash === print.hash),
      );
    else if (namesakes.length === 1) take(file, namesakes);
  }
  for (const [file, print] of lost) if (print) take(file, byHash.get(print.hash));
  return moves;
}
