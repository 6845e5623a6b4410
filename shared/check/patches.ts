import { getOrCreate } from '../collections';
import { CHUNK_CELLS, CHUNK_SIZE, type Cells } from '../world/chunk';
import { blocks, Terrain } from '../world/terrain';

/** The connected patches of open cells within one chunk. */
export interface Patches {
  /** For each cell, its patch counted from 1, or 0. A chunk has at most 128. */
  readonly labels: Uint8Array;
  /** In cells, by label - 1. */
  readonly sizes: readonly number[];
}

const ONE_PATCH: Patches = { labels: new Uint8Array(CHUNK_CELLS).fill(1), sizes: [CHUNK_CELLS] };
const UNLABELLED = 255;

const known = new WeakMap<Cells, Patches>();
const open = new Uint8Array(CHUNK_CELLS);
const pending = new Uint8Array(CHUNK_CELLS);

/** Labels the patch round a cell, and returns its size. */
function spread(labels: Uint8Array, from: number, label: number): number {
  let size = 1;
  labels[from] = label;
  pending[0] = from;
  for (let next = 0; next < size; next++) {
    const i = pending[next]!;
    const [up, down] = [i - CHUNK_SIZE, i + CHUNK_SIZE];
    if ((i & 15) > 0 && labels[i - 1] === UNLABELLED) labels[(pending[size++] = i - 1)] = label;
    if ((i & 15) < 15 && labels[i + 1] === UNLABELLED) labels[(pending[size++] = i + 1)] = label;
    if (up >= 0 && labels[up] === UNLABELLED) labels[(pending[size++] = up)] = label;
    if (down < CHUNK_CELLS && labels[down] === UNLABELLED) labels[(pending[size++] = down)] = label;
  }
  return size;
}

function findPatches(terrain: Cells): Patches {
  let openCells = 0;
  for (let i = 0; i < CHUNK_CELLS; i++) {
    open[i] = blocks(terrain[i]!) ? 0 : UNLABELLED;
    openCells += open[i]! & 1;
  }
  if (openCells === CHUNK_CELLS) return ONE_PATCH;
  const labels = open.slice();
  const sizes: number[] = [];
  for (let i = 0; i < CHUNK_CELLS; i++) {
    if (labels[i] === UNLABELLED) sizes.push(spread(labels, i, sizes.length + 1));
  }
  return { labels, sizes };
}

/** `without` lists cells to leave out. A plain chunk is remembered, so an edit costs its own chunks. */
export function patchesOf(terrain: Cells, without?: readonly number[]): Patches {
  if (!without) return getOrCreate(known, terrain, () => findPatches(terrain));
  const masked = terrain.slice();
  for (const index of without) masked[index] = Terrain.Wall;
  return findPatches(masked);
}
