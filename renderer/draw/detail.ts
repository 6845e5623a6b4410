import type { Rect } from '@shared/math/geometry';

const TILE_PIXELS = 256;
/** Sprites are drawn down to this many pixels a cell; below it, a cell is one colour. */
const SMALLEST_SPRITE = 2;

/** One level of detail. Level 0 is the art's own size, and each next level about half the last. */
export interface Detail {
  readonly level: number;
  /** Bitmap pixels for each cell: a whole number, or else 1/2, 1/4 and so on. */
  readonly cellPixels: number;
  /** Cells along the side of one bitmap. A power of two. */
  readonly tileCells: number;
  readonly hasSprites: boolean;
}

export function detailAt(tileSize: number, level: number): Detail {
  let cellPixels = tileSize;
  for (let i = 0; i < level; i++) {
    cellPixels = cellPixels > 1 ? Math.floor(cellPixels / 2) : cellPixels / 2;
  }
  const tileCells = 2 ** Math.max(0, Math.ceil(Math.log2(TILE_PIXELS / cellPixels)));
  return { level, cellPixels, tileCells, hasSprites: level === 0 || cellPixels >= SMALLEST_SPRITE };
}

/** The coarsest level that is not much coarser than the screen. */
export function detailFor(tileSize: number, screenCellPixels: number): Detail {
  const enough = Math.max(screenCellPixels * 0.8, 2 ** -24);
  let level = 0;
  while (detailAt(tileSize, level + 1).cellPixels >= enough) level++;
  return detailAt(tileSize, level);
}

/** The bitmaps of a level that an area touches: the key of each, and the cells that it covers. */
export function* tileSlots(
  floorId: string,
  { level, tileCells: side }: Detail,
  area: Rect,
): Generator<[string, Rect]> {
  for (let y = Math.floor(area.y / side) * side; y < area.y + area.height; y += side) {
    for (let x = Math.floor(area.x / side) * side; x < area.x + area.width; x += side) {
      yield [`${floorId} ${level} ${x} ${y}`, { x, y, width: side, height: side }];
    }
  }
}
