import { grow, type Rect } from '../math/geometry';
import { cellReader } from '../world/chunk';
import type { Layer } from '../world/floor';
import type { WorldSource } from '../world/source';
import { tileFlip, tileIndex } from '../world/tiles';
import type { DrawList } from './drawList';
import { overhangCells } from './overhang';
import { forEachTerrainArt } from './terrainArt';

/** How many cells away from an area a cell of this floor can lie and still show in it. */
export function drawMargin(world: WorldSource, z: number): number {
  const offsets = (world.floor(z)?.layers ?? []).flatMap(({ offset }) => [offset.x, offset.y]);
  const shift = Math.max(0, ...offsets.map(Math.abs));
  return overhangCells(world) + Math.ceil(shift / world.settings.tileSize);
}

/** Each of these adds all that can show in an area of whole cells, art that hangs into it included. */
export function drawTerrain(list: DrawList, z: number, area: Rect): void {
  const { world } = list.scene;
  const size = world.settings.tileSize;
  forEachTerrainArt(world, z, grow(area, overhangCells(world)), (x, y, asset) =>
    list.addTile(asset, x * size, (y + 1) * size),
  );
}

export function drawTileLayer(list: DrawList, z: number, layer: Layer, area: Rect): void {
  const { world } = list.scene;
  const { library, palette } = world;
  const size = world.settings.tileSize;
  const cellAt = cellReader(world.grid(z, layer.id));
  const reach = grow(area, overhangCells(world));
  const [shiftX, shiftY] = [layer.offset.x / size, layer.offset.y / size];
  for (let y = Math.floor(reach.y - shiftY); y < reach.y + reach.height - shiftY; y++) {
    for (let x = Math.floor(reach.x - shiftX); x < reach.x + reach.width - shiftX; x++) {
      const cell = cellAt(x, y);
      if (cell === 0) continue;
      const asset = library.get(palette.entries[tileIndex(cell)] ?? '');
      const left = x * size + layer.offset.x + (asset?.tileOffset?.x ?? 0);
      const bottom = (y + 1) * size + layer.offset.y + (asset?.tileOffset?.y ?? 0);
      list.addTile(asset, left, bottom, tileFlip(cell), layer.opacity);
    }
  }
}

export function drawTileLayers(list: DrawList, z: number, area: Rect): void {
  for (const layer of list.scene.world.floor(z)?.layers ?? []) {
    if (layer.visible) drawTileLayer(list, z, layer, area);
  }
}

/** Terrain and tile layers: all of a floor but its entities. */
export function drawGround(list: DrawList, z: number, area: Rect): void {
  if (!list.scene.world.floor(z)?.hideTerrain) drawTerrain(list, z, area);
  drawTileLayers(list, z, area);
}
