import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import { normalizeMask, SIDES, terrainQuery } from '../assets/neighbours';
import { getOrCreate } from '../collections';
import type { Rect } from '../math/geometry';
import { hashCell } from '../math/random';
import { cellReader } from '../world/chunk';
import { TERRAIN, THEME } from '../world/floor';
import type { WorldSource } from '../world/source';
import { isBaseTerrain, terrainTable, type TerrainRow, type TerrainTable } from '../world/terrain';
import { tileIndex } from '../world/tiles';
import { colorArt } from './colorArt';
import type { DrawList } from './drawList';

type ArtSource = Pick<WorldSource, 'library' | 'settings'>;
type TerrainAt = (x: number, y: number) => number;

/**
 * Takes one picture of a cell. `terrain` is the value that it stands for, which may lie under the
 * cell's own, and `depth` counts from 0 at the bottom. A terrain with no art gives its `colorArt`;
 * one of the base five gives undefined, which is drawn as the placeholder.
 */
type Visit = (
  x: number,
  y: number,
  asset: Asset | undefined,
  terrain: number,
  depth: number,
) => void;

/** By row, then theme, then neighbourhood. */
type Ties = WeakMap<TerrainRow, Map<string | undefined, (readonly Asset[] | undefined)[]>>;
const tiesByLibrary = new WeakMap<Library, Ties>();

/** The art that suits a terrain equally well in a neighbourhood. */
export function terrainTies(
  library: Library,
  row: TerrainRow,
  mask: number,
  theme?: string,
): readonly Asset[] {
  const rows = getOrCreate(tiesByLibrary, library, (): Ties => new WeakMap());
  const themes = getOrCreate(rows, row, () => new Map<string | undefined, undefined[]>());
  const byMask = getOrCreate(themes, theme, () => new Array<undefined>(256));
  const known = byMask[mask];
  if (known) return known;
  const ties = library.ties(terrainQuery(row.type ?? '', mask, theme, row.facing));
  return (byMask[mask] =
    ties.length > 0 || isBaseTerrain(row.value) ? ties : [colorArt(row.color)]);
}

/** Which sides of a cell are open for a terrain, as a normalized mask. */
export function neighbourMask(
  table: TerrainTable,
  terrain: number,
  terrainAt: TerrainAt,
  x: number,
  y: number,
): number {
  let mask = 0;
  for (let side = 0; side < SIDES.length; side++) {
    const { dx, dy } = SIDES[side]!;
    if (!table.joins(terrain, terrainAt(x + dx, y + dy))) mask |= 1 << side;
  }
  return normalizeMask(mask);
}

/** Auto-tiles any cells, row by row. Each is visited once for each terrain that it shows. */
export function autoTile(
  { library, settings }: ArtSource,
  area: Rect,
  terrainAt: TerrainAt,
  themeAt: (x: number, y: number) => string | undefined,
  visit: Visit,
): void {
  const table = terrainTable(settings);
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const stack = table.drawn(terrainAt(x, y));
      if (stack.length === 0) continue;
      const theme = themeAt(x, y);
      const variant = hashCell(settings.seed, x, y);
      for (let depth = 0; depth < stack.length; depth++) {
        const row = stack[depth]!;
        const ties = terrainTies(
          library,
          row,
          neighbourMask(table, row.value, terrainAt, x, y),
          theme,
        );
        visit(x, y, ties[variant % ties.length], row.value, depth);
      }
    }
  }
}

/** Auto-tiles an area of a floor. */
export function forEachTerrainArt(world: WorldSource, z: number, area: Rect, visit: Visit): void {
  const themeCell = cellReader(world.grid(z, THEME));
  const floorTheme = world.floor(z)?.theme;
  const themeAt = (x: number, y: number): string | undefined =>
    world.palette.entries[tileIndex(themeCell(x, y))] || floorTheme;
  autoTile(world, area, cellReader(world.grid(z, TERRAIN)), themeAt, visit);
}

/** Draws cells that are on no floor, as for a thumbnail. */
export function drawLooseTerrain(
  list: DrawList,
  area: Rect,
  terrainAt: TerrainAt,
  themeAt: (x: number, y: number) => string | undefined,
): void {
  const { world } = list.scene;
  const size = world.settings.tileSize;
  autoTile(world, area, terrainAt, themeAt, (x, y, asset) =>
    list.addTile(asset, x * size, (y + 1) * size),
  );
}
