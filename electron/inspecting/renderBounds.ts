import { buildLoaded, frameRect, type DrawList } from '@shared/draw/drawList';
import { drawEntities } from '@shared/draw/entities';
import { drawMargin, drawTerrain, drawTileLayer } from '@shared/draw/floor';
import { grow, union, type Rect } from '@shared/math/geometry';
import { gridBounds } from '@shared/world/chunk';
import type { Entity } from '@shared/world/entity';
import { TERRAIN } from '@shared/world/floor';
import type { Scene, WorldSource } from '@shared/world/source';

/** One plane that shows: the cells that it fills, and how to draw an area of it. */
export interface ShownPlane {
  readonly cells: Rect;
  draw(list: DrawList, area: Rect): void;
}

export function shownPlanes(world: WorldSource, z: number, tilesOnly: boolean): ShownPlane[] {
  const floor = world.floor(z)!;
  const planes = floor.layers
    .filter((layer) => layer.visible)
    .map((layer): [string, ShownPlane['draw']] => [
      layer.id,
      (list, area) => drawTileLayer(list, z, layer, area),
    ]);
  if (!tilesOnly && !floor.hideTerrain)
    planes.unshift([TERRAIN, (list, area) => drawTerrain(list, z, area)]);
  return planes.flatMap(([plane, draw]) => {
    const cells = gridBounds(world.grid(z, plane));
    return cells ? { cells, draw } : [];
  });
}

/** Four strips, `depth` cells thick, along the inside of an area's edges. */
function rimOf(area: Rect, depth: number): Rect[] {
  const { x, y, width, height } = area;
  if (Math.min(width, height) <= depth * 4) return [area];
  return [
    { x, y, width, height: depth },
    { x, y: y + height - depth, width, height: depth },
    { x, y, width: depth, height },
    { x: x + width - depth, y, width: depth, height },
  ];
}

/** The world pixels that the planes and entities cover, by their untrimmed frames. */
export async function contentBounds(
  scene: Scene,
  z: number,
  planes: readonly ShownPlane[],
  entities: readonly Entity[],
): Promise<Rect | undefined> {
  // Art reaches only so far from its cell, so the cells near the edges decide.
  const margin = drawMargin(scene.world, z);
  const list = await buildLoaded(scene, (list) => {
    for (const { cells, draw } of planes) {
      for (const strip of rimOf(grow(cells, margin), 3 * margin + 1)) draw(list, strip);
    }
    drawEntities(list, entities);
  });
  let bounds: Rect | undefined;
  for (const item of list.items) {
    const { x, y, width, height } = frameRect(item);
    const [left, top] = [Math.round(x), Math.round(y)];
    bounds = union(bounds, { x: left, y: top, width: Math.ceil(width), height: Math.ceil(height) });
  }
  return bounds;
}
