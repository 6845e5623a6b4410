import type { Place } from '../math/geometry';
import { traceOutlines } from '../sim/outline';
import { CHUNK_SIZE } from '../world/chunk';
import { blocks } from '../world/terrain';
import { encodeOutlines } from './outlines';
import { REGION_SIZE, regionArea } from './region';
import { encodeWords, type Encoded } from './stored';

/** A region's terrain with a rim of one cell, which its outlines depend on. */
export const RIMMED_SIZE = REGION_SIZE + 2;

export interface RawRegion {
  readonly region: Place;
  /** As `encodeRegion` gives them. */
  readonly chunks: Uint8Array;
  /** `RIMMED_SIZE` cells a side, row by row. */
  readonly terrain: Uint8Array;
}

/** Two blocks for each region: its chunks, then its outlines. */
export function encodeRegions(regions: readonly RawRegion[]): Encoded[] {
  return regions.flatMap(({ region, chunks, terrain }) => {
    const area = regionArea(region);
    const blocked = (x: number, y: number): boolean =>
      blocks(terrain[(y - area.y + 1) * RIMMED_SIZE + x - area.x + 1]!);
    return [
      encodeWords(chunks, CHUNK_SIZE),
      encodeWords(encodeOutlines(traceOutlines(blocked, area), area)),
    ];
  });
}
