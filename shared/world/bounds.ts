import { unionOf, type Rect, type Size } from '../math/geometry';
import { CHUNK_CELLS, gridBounds } from './chunk';
import { planesOf, TERRAIN, type Floor } from './floor';
import type { WorldSource } from './source';

/** The cells that hold a floor's terrain and tiles. */
export function groundBounds(world: WorldSource, z: number): Rect | undefined {
  const planes = [TERRAIN, ...(world.floor(z)?.layers ?? []).map((layer) => layer.id)];
  return unionOf(planes.flatMap((plane) => gridBounds(world.grid(z, plane)) ?? []));
}

/** This many cells are always few enough to list. */
const SMALL = 512 * 512;
const MOST_EMPTY_SHARE = 8;

/** Whether a floor fills enough of an area for a file to list its empty cells too. */
export function isCompact(world: WorldSource, floor: Floor, { width, height }: Size): boolean {
  const chunks = Math.max(...planesOf(floor).map((plane) => world.grid(floor.z, plane).size));
  return width * height <= Math.max(SMALL, chunks * CHUNK_CELLS * MOST_EMPTY_SHARE);
}
