import { getOrCreate } from '@shared/collections';
import { forEachRun, WHOLE_CHUNK, type Region } from '@shared/edit/region';
import type { Rect } from '@shared/math/geometry';
import { CHUNK_SIZE, cellReader, chunkArea, chunkKey, gridBounds } from '@shared/world/chunk';

/** More strokes than this would not fit in a frame; the region's box stands in for them. */
const MOST_PARTS = 12_000;
const NEIGHBOURS = [chunkKey(-1, 0), chunkKey(1, 0), chunkKey(0, -1), chunkKey(0, 1)];

export interface Outline {
  /** Rectangles that tile the region. */
  readonly runs: readonly Rect[];
  /** Rectangles with no width or no height. */
  readonly edges: readonly Rect[];
}

const outlines = new WeakMap<Region, Outline>();

/** Adds the edges along one line of a chunk, joining those that meet. */
function traceLine(
  hasEdge: (along: number) => boolean,
  add: (start: number, length: number) => void,
): void {
  for (let along = 0; along < CHUNK_SIZE; along++) {
    const start = along;
    while (along < CHUNK_SIZE && hasEdge(along)) along++;
    if (along > start) add(start, along - start);
  }
}

function traceEdges(region: Region): Rect[] | undefined {
  const edges: Rect[] = [];
  const read = cellReader(region);
  for (const [key, cells] of region) {
    const isWhole = cells === WHOLE_CHUNK;
    if (isWhole && NEIGHBOURS.every((step) => region.get(key + step) === WHOLE_CHUNK)) continue;
    const { x, y } = chunkArea(key);
    const has = (dx: number, dy: number): boolean =>
      ((dx | dy) & ~15 ? read(x + dx, y + dy) : cells[dy * 16 + dx]) !== 0;
    for (let line = 0; line < CHUNK_SIZE; line++) {
      for (const side of [-1, 1]) {
        if (isWhole && line + side >= 0 && line + side < CHUNK_SIZE) continue;
        const at = line + Math.max(0, side);
        traceLine(
          (i) => has(i, line) && !has(i, line + side),
          (i, width) => edges.push({ x: x + i, y: y + at, width, height: 0 }),
        );
        traceLine(
          (i) => has(line, i) && !has(line + side, i),
          (i, height) => edges.push({ x: x + at, y: y + i, width: 0, height }),
        );
      }
    }
    if (edges.length > MOST_PARTS) return undefined;
  }
  return edges;
}

export function edgesOf({ x, y, width, height }: Rect): Rect[] {
  return [
    { x, y, width, height: 0 },
    { x, y: y + height, width, height: 0 },
    { x, y, width: 0, height },
    { x: x + width, y, width: 0, height },
  ];
}

export function outlineOf(region: Region): Outline {
  return getOrCreate(outlines, region, () => {
    const edges = traceEdges(region);
    const runs: Rect[] = [];
    if (edges && region.size <= MOST_PARTS) forEachRun(region, (run) => runs.push(run));
    return {
      edges: edges ?? edgesOf(gridBounds(region)!),
      runs: runs.length <= MOST_PARTS ? runs : [],
    };
  });
}
