import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import { cellsUnder, grow, type Rect } from '../math/geometry';
import { cellReader, isUnpainted } from '../world/chunk';
import { isInGame, layersByDepth, type Layer } from '../world/floor';
import type { Settings } from '../world/settings';
import type { WorldSource } from '../world/source';
import { terrainTypes } from '../world/terrain';
import { tileFlip, tileIndex } from '../world/tiles';
import type { DrawList } from './drawList';
import { footRows, OVERHANG } from './standing';
import { forEachTerrainArt } from './terrainArt';

/** The depth of a layer that lies over the actors. */
const OVERHEAD = Number.MAX_SAFE_INTEGER;

/** Which layers to draw: `isInGame` or `isShown`. */
export type LayerFilter = (layer: Layer) => boolean;

interface Reach {
  readonly entries: readonly string[];
  readonly counted: number;
  readonly terrains: Settings['terrains'];
  readonly tileSize: number;
  /** In pixels. */
  readonly terrain: number;
  readonly tiles: number;
}

const reaches = new WeakMap<Library, Reach>();

/** Art that is smaller than a cell can still be shifted out of it. */
function reachOf({ frames, tileOffset }: Asset, cell: number): number {
  const side = frames.reduce((most, { width, height }) => Math.max(most, width, height), cell);
  return side + Math.max(Math.abs(tileOffset?.x ?? 0), Math.abs(tileOffset?.y ?? 0));
}

/** How many cells beyond its own the largest art on a map may cover, layer offsets aside. */
export function overhangCells(
  { library, palette: { entries }, settings }: WorldSource,
  of: 'terrain' | 'tiles',
): number {
  let reach = reaches.get(library);
  const { terrains, tileSize } = settings;
  if (
    reach?.entries !== entries ||
    reach.counted !== entries.length ||
    reach.terrains !== terrains ||
    reach.tileSize !== tileSize
  ) {
    const furthest = (assets: readonly Asset[]): number =>
      assets.reduce(
        (most, asset) => Math.max(most, asset.starter ? 0 : reachOf(asset, tileSize)),
        0,
      );
    const terrain = furthest(terrainTypes(settings).flatMap((type) => library.ofType(type)));
    const tiles = furthest(entries.flatMap((id) => library.get(id) ?? []));
    reaches.set(
      library,
      (reach = { entries, counted: entries.length, terrains, tileSize, terrain, tiles }),
    );
  }
  return Math.max(0, Math.ceil(reach[of] / settings.tileSize) - 1);
}

/** How many cells away from an area a cell of this floor can lie and still show in it. */
export function drawMargin(world: WorldSource, z: number): number {
  const offsets = (world.floor(z)?.layers ?? []).flatMap(({ offset }) => [offset.x, offset.y]);
  const shift = Math.max(0, ...offsets.map(Math.abs));
  const overhang = Math.max(overhangCells(world, 'terrain'), overhangCells(world, 'tiles'));
  return overhang + Math.ceil(shift / world.settings.tileSize);
}

/** Each of these adds all that can show in an area of cells, art that hangs into it included. */
export function drawTerrain(list: DrawList, z: number, area: Rect): void {
  const { world } = list.scene;
  const size = world.settings.tileSize;
  const cells = grow(cellsUnder(area), overhangCells(world, 'terrain'));
  list.read.push({ z, area: grow(cells, 1) });
  forEachTerrainArt(world, z, cells, (x, y, asset, terrain) =>
    list.addTile(asset, x * size, (y + 1) * size, 0, 1, {
      source: { type: 'terrain', x, y, terrain },
    }),
  );
}

export function drawTileLayer(list: DrawList, z: number, layer: Layer, area: Rect): void {
  const { world } = list.scene;
  const { library, palette } = world;
  const size = world.settings.tileSize;
  const grid = world.grid(z, layer.id);
  const cellAt = cellReader(grid);
  const reach = grow(area, overhangCells(world, 'tiles'));
  const [shiftX, shiftY] = [layer.offset.x / size, layer.offset.y / size];
  const cells = cellsUnder({ ...reach, x: reach.x - shiftX, y: reach.y - shiftY });
  const footAt = layer.depth === 'sorted' && footRows(cellAt, cells);
  list.read.push({ z, area: footAt ? grow(cells, OVERHANG) : cells });
  if (isUnpainted(grid, cells)) return;
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      const cell = cellAt(x, y);
      if (cell === 0) continue;
      const asset = library.get(palette.entries[tileIndex(cell)] ?? '');
      const left = x * size + layer.offset.x + (asset?.tileOffset?.x ?? 0);
      const bottom = (y + 1) * size + layer.offset.y + (asset?.tileOffset?.y ?? 0);
      const depth = footAt ? footAt(x, y) + 1 + shiftY : layer.depth && OVERHEAD;
      const source = { type: 'tile', x, y, layer } as const;
      list.addTile(asset, left, bottom, tileFlip(cell), layer.opacity, {
        tint: layer.tint,
        depth,
        source,
      });
    }
  }
}

export function drawTileLayers(
  list: DrawList,
  z: number,
  area: Rect,
  shows: LayerFilter = isInGame,
): void {
  list.raisedFrom = undefined;
  for (const layer of layersByDepth(list.scene.world.floor(z)).filter(shows)) {
    if (layer.depth) list.raisedFrom ??= list.items.length;
    drawTileLayer(list, z, layer, area);
  }
  list.sortRaised();
}

export function drawFloor(list: DrawList, z: number, area: Rect, shows: LayerFilter): void {
  if (!list.scene.world.floor(z)?.hideTerrain) drawTerrain(list, z, area);
  drawTileLayers(list, z, area, shows);
}

/** All of a floor but its entities. Those that join the list next go behind what should hide them. */
export function drawGround(list: DrawList, z: number, area: Rect): void {
  drawFloor(list, z, area, isInGame);
}
