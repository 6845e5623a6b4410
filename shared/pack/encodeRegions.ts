import type { Point } from '../math/geometry';
import { traceOutlines } from '../sim/outline';
import { CHUNK_SIZE } from '../world/chunk';

import { encodeOutlines } from './outlines';
import { REGION_SIZE, regionArea } from './region';
import { encodeWords, type Encoded } from './stored';

/** A region with a rim of one cell, which its outlines depend on. */
export const RIMMED_SIZE = REGION_SIZE + 2;

export interface RawRegion {
  readonly region: Point;
  /** As `encodeRegion` gives them. */
  readonly chunks: Uint8Array;
  /** 1 for each cell that blocks walking. `RIMMED_SIZE` cells a side, row by row. */
  readonly blocking: Uint8Array;
}

/** Two blocks for each region: its chunks, then its outlines. */
export function encodeRegions(regions: readonly RawRegion[]): Encoded[] {
  return regions.flatMap(({ region, chunks, blocking }) => {
    const area = regionArea(region);
    const blocked = (x: number, y: number): boolean =>
      blocking[(y - area.y + 1) * RIMMED_SIZE + x - area.x + 1] === 1;
    return [
      encodeWords(chunks, CHUNK_SIZE),
      encodeWords(encodeOutlines(traceOutlines(blocked, area), area)),
    ];
  });
}
