import { getOrCreate } from '../../collections';
import { turnedSize } from '../../draw/picture';
import type { TiledObject, TiledTile } from '../../formats/tiled/model';
import { tidy } from '../../formats/tiled/points';
import { grow, overlaps, type Rect, type Size } from '../../math/geometry';

// Tiled draws objects layer by layer, and the game by where they stand.

/** In tiles. */
const STEP = 1 / 256;
/** In pixels. */
const BUCKET = 256;
/** In one bucket. Only a heap has more. */
const MOST_COMPARED = 64;

/** Over all pictures. Any beyond go by their feet alone. */
const MOST_BUCKETS = 2 ** 20;

interface Standing {
  readonly box: Rect;
  readonly depth: number;
}

function bucketsOf({ x, y, width, height }: Rect): string[] {
  const keys: string[] = [];
  for (let row = Math.floor(y / BUCKET); row * BUCKET <= y + height; row++)
    for (let column = Math.floor(x / BUCKET); column * BUCKET <= x + width; column++)
      keys.push(`${column} ${row}`);
  return keys;
}

/**
 * Has each picture stand in its lowest cell, or as much further back as keeps it behind all that it
 * overlaps and that Tiled draws later. `objects` are in Tiled's order.
 */
export function standInOrder(
  objects: readonly TiledObject[],
  tiles: readonly TiledTile[],
  cell: Size,
): TiledObject[] {
  const buckets = new Map<string, Standing[]>();
  let spent = 0;
  return objects
    .toReversed()
    .map((object) => {
      const { tile, picture = {}, x, y } = object;
      if (tile === undefined) return object;
      const { width, height } = turnedSize(
        picture.size ?? tiles[tile]!.frames[0]!,
        picture.rotation,
      );
      const box = { x: x * cell.width - width / 2, y: y * cell.height - height / 2, width, height };
      const keys = spent < MOST_BUCKETS ? bucketsOf(box) : [];
      spent += keys.length;
      const near = keys.map((key) => getOrCreate(buckets, `${picture.depth} ${key}`, () => []));
      let depth = y + (height / cell.height - 1) / 2;
      for (const bucket of near)
        for (const other of bucket.slice(-MOST_COMPARED))
          if (overlaps(grow(box, -0.01), other.box)) depth = Math.min(depth, other.depth - STEP);
      for (const bucket of near) bucket.push({ box, depth });
      const stands = tidy(depth - y);
      return stands === 0 ? object : { ...object, picture: { ...picture, stands } };
    })
    .reverse();
}
