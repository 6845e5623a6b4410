import { unionOf, type Rect } from '../math/geometry';
import { gridBounds } from './chunk';
import { TERRAIN } from './floor';
import type { WorldSource } from './source';

/** The cells that hold a floor's terrain and tiles. */
export function groundBounds(world: WorldSource, z: number): Rect | undefined {
  const planes = [TERRAIN, ...(world.floor(z)?.layers ?? []).map((layer) => layer.id)];
  return unionOf(planes.flatMap((plane) => gridBounds(world.grid(z, plane)) ?? []));
}
