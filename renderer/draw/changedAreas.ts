import type { Swap } from '@shared/document/patch';
import { spanning, union, type Rect } from '@shared/math/geometry';
import { CHUNK_CELLS, CHUNK_SIZE, chunkArea, type Cells } from '@shared/world/chunk';

/** Beyond this many chunks, one box round them all is quicker to handle than each. */
const MANY_CHUNKS = 64;

function changedCells(key: number, { before, after }: Swap<Cells>): Rect {
  let [left, right, first, last] = [CHUNK_SIZE - 1, 0, CHUNK_CELLS - 1, 0];
  for (let i = 0; i < CHUNK_CELLS; i++) {
    if ((before?.[i] ?? 0) === (after?.[i] ?? 0)) continue;
    left = Math.min(left, i & 15);
    right = Math.max(right, i & 15);
    first = Math.min(first, i);
    last = i;
  }
  const { x, y } = chunkArea(key);
  return spanning({ x: x + left, y: y + (first >> 4) }, { x: x + right, y: y + (last >> 4) });
}

/** A few areas that cover every changed cell of one grid. */
export function changedAreas(swaps: ReadonlyMap<number, Swap<Cells>>): Rect[] {
  if (swaps.size <= MANY_CHUNKS) return Array.from(swaps, ([key, swap]) => changedCells(key, swap));
  let box: Rect | undefined;
  for (const key of swaps.keys()) box = union(box, chunkArea(key));
  return box ? [box] : [];
}
