import type { Part } from '../assets/characters';
import type { TagValues } from '../assets/tags';
import { rewriteKinds } from '../document/holders';
import type { Project } from '../document/project';
import type { Stamp } from '../document/stamp';
import type { Transaction } from '../document/transaction';
import type { Cells } from '../world/chunk';
import { THEME, type Floor } from '../world/floor';
import { tileCell, tileFlip, tileIndex } from '../world/tiles';
import { updateAssets } from './assets';
import { followBones, type KeptPart } from './clips';

/** By old palette entry: the new one, or undefined to empty the cells. */
type Replacements = ReadonlyMap<string, string | undefined>;
/** Cells that hold asset ids, or cells that hold theme names. */
type Holding = 'assets' | 'themes';

/** Rewrites what characters and effects ask for. */
export function rewriteParts(tx: Transaction, change: (part: Part) => Part | undefined): void {
  updateAssets(tx, tx.project.assets.keys(), ({ effect }) => {
    const sprite = effect?.sprite && change(effect.sprite);
    const isSame = sprite?.type === effect?.sprite?.type && sprite?.tags === effect?.sprite?.tags;
    return effect && !isSame ? { effect: { ...effect, sprite } } : {};
  });
  const characters = tx.project.settings.characters.map((character) => {
    const changed = character.parts.map((part, was) => ({ part: change(part), was }));
    const kept = changed.filter((each): each is KeptPart => each.part !== undefined);
    return { ...character, parts: followBones(tx, character, kept) };
  });
  tx.updateSettings({ characters });
}

/** Rewrites the tags of every asset, character's part, effect's sprite and kind. */
export function rewriteTags(tx: Transaction, change: (tags: TagValues) => TagValues): void {
  updateAssets(tx, tx.project.assets.keys(), ({ tags }) => ({ tags: change(tags) }));
  rewriteParts(tx, (part) => ({ ...part, tags: change(part.tags) }));
  rewriteKinds(tx, (kind) => (kind.tags ? { ...kind, tags: change(kind.tags) } : kind));
}

function planesHolding(floor: Floor, holding: Holding): string[] {
  return holding === 'themes' ? [THEME] : floor.layers.map((layer) => layer.id);
}

/** A flag for each palette index; undefined where no cell can hold any of the entries. */
function markEntries(project: Project, entries: Iterable<string>): Uint8Array | undefined {
  const marks = new Uint8Array(project.palette.entries.length);
  for (const entry of entries) marks[project.palette.indexOf(entry) ?? 0] = 1;
  marks[0] = 0;
  return marks.includes(1) ? marks : undefined;
}

function countMarked(cells: Cells, marks: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) count += marks[tileIndex(cells[i]!)]!;
  return count;
}

/** How many cells of each floor hold one of the entries. Floors with none are left out. */
export function countCells(
  project: Project,
  holding: Holding,
  entries: Iterable<string>,
): { floor: Floor; cells: number }[] {
  const marks = markEntries(project, entries);
  if (!marks) return [];
  return project.allFloors.flatMap((floor) => {
    let cells = 0;
    for (const plane of planesHolding(floor, holding)) {
      for (const chunk of project.floorGrid(floor.id, plane).values())
        cells += countMarked(chunk, marks);
    }
    return cells > 0 ? { floor, cells } : [];
  });
}

function replaceCell(cell: number, index: number): number {
  return index === 0 ? 0 : tileCell(index, tileFlip(cell));
}

function replaceOnFloors(tx: Transaction, holding: Holding, replacements: Replacements): void {
  const { project } = tx;
  const marks = markEntries(project, replacements.keys());
  if (!marks) return;
  const { palette } = project;
  const indices = Array.from(marks, (marked, index) =>
    marked ? palette.intern(replacements.get(palette.entries[index]!) ?? '') : index,
  );
  for (const floor of project.allFloors) {
    for (const plane of planesHolding(floor, holding)) {
      for (const [key, chunk] of [...project.floorGrid(floor.id, plane)]) {
        if (countMarked(chunk, marks) === 0) continue;
        const cells = chunk.map((cell) => replaceCell(cell, indices[tileIndex(cell)]!));
        tx.setFloorChunk(floor.id, plane, key, cells);
      }
    }
  }
}

function replaceInStamp(stamp: Stamp, replacements: Replacements): Stamp {
  const entries = stamp.palette.map((entry) =>
    replacements.has(entry) ? (replacements.get(entry) ?? '') : entry,
  );
  const palette = [...new Set(entries)];
  const indices = entries.map((entry) => palette.indexOf(entry));
  const translate = (cells: readonly number[]): number[] =>
    cells.map((cell) => replaceCell(cell, indices[tileIndex(cell)] ?? 0));
  return {
    ...stamp,
    palette,
    ...(stamp.theme && { theme: translate(stamp.theme) }),
    layers: stamp.layers.map((layer) => ({ ...layer, cells: translate(layer.cells) })),
  };
}

/** Points the cells of every floor and stamp at other entries, keeping their flips. */
export function rewriteCells(tx: Transaction, holding: Holding, replacements: Replacements): void {
  replaceOnFloors(tx, holding, replacements);
  for (const stamp of [...tx.project.stamps.values()]) {
    if (stamp.palette.some((entry) => replacements.has(entry))) {
      tx.put('stamps', replaceInStamp(stamp, replacements));
    }
  }
}

/** Renames themes, or clears them, on floors, in their cells and in stamps. */
export function rewriteThemes(tx: Transaction, replacements: Replacements): void {
  for (const { theme, ...floor } of tx.project.allFloors) {
    if (theme === undefined || !replacements.has(theme)) continue;
    const renamed = replacements.get(theme);
    tx.put('floors', renamed === undefined ? floor : { ...floor, theme: renamed });
  }
  rewriteCells(tx, 'themes', replacements);
}
