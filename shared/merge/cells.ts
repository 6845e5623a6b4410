// The three-way merge of one floor's cells. All three sides must share a palette.

import { getOrCreate } from '../collections';
import type { Transaction } from '../document/transaction';
import { flood } from '../edit/flood';
import { dilate, inside, outside, unite, type Region } from '../edit/region';
import { CHUNK_CELLS, chunkArea, sameCells, type Cells, type Grid } from '../world/chunk';
import { createCells } from '../world/floor';

/** Beyond so many areas of one floor, the rest are decided together. */
const MOST_AREAS = 100;
const EMPTY: Cells = new Uint8Array(CHUNK_CELLS);

export interface PlaneVersions {
  readonly plane: string;
  /** Undefined where it is not known. */
  readonly base: Grid | undefined;
  readonly mine: Grid;
  readonly theirs: Grid;
}

/** The chunks that differ from mine once their changes are in, and the cells that were changed two ways. */
function mergePlane({ plane, base, mine, theirs }: PlaneVersions): {
  chunks: Map<number, Cells>;
  clashes: Region;
} {
  const [chunks, clashes] = [new Map<number, Cells>(), new Map<number, Cells>()];
  for (const key of new Set([...mine.keys(), ...theirs.keys()])) {
    const [left, right] = [mine.get(key) ?? EMPTY, theirs.get(key) ?? EMPTY];
    const before = base && (base.get(key) ?? EMPTY);
    if (sameCells(left, right) || sameCells(before, right)) continue;
    const cells = createCells(plane);
    for (let i = 0; i < CHUNK_CELLS; i++) {
      cells[i] = before?.[i] === left[i] ? right[i]! : left[i]!;
      if (cells[i] !== right[i] && before?.[i] !== right[i])
        getOrCreate(clashes, key, () => new Uint8Array(CHUNK_CELLS))[i] = 1;
    }
    chunks.set(key, cells);
  }
  return { chunks, clashes };
}

/** Splits cells into those that lie near one another. */
function areasOf(cells: Region): Region[] {
  const areas: Region[] = [];
  const near = dilate(cells);
  for (let rest = cells; rest.size > 0; rest = outside(rest, areas.at(-1)!)) {
    const key = [...rest.keys()].reduce((a, b) => Math.min(a, b));
    const [{ x, y }, index] = [chunkArea(key), rest.get(key)!.findIndex(Boolean)];
    const joined = flood([near], { x: x + (index & 15), y: y + (index >> 4) });
    areas.push(
      typeof joined === 'string' || areas.length === MOST_AREAS ? rest : inside(rest, joined),
    );
  }
  return areas;
}

/** Writes their changes over mine. `takesTheirs` decides each area that was changed two ways. */
export function mergeCells(
  tx: Transaction,
  floorId: string,
  planes: readonly PlaneVersions[],
  takesTheirs: (area: Region) => boolean,
): void {
  const merged = planes.map(mergePlane);
  const clashing = unite(merged.map(({ clashes }) => clashes));
  const theirAreas = unite(areasOf(clashing).filter(takesTheirs));
  merged.forEach(({ chunks, clashes }, index) => {
    const { plane, theirs } = planes[index]!;
    for (const [key, mask] of inside(clashes, theirAreas)) {
      const [cells, right] = [chunks.get(key)!, theirs.get(key) ?? EMPTY];
      for (let i = 0; i < CHUNK_CELLS; i++) if (mask[i]) cells[i] = right[i]!;
    }
    for (const [key, cells] of chunks) tx.setFloorChunk(floorId, plane, key, cells);
  });
}
