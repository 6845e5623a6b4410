import { realpath } from 'node:fs/promises';
import { posix } from 'node:path';
import { groupBy } from '@shared/collections';
import { hasImageExtension } from '@shared/image/format';
import { collectFiles } from '../importing/collect';
import { pathInProject } from '../importing/place';
import { takeFingerprint, type Fingerprint } from './fingerprint';

/**
 * Looks among a project's unused images for lost ones: by content where that is known, and
 * otherwise by a name that only one file has. Returns each new path by the old one.
 */
export async function findMoved(
  dir: string,
  lost: ReadonlyMap<string, Fingerprint | undefined>,
  isUsed: (file: string) => boolean,
): Promise<Map<string, string>> {
  const root = await realpath(dir).catch(() => dir);
  const lostSizes = new Set(Array.from(lost.values(), (print) => print?.bytes));
  const spare: { file: string; hash?: string }[] = [];
  for (const { path, bytes } of (await collectFiles([root])).files) {
    const file = pathInProject(root, path);
    if (file === undefined || isUsed(file) || !hasImageExtension(file)) continue;
    const print = lostSizes.has(bytes) ? await takeFingerprint(dir, file) : undefined;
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
