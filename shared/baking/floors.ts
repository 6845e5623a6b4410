import type { Asset } from '../assets/asset';
import { getOrCreate, uniqueNamer } from '../collections';
import { colorArt } from '../draw/colorArt';
import { forEachTerrainArt } from '../draw/terrainArt';
import { cellIndex, CHUNK_CELLS, chunkArea, type Grid } from '../world/chunk';
import { createLayer, layersByDepth, TERRAIN, type Floor, type Layer } from '../world/floor';
import { Palette } from '../world/palette';
import type { WorldSource } from '../world/source';
import { Terrain, terrainStack, terrainTable, type TerrainRow } from '../world/terrain';
import { tileCell, tileIndex } from '../world/tiles';

/** Stands for what has no art. No asset has this id. */
export const NO_ART = '?';

/** Every map has these. Each other terrain that a floor holds gets a layer of its own. */
const BASE_LAYERS: readonly { name: string; terrain: string; values: readonly number[] }[] = [
  { name: 'Floor', terrain: 'floor', values: [Terrain.Floor] },
  { name: 'Walls', terrain: 'wall', values: [Terrain.Wall] },
  { name: 'Stairs', terrain: 'stairs', values: [Terrain.StairsUp, Terrain.StairsDown] },
];

/** Terrain takes no notice of an asset's offset, so one that has any is written a second time. */
export function terrainArtId({ id, tileOffset }: Asset): string {
  return tileOffset?.x || tileOffset?.y ? `${id} as terrain` : id;
}

export interface BakedLayer extends Layer {
  readonly grid: Grid;
  readonly terrain?: string;
  /** Where that is one of the project's own. */
  readonly row?: TerrainRow;
}

export interface BakedFloor {
  readonly floor: Floor;
  readonly layers: readonly BakedLayer[];
}

/** Awaited in long loops, so that the caller can stay responsive, or cancel by throwing. */
export type Pause = () => Promise<void>;

type Grids = Map<number, Uint32Array>;

/** The terrain's layers, each above those that are drawn under it. */
async function bakeTerrain(
  world: WorldSource,
  floor: Floor,
  palette: Palette,
  pause: Pause,
): Promise<BakedLayer[]> {
  const table = terrainTable(world.settings);
  const baked: { value: number; layer: BakedLayer }[] = [];
  const addLayer = (name: string, terrain: string, value: number, row?: TerrainRow): Grids => {
    const grid: Grids = new Map();
    const visible = !floor.hideTerrain && !row?.invisible;
    baked.push({ value, layer: { ...createLayer(name, terrain), visible, grid, terrain, row } });
    return grid;
  };
  const grids: Grids[] = [];
  for (const { name, terrain, values } of BASE_LAYERS) {
    const grid = addLayer(name, terrain, values[0]!);
    for (const value of values) grids[value] = grid;
  }
  for (const [key, cells] of world.grid(floor.z, TERRAIN)) {
    const chunks: Uint32Array[] = [];
    const put = (index: number, asset: Asset | undefined, value: number): void => {
      const row = table.at(value);
      grids[value] ??= addLayer(row.name, row.name, value, row);
      chunks[value] ??= getOrCreate(grids[value], key, () => new Uint32Array(CHUNK_CELLS));
      chunks[value][index] = tileCell(palette.intern(asset ? terrainArtId(asset) : NO_ART));
    };
    forEachTerrainArt(world, floor.z, chunkArea(key), (x, y, asset, value) =>
      put(cellIndex(x, y), asset, value),
    );
    // An engine must still know where these are.
    for (let index = 0; index < CHUNK_CELLS; index++) {
      const row = table.at(cells[index]!);
      if (row.invisible) put(index, colorArt(row.color), row.value);
    }
    await pause();
  }
  const height = (value: number): number => terrainStack((each) => table.at(each), value).length;
  return baked
    .sort((a, b) => height(a.value) - height(b.value) || a.value - b.value)
    .map(({ layer }) => layer);
}

/** A copy of a world's, for `bakeFloor` to add to. */
export function paletteFor(world: WorldSource): Palette {
  const palette = new Palette();
  for (const entry of world.palette.entries) palette.intern(entry);
  return palette;
}

/** Auto-tiles a floor into tile layers, under its own. No layer takes a `reserved` name. */
export async function bakeFloor(
  world: WorldSource,
  floor: Floor,
  palette: Palette,
  pause: Pause,
  reserved: readonly string[] = [],
): Promise<BakedFloor> {
  const ground = await bakeTerrain(world, floor, palette, pause);
  const own = layersByDepth(floor).map((layer) => ({
    ...layer,
    grid: world.grid(floor.z, layer.id),
  }));
  // Engines find a layer by its name.
  const uniqueName = uniqueNamer(reserved);
  const layers = [...ground, ...own].map((layer) => ({ ...layer, name: uniqueName(layer.name) }));
  return { floor, layers };
}

/** The palette's entries that the floors' cells hold. */
export async function entriesInUse(
  floors: readonly BakedFloor[],
  { entries }: Palette,
  pause: Pause,
): Promise<string[]> {
  const used = new Uint8Array(entries.length);
  for (const { grid } of floors.flatMap(({ layers }) => layers)) {
    for (const cells of grid.values())
      for (let i = 0; i < CHUNK_CELLS; i++) used[tileIndex(cells[i]!)] = 1;
    await pause();
  }
  return entries.filter((_, index) => index > 0 && used[index]);
}
