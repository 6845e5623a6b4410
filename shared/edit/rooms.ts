import { grow, type Point, type Rect } from '../math/geometry';
import { cellReader, forEachCell, type Grid } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import { isFooting, isStairs, isWall, Terrain, type TerrainTable } from '../world/terrain';
import { clipOf, type Clip } from './clip';
import {
  cellsWhere,
  dilate,
  filled,
  inside,
  outside,
  rectRegion,
  RegionBuilder,
  unite,
  type Region,
} from './region';
import { frameRegion, lineRegion } from './shapes';

/** Floor and walls as one clip. Stairs stay as they are, whatever is built round them. */
function floorAndWallsClip(terrain: Grid, floor: Region, walls: Region): Clip {
  const region = unite([floor, walls]);
  const cells = new Map(filled(floor, TERRAIN, Terrain.Floor));
  for (const [key, wall] of filled(walls, TERRAIN, Terrain.Wall)) {
    const ground = cells.get(key);
    cells.set(key, ground ? ground.map((value, i) => value || wall[i]!) : wall);
  }
  return clipOf(region, { terrain: outside(cells, cellsWhere(inside(terrain, region), isStairs)) });
}

/** The cells of a room's wall that stand between its inside and the floor of another room. */
function sharedWall({ at }: TerrainTable, terrain: Grid, box: Rect): Region {
  const terrainAt = cellReader(terrain);
  const [right, bottom] = [box.x + box.width - 1, box.y + box.height - 1];
  const shared = new RegionBuilder();
  forEachCell(frameRegion(box, 1), (x, y) => {
    const outX = Number(x === right) - Number(x === box.x);
    const outY = Number(y === bottom) - Number(y === box.y);
    const isCorner = outX !== 0 && outY !== 0;
    if (!isCorner && isWall(terrainAt(x, y)) && isFooting(at(terrainAt(x + outX, y + outY))))
      shared.add(x, y);
  });
  return shared.region;
}

/**
 * A room whose walls are the rim of a box. Merging, it opens into each room that it overlaps or shares
 * a wall with; otherwise its walls are whole. It never opens on to water, a pit or the like.
 */
export function roomClip(table: TerrainTable, terrain: Grid, box: Rect, merge: boolean): Clip {
  const inner = rectRegion(grow(box, -1));
  const rim = frameRegion(box, 1);
  if (!merge) return floorAndWallsClip(terrain, inner, rim);
  const openings = sharedWall(table, terrain, box);
  const walls = unite([rim, dilate(openings)]);
  const kept = cellsWhere(inside(terrain, walls), (value) => isFooting(table.at(value)));
  return floorAndWallsClip(
    terrain,
    unite([inner, openings]),
    outside(walls, unite([kept, openings])),
  );
}

/** Two straight runs of floor that cut through walls, with new walls wherever they cross void, and none in a lake. */
export function corridorClip(
  terrain: Grid,
  from: Point,
  to: Point,
  width: number,
  acrossFirst: boolean,
): Clip {
  const bend = acrossFirst ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const floor = unite([lineRegion(from, bend, width), lineRegion(bend, to, width)]);
  return floorAndWallsClip(terrain, floor, outside(dilate(floor), terrain));
}
