import { union, unionOf, type Point, type Rect } from '../../../math/geometry';
import { groundBounds } from '../../../world/bounds';
import { CHUNK_CELLS } from '../../../world/chunk';
import { planesOf, type Floor } from '../../../world/floor';
import type { WorldSource } from '../../../world/source';

/** A finite map lists its empty cells too. This many cells are always fine. */
const SMALL = 512 * 512;
const MOST_EMPTY_SHARE = 8;

/** The cells that a map covers. An infinite map keeps the floor's own coordinates. */
export interface Extent extends Rect {
  readonly infinite: boolean;
}

function chunkCount(world: WorldSource, floor: Floor): number {
  return Math.max(...planesOf(floor).map((plane) => world.grid(floor.z, plane).size));
}

/**
 * A finite map starts at 0, 0. Where they can, floors keep their coordinates or else shift together,
 * so that stairs line up from map to map.
 */
export function extentsOf(world: WorldSource): Extent[] {
  const home: Rect = { x: 0, y: 0, width: 1, height: 1 };
  const bounds = world.floors.map(({ z }) => groundBounds(world, z));
  const whole = unionOf(bounds.flatMap((area) => area ?? []));
  const corner = whole ?? home;
  const corners: Point[] = [union(corner, home), corner];
  return world.floors.map((floor, index) => {
    const own = bounds[index] ?? { ...home, x: corners[0]!.x, y: corners[0]!.y };
    const most = Math.max(SMALL, chunkCount(world, floor) * CHUNK_CELLS * MOST_EMPTY_SHARE);
    const finite = [...corners, own]
      .map(({ x, y }) => union(own, { ...home, x, y }))
      .find(({ width, height }) => width * height <= most);
    return finite ? { ...finite, infinite: false } : { ...home, infinite: true };
  });
}
