import { InputError } from '../errors';
import type { Point, Rect } from '../math/geometry';
import { CHUNK_CELLS, CHUNK_SIZE, chunkKey, chunkPosition, type Cells } from '../world/chunk';
import { MOST_TERRAINS } from '../world/terrain';
import { tileCell, tileFlip, tileIndex } from '../world/tiles';
import { REGION_CHUNKS } from './format';

export const REGION_SIZE = REGION_CHUNKS * CHUNK_SIZE;

export interface RegionChunk {
  /** 0 is terrain, 1 the theme, and the floor's tile layers follow. */
  readonly plane: number;
  readonly key: number;
  readonly cells: Cells;
}

/** The region that holds a chunk, counted in regions. */
export function regionOf(key: number): Point {
  const { x, y } = chunkPosition(key);
  return { x: Math.floor(x / REGION_CHUNKS), y: Math.floor(y / REGION_CHUNKS) };
}

export function regionArea({ x, y }: Point): Rect {
  return { x: x * REGION_SIZE, y: y * REGION_SIZE, width: REGION_SIZE, height: REGION_SIZE };
}

/** `renumber` takes the project's palette indices to the pack's. */
export function encodeRegion(chunks: readonly RegionChunk[], renumber: Uint32Array): Uint8Array {
  const size = chunks.reduce((sum, { cells }) => sum + 4 + cells.byteLength, 4);
  const words = new Uint32Array(size / 4);
  const bytes = new Uint8Array(words.buffer);
  words[0] = chunks.length;
  let at = 1 + chunks.length;
  chunks.forEach(({ plane, key, cells }, index) => {
    const { x, y } = chunkPosition(key);
    words[1 + index] =
      plane | ((x & (REGION_CHUNKS - 1)) << 16) | ((y & (REGION_CHUNKS - 1)) << 24);
    if (plane === 0) bytes.set(cells, at * 4);
    else renumberCells(cells, renumber, words, at);
    at += cells.byteLength / 4;
  });
  return bytes;
}

function renumberCells(cells: Cells, renumber: Uint32Array, to: Uint32Array, at: number): void {
  for (let i = 0; i < CHUNK_CELLS; i++) {
    const cell = cells[i]!;
    if (cell !== 0) to[at + i] = tileCell(renumber[tileIndex(cell)]!, tileFlip(cell));
  }
}

function allBelow(cells: Cells, limit: number): boolean {
  for (let i = 0; i < CHUNK_CELLS; i++) if (cells[i]! >= limit) return false;
  return true;
}

/** The chunks are views of `bytes`. */
export function decodeRegion(
  bytes: Uint8Array,
  region: Point,
  planeCount: number,
  paletteSize: number,
): RegionChunk[] {
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let at = 1 + (words[0] ?? Infinity);
  if (at > words.length) throw new InputError('too short for its chunks');
  return Array.from(words.subarray(1, at), (entry) => {
    const [plane, x, y] = [entry & 0xffff, (entry >> 16) & 255, entry >>> 24];
    const start = at;
    at += plane === 0 ? CHUNK_CELLS / 4 : CHUNK_CELLS;
    if (at > words.length) throw new InputError('too short for its chunks');
    if (plane >= planeCount || Math.max(x, y) >= REGION_CHUNKS) {
      throw new InputError('a chunk lies outside the region');
    }
    const cells = plane === 0 ? bytes.subarray(start * 4, at * 4) : words.subarray(start, at);
    if (!allBelow(cells, plane === 0 ? MOST_TERRAINS : tileCell(paletteSize))) {
      throw new InputError('a cell holds an unknown value');
    }
    const key = chunkKey(region.x * REGION_CHUNKS + x, region.y * REGION_CHUNKS + y);
    return { plane, key, cells };
  });
}
