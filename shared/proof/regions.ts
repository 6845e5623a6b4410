import type { Place } from '../math/geometry';
import {
  cellIndex,
  CHUNK_CELLS,
  CHUNK_SIZE,
  chunkArea,
  chunkKey,
  chunkKeyAt,
  type Cells,
} from '../world/chunk';
import { TERRAIN } from '../world/floor';
import type { WorldSource } from '../world/source';
import { Group, groupingOf, patchesOf, type Patches } from './patches';
import { onceEvery, type Steps } from './steps';

export const NOWHERE = -1;

export interface RegionChunk {
  readonly terrain: Cells;

  readonly patches: Patches;
  /** The number of its first patch. Patches are numbered through the whole map. */
  readonly base: number;
}

type FloorChunks = ReadonlyMap<number, RegionChunk>;

/** By floor, then by chunk key: a `Mark` for each cell. */
export type Marks = Map<number, Map<number, Uint32Array>>;

/** The patches, joined across chunks. A region has the number of its first patch, in reading order. */
export class Regions {
  constructor(
    /** By floor, then by chunk key, both ascending. */
    readonly floors: ReadonlyMap<number, FloorChunks>,
    /** The region of each patch. */
    readonly ofPatch: Int32Array,
    /** In cells, by region; 0 for a number that no region has. */
    readonly sizes: Uint32Array,
  ) {}

  chunkAt({ x, y, z }: Place): RegionChunk | undefined {
    return this.floors.get(z)?.get(chunkKeyAt(x, y));
  }

  at(x: number, y: number, z: number): number {
    const chunk = this.floors.get(z)?.get(chunkKeyAt(x, y));
    const label = chunk?.patches.labels[cellIndex(x, y)];
    return label ? this.ofPatch[chunk.base + label - 1]! : NOWHERE;
  }

  /** Visits each region in reading order, with its group and a way to get its first cell. */
  *forEach(
    z: number,
    visit: (region: number, group: number, firstCell: () => Place) => void,
  ): Steps<void> {
    const due = onceEvery(256);
    for (const [key, { patches, base }] of this.floors.get(z) ?? []) {
      for (let patch = 0; patch < patches.sizes.length; patch++) {
        if (this.sizes[base + patch] === 0) continue;
        visit(base + patch, patches.groups[patch]!, () => {
          const { x, y } = chunkArea(key);
          const index = patches.labels.indexOf(patch + 1);
          return { x: x + (index & 15), y: y + (index >> 4), z };
        });
      }
      if (due()) yield;
    }
  }
}

export function rootOf(parents: Int32Array, patch: number): number {
  let at = patch;
  while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
  return at;
}

/** Joins the patches that meet where `near` borders the chunk to its right (step 16) or below (step 1). */
function stitch(parents: Int32Array, near: RegionChunk, far: RegionChunk, step: number): void {
  const across = step === 1 ? CHUNK_CELLS - CHUNK_SIZE : CHUNK_SIZE - 1;
  let [lastNear, lastFar] = [0, 0];
  for (let i = 0; i < CHUNK_SIZE * step; i += step) {
    const nearLabel = near.patches.labels[i + across]!;
    const farLabel = far.patches.labels[i]!;
    if (nearLabel === 0 || farLabel === 0 || (nearLabel === lastNear && farLabel === lastFar))
      continue;
    [lastNear, lastFar] = [nearLabel, farLabel];
    const group = near.patches.groups[nearLabel - 1];
    if (group === Group.Single || group !== far.patches.groups[farLabel - 1]) continue;
    const a = rootOf(parents, near.base + nearLabel - 1);
    const b = rootOf(parents, far.base + farLabel - 1);
    parents[Math.max(a, b)] = Math.min(a, b);
  }
}

function* joinPatches(floors: ReadonlyMap<number, FloorChunks>, count: number): Steps<Regions> {
  const parents = new Int32Array(count);
  const sizes = new Uint32Array(count);
  const due = onceEvery(256);
  for (const chunks of floors.values()) {
    for (const [key, chunk] of chunks) {
      const end = chunk.base + chunk.patches.sizes.length;
      for (let patch = chunk.base; patch < end; patch++) parents[patch] = patch;
      const left = chunks.get(key - chunkKey(1, 0));
      const above = chunks.get(key - chunkKey(0, 1));
      if (left) stitch(parents, left, chunk, CHUNK_SIZE);
      if (above) stitch(parents, above, chunk, 1);
      if (due()) yield;
    }
  }
  for (const chunks of floors.values()) {
    for (const { base, patches } of chunks.values()) {
      patches.sizes.forEach((size, patch) => {
        sizes[(parents[base + patch] = rootOf(parents, base + patch))]! += size;
      });
      if (due()) yield;
    }
  }
  return new Regions(floors, parents, sizes);
}

/** Splits the open cells of a map into regions. */
export function* findRegions(world: WorldSource, marked: Marks): Steps<Regions> {
  const grouping = groupingOf(world.settings);
  const floors = new Map<number, FloorChunks>();
  const due = onceEvery(32);
  let count = 0;
  for (const { z } of world.floors) {
    const grid = world.grid(z, TERRAIN);
    const chunks = new Map<number, RegionChunk>();
    const keys = new Float64Array(grid.keys());
    yield;
    for (const key of keys.sort()) {
      const [terrain, marks] = [grid.get(key)!, marked.get(z)?.get(key)];
      const patches = patchesOf(terrain, grouping, marks);
      if (patches.sizes.length + patches.rims.length > 0)
        chunks.set(key, { terrain, patches, base: count });
      count += patches.sizes.length;
      if (due()) yield;
    }
    floors.set(z, chunks);
  }
  return yield* joinPatches(floors, count);
}
