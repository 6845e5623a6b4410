import type { ProjectAsset, SheetGrid, SourceFrame } from '../../assets/asset';
import { groupBy } from '../../collections';
import type { Transaction } from '../../document/transaction';
import { followFiles } from '../../importing/follow';
import { overlaps, type Rect } from '../../math/geometry';
import { fold } from '../../words';
import type { ArtSource, Cutout } from './cutout';

export function framesByFile(assets: Iterable<ProjectAsset>): Map<string, SourceFrame[]> {
  return groupBy(
    [...assets].flatMap(({ frames }) => frames),
    ({ file }) => file,
  );
}

/** The project's file that each source may be a new version of: one of its name, best in its folder. */
export function olderVersions(
  sources: readonly ArtSource[],
  assets: Iterable<ProjectAsset>,
): Map<ArtSource, string> {
  const partsOf = (file: string): string[] =>
    fold(file)
      .replace(/\.[^./]*$/, '')
      .split('/');
  const files = [...framesByFile([...assets].filter(({ starter }) => !starter)).keys()];
  const exact = groupBy(files, (file) => partsOf(file).at(-1));
  // A copy that found its name taken has a number after it.
  const numbered = groupBy(files, (file) => partsOf(file).at(-1)!.replace(/-\d+$/, ''));
  const found = new Map<ArtSource, string>();
  const taken = new Set<string>();
  for (const source of sources.filter(({ pages }) => pages.length > 0)) {
    const named = exact.get(fold(source.name)) ?? numbered.get(fold(source.name)) ?? [];
    const beside = named.find((file) => partsOf(file).at(-2) === fold(source.folder));
    // Many folders have a `1.png`.
    const file =
      beside ?? (named.length === 1 && /\p{L}/u.test(source.name) ? named[0] : undefined);
    if (file !== undefined && !taken.has(file) && taken.add(file)) found.set(source, file);
  }
  return found;
}

/** The grid that these frames were cut by, if it was one. */
export function gridOfFrames(frames: readonly Pick<SourceFrame, 'rect'>[]): SheetGrid | undefined {
  const rects = frames.flatMap(({ rect }) => rect ?? []);
  const sizes = groupBy(rects, ({ width, height }) => `${width} ${height}`).values();
  const cells = [...sizes].sort((a, b) => b.length - a.length)[0];
  if (!cells) return undefined;
  const { x, width, height } = cells[0]!;
  for (let spacing = 0; spacing < width; spacing++) {
    const margin = x % (width + spacing);
    const fits = (cell: Rect): boolean =>
      cell.x % (width + spacing) === margin && cell.y % (height + spacing) === margin;
    if (cells.every(fits)) return { width, height, margin, spacing };
  }
  return undefined;
}

/** Whether a part of a sheet is in use. Cells are found by where they start, so that a large sheet is quick. */
export function cutTest(frames: readonly Pick<SourceFrame, 'rect'>[]): (area: Rect) => boolean {
  const rects = frames.flatMap(({ rect }) => rect ?? []);
  const starts = new Set(rects.map(({ x, y }) => `${x} ${y}`));
  return (area) => starts.has(`${area.x} ${area.y}`) || rects.some((rect) => overlaps(rect, area));
}

/** What a new version holds that the old one's assets do not. */
export function newCutouts(cutouts: readonly Cutout[], used: readonly SourceFrame[]): Cutout[] {
  const isCut = cutTest(used);
  const pages = new Set(used.map(({ page = 0 }) => page));
  const isNew = ({ rect, page = 0 }: SourceFrame): boolean =>
    rect ? !isCut(rect) : !pages.has(page);
  return cutouts.filter(({ frames }) => frames.every(isNew));
}

/** Points the assets of an older file at the source's copy. An animation follows the tag that it is named for. */
export function replaceFile(tx: Transaction, older: string, source: ArtSource, path: string): void {
  const changes = { moves: new Map([[older, path]]), sizes: new Map([[older, source]]) };
  const runs = [...source.cutouts, ...(source.layers ?? [])].filter(({ animation }) => animation);
  for (const asset of followFiles(tx.project.assets.values(), changes)) {
    const run = runs.find(({ name }) => name === asset.name.replace(/_mirrored$/, ''));
    const frames = run?.frames.map(({ page, duration }, at) => ({
      ...(asset.frames[at] ?? asset.frames.at(-1)!),
      page,
      duration,
    }));
    tx.put('assets', { ...asset, frames: frames ?? asset.frames });
  }
}
