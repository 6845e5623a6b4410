import { sameValue } from '../../collections';
import { deltaOf, type Delta } from '../../document/delta';
import { changedGrids, emptyPatch, gridSwaps, TABLES, type Patch } from '../../document/patch';
import type { Project } from '../../document/project';
import { CHUNK_CELLS, sameCells, type Cells } from '../../world/chunk';
import type { Entity } from '../../world/entity';
import { planesOf, TERRAIN, type Floor } from '../../world/floor';
import { recordFile, SETTINGS_FILE } from './layout';
import { storedEntity } from './records';

/** Compares tile chunks of two projects, whose palettes may be numbered differently. */
function tileComparer(from: Project, to: Project): typeof sameCells {
  const indices = from.palette.entries.map((entry) => to.palette.indexOf(entry) ?? -1);
  if (indices.every((index, own) => index === own)) return sameCells;
  return (a?: Cells, b?: Cells) => {
    if (!a || !b) return a === b;
    for (let i = 0; i < CHUNK_CELLS; i++)
      if (((indices[a[i]! >>> 3]! << 3) | (a[i]! & 7)) !== b[i]) return false;
    return true;
  };
}

/** Each side of a swap is in its own project's palette, so the patch is not one to apply. */
function diffGrids(from: Project, to: Project, patch: Patch, floors: readonly Floor[]): void {
  const sameTiles = tileComparer(from, to);
  for (const floor of floors) {
    for (const plane of planesOf(floor)) {
      if (patch.chunks.get(floor.id)?.has(plane)) continue;
      const swaps = gridSwaps(patch, floor.id, plane);
      const [before, after] = [from.floorGrid(floor.id, plane), to.floorGrid(floor.id, plane)];
      const same = plane === TERRAIN ? sameCells : sameTiles;
      after.forEach((cells, key) => {
        if (!same(before.get(key), cells))
          swaps.set(key, { before: before.get(key), after: cells });
      });
      before.forEach((cells, key) => {
        if (!after.has(key)) swaps.set(key, { before: cells, after: undefined });
      });
    }
  }
}

function diffRecords(from: Project, to: Project): Patch {
  const patch = emptyPatch();
  if (!sameValue(from.settings, to.settings))
    patch.settings = { before: from.settings, after: to.settings };
  for (const table of TABLES) {
    const swaps: Map<string, unknown> = patch.records[table];
    const [befores, afters] = [from.table(table), to.table(table)];
    if (befores === afters) continue;
    const stored = (record: unknown): unknown =>
      record && table === 'entities' ? storedEntity(record as Entity) : record;
    let kept = 0;
    befores.forEach((before, id) => {
      const after = afters.get(id);
      if (after) kept++;
      if (before !== after && !sameValue(stored(before), stored(after)))
        swaps.set(id, { before, after });
    });
    if (kept < afters.size)
      afters.forEach((after, id) => befores.has(id) || swaps.set(id, { before: undefined, after }));
  }
  return patch;
}

/** The smallest change that turns one project into the other. */
export function deltaBetween(from: Project, to: Project): Delta {
  const patch = diffRecords(from, to);
  diffGrids(from, to, patch, [...from.allFloors, ...to.allFloors]);
  return deltaOf(to, patch);
}

/** The files whose content differs between two projects. */
export function changedFiles(from: Project, to: Project): Set<string> {
  const patch = diffRecords(from, to);
  // Any other floor is written anyway.
  diffGrids(
    from,
    to,
    patch,
    to.allFloors.filter(({ id }) => !patch.records.floors.has(id)),
  );
  const files = new Set(patch.settings ? [SETTINGS_FILE] : []);
  for (const table of TABLES)
    for (const id of patch.records[table].keys()) files.add(recordFile(table, id));
  for (const [floorId] of changedGrids(patch)) files.add(recordFile('floors', floorId));
  return files;
}
