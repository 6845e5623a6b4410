import { grow, type Point, type Rect } from '../math/geometry';
import { clamp } from '../math/numbers';
import { CHUNK_SIZE, chunkArea, chunkKeyAt } from '../world/chunk';
import type { Settings } from '../world/settings';

const MIN_CHUNKS = 2;
const MAX_CHUNKS = 8;

export function chunkOf(position: Point): number {
  return chunkKeyAt(Math.floor(position.x), Math.floor(position.y));
}

/** The whole chunks round the hero in which things move. They reach beyond the screen. */
export function activeArea({ screen }: Settings, hero: Point): Rect {
  const chunks = Math.ceil((Math.max(screen.width, screen.height) * 1.5) / CHUNK_SIZE);
  return grow(chunkArea(chunkOf(hero)), clamp(chunks, MIN_CHUNKS, MAX_CHUNKS) * CHUNK_SIZE);
}

/** The cells that a tick may read: walls are built a chunk further out, and traced a cell beyond. */
export function readArea(active: Rect): Rect {
  return grow(active, CHUNK_SIZE + 1);
}
