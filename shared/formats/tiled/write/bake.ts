import { getOrCreate, uniqueNamer } from '../../../collections';
import { forEachTerrainArt } from '../../../draw/terrainArt';
import { cellIndex, CHUNK_CELLS, chunkArea, type Grid } from '../../../world/chunk';
import { createLayer, TERRAIN, type Floor, type Layer } from '../../../world/floor';
import type { Palette } from '../../../world/palette';
import type { WorldSource } from '../../../world/source';
import { Terrain } from '../../../world/terrain';
import { tileCell, tileIndex } from '../../../world/tiles';
import { ENTITIES_LAYER, STAIRS_LAYER } from '../model';

/** Stands in the palette for terrain whose type has no art. No asset has this id. */
const NO_ART = '?';

const TERRAIN_LAYERS = [
  { name: 'Floor', terrain: 'floor' },
  { name: 'Walls', terrain: 'wall' },
  { name: 'Stairs', terrain: 'stairs' },
];

export interface BakedLayer extends Layer {
  readonly grid: Grid;
  readonly terrain?: string;
}

export interface BakedFloor {
  readonly floor: Floor;
  readonly layers: readonly BakedLayer[];
}

/** Awaited in long loops, so that the caller can stay responsive, or cancel by throwing. */
export type Pause = () => Promise<void>;

/** Auto-tiles a floor into tile layers, under its own. `palette` must start as a copy of the world's. */
export async function bakeFloor(
  world: WorldSource,
  floor: Floor,
  palette: Palette,
  pause: Pause,
): Promise<BakedFloor> {
  const grids = TERRAIN_LAYERS.map(() => new Map<number, Uint32Array>());
  for (const key of world.grid(floor.z, TERRAIN).keys()) {
    const chunks: Uint32Array[] = [];
    forEachTerrainArt(world, floor.z, chunkArea(key), (x, y, asset, terrain) => {
      const layer = Math.min(terrain, Terrain.StairsUp) - Terrain.Floor;
      chunks[layer] ??= getOrCreate(grids[layer]!, key, () => new Uint32Array(CHUNK_CELLS));
      chunks[layer][cellIndex(x, y)] = tileCell(palette.intern(asset?.id ?? NO_ART));
    });
    await pause();
  }
  const ground = TERRAIN_LAYERS.map(({ name, terrain }, index) => ({
    ...createLayer(name, terrain),
    visible: !floor.hideTerrain,
    grid: grids[index]!,
    terrain,
  }));
  const own = floor.layers.map((layer) => ({ ...layer, grid: world.grid(floor.z, layer.id) }));
  // Engines find a layer by its name.
  const uniqueName = uniqueNamer([STAIRS_LAYER, ENTITIES_LAYER]);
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
