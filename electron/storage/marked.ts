// Reading a project whose files hold git's conflict markers.

import { SETTINGS_FILE } from '@shared/formats/project/layout';
import {
  readProject,
  type EarlierReading,
  type FileSource,
  type ReadProject,
} from '@shared/formats/project/read';
import { CONFLICT_REASON, decodeText } from '@shared/formats/text';
import type { Side } from '@shared/merge/conflict';
import { isReadable } from '@shared/merge/file';
import { splitAtMarkers } from '@shared/merge/markers';
import type { ProjectVersions } from '@shared/merge/merge';
import { mergeBaseOf } from './git';

/** The project as the other branch has those files, and as both branches began. */
export interface Marked extends Pick<ProjectVersions, 'base' | 'theirs' | 'unknown'> {
  readonly files: readonly string[];
}

type Sides = Record<Side, Uint8Array> & { readonly base?: Uint8Array };

function sidesOf(dir: string, source: FileSource, file: string): Sides | undefined {
  const split = splitAtMarkers(decodeText(source.read(file), file));
  if (!split) return undefined;
  const base =
    mergeBaseOf(dir, file) ?? (split.base === undefined ? undefined : Buffer.from(split.base));
  const sides = { mine: Buffer.from(split.mine), theirs: Buffer.from(split.theirs) };
  if (!isReadable(file, sides.mine) || !isReadable(file, sides.theirs)) return undefined;
  return { ...sides, base: base && isReadable(file, base) ? base : undefined };
}

function withSide(
  source: FileSource,
  all: ReadonlyMap<string, Sides>,
  side: keyof Sides,
): FileSource {
  const bytesOf = (file: string): Uint8Array | undefined =>
    all.get(file)?.[side] ?? all.get(file)?.mine;
  return {
    files: source.files,
    read: (file) => bytesOf(file) ?? source.read(file),
    stream: (file) => (all.has(file) ? () => [bytesOf(file)!] : source.stream(file)),
  };
}

/** Reads this branch's side of each marked file. One whose sides cannot both be read stays damaged. */
export function readMarked(
  dir: string,
  source: FileSource,
  earlier?: EarlierReading,
): ReadProject & { marked?: Marked } {
  const all = new Map<string, Sides>();
  const note = (file: string): void => {
    const sides = sidesOf(dir, source, file);
    if (sides) all.set(file, sides);
  };
  note(SETTINGS_FILE);
  const first = readProject(withSide(source, all, 'mine'), earlier);
  for (const { file, reason } of first.damaged) if (reason === CONFLICT_REASON) note(file);
  if (all.size === 0) return first;

  const damaged = new Set(first.damaged.map(({ file }) => file));
  const unchanged = (file: string): boolean =>
    !all.has(file) && !damaged.has(file) && !first.renumbered?.has(file);
  const read = (side: keyof Sides): ReadProject =>
    readProject(withSide(source, all, side), { project: first.project, unchanged });
  const files = [...all.keys()];
  const unknown = new Set(files.filter((file) => !all.get(file)!.base));
  return {
    ...read('mine'),
    marked: { files, unknown, base: read('base').project, theirs: read('theirs').project },
  };
}
