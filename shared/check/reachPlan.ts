import type { Rect } from '../math/geometry';
import type { Patches } from '../proof/patches';
import type { RegionChunk } from '../proof/regions';
import { CHUNK_SIZE, chunkKey } from '../world/chunk';
import type { Analysis } from './problems';

export const Reach = { Shut: 0, Reached: 1, Unreached: 2 } as const;

/** The most samples along a side of what is in sight. A wider view skips cells, which bounds the work. */
export const MOST_SAMPLES = 512;

/** A part of a floor, on the boundaries of chunks and samples. */
export interface SampledArea {
  readonly z: number;
  readonly area: Rect;
  /** Cells along the side of a sample: a power of two. */
  readonly stride: number;
}

/** The first open cell on a square's diagonal, so that a grid of walls cannot hide the floor. */
function sample(labels: Patches['labels'], corner: number, side: number): number {
  let label = 0;
  for (let i = 0; i < side && label === 0; i++) label = labels[corner + i * (CHUNK_SIZE + 1)]!;
  return label;
}

/** A `Reach` for each sample, row by row. */
export function reachPlan({ game, mapId }: Analysis, { z, area, stride }: SampledArea): Uint8Array {
  const { nodes, regions } = game.chart.maps.get(mapId)!;
  const width = area.width / stride;
  const plan = new Uint8Array((width * area.height) / stride);
  const reachOf = (patch: number): number =>
    game.reach?.visits[nodes[regions.ofPatch[patch]!]!] ? Reach.Reached : Reach.Unreached;

  function fillChunk({ patches, base }: RegionChunk, corner: number): void {
    for (let y = 0, row = corner; y < CHUNK_SIZE; y += stride, row += width) {
      for (let x = 0, index = row; x < CHUNK_SIZE; x += stride, index++) {
        const label = sample(patches.labels, y * CHUNK_SIZE + x, Math.min(stride, CHUNK_SIZE));
        if (label !== 0) plan[index] = reachOf(base + label - 1);
      }
    }
  }

  // Where there is a hero but his reach is not known, red would be a false claim.
  const chunks = game.reach || !game.proof ? regions.floors.get(z) : undefined;
  const step = Math.max(CHUNK_SIZE, stride);
  for (let y = 0; chunks && y < area.height; y += step) {
    for (let x = 0; x < area.width; x += step) {
      const chunk = chunks.get(chunkKey((area.x + x) >> 4, (area.y + y) >> 4));
      if (chunk) fillChunk(chunk, (y / stride) * width + x / stride);
    }
  }
  return plan;
}
