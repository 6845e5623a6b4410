import { union, unionOf, type Point, type Rect } from '../../../math/geometry';
import { isCompact } from '../../../world/bounds';
import type { WorldSource } from '../../../world/source';

/** The cells that a map covers. An infinite map keeps the floor's own coordinates. */
export interface Extent extends Rect {
  readonly infinite: boolean;
}

/**
 * A finite map starts at 0, 0. Where they can, floors keep their coordinates or else shift together,
 * so that stairs line up from map to map. `bounds` are the cells that each floor's map must hold.
 */
export function extentsOf(world: WorldSource, bounds: readonly (Rect | undefined)[]): Extent[] {
  const home: Rect = { x: 0, y: 0, width: 1, height: 1 };
  const whole = unionOf(bounds.flatMap((area) => area ?? []));
  const corner = whole ?? home;
  const corners: Point[] = [union(corner, home), corner];
  return world.floors.map((floor, index) => {
    const own = bounds[index] ?? { ...home, x: corners[0]!.x, y: corners[0]!.y };
    const finite = [...corners, own]
      .map(({ x, y }) => union(own, { ...home, x, y }))
      .find((area) => isCompact(world, floor, area));
    return finite ? { ...finite, infinite: false } : { ...home, infinite: true };
  });
}
