import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import { normalizeMask, SIDES, terrainQuery } from '../assets/neighbours';
import { byWeight, looksToFloor, themeToAsk } from '../assets/sets';
import { getOrCreate } from '../collections';
import type { Rect } from '../math/geometry';
import { hashCell } from '../math/random';
import { cellReader, isUnpainted } from '../world/chunk';
import { TERRAIN, THEME } from '../world/floor';
import type { WorldSource } from '../world/source';
import {
  isBaseTerrain,
  isVoid,
  terrainTable,
  type TerrainRow,
  type TerrainTable,
} from '../world/terrain';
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

/** What one terrain is drawn with in one theme. */
interface TerrainLook {
  /** The theme to ask the matcher for. */
  readonly theme: string | undefined;
  readonly looksToFloor: boolean;
  /** By neighbourhood, filled in as they are met. */
  readonly ties: (readonly Asset[] | undefined)[];
}

type Looks = WeakMap<TerrainRow, Map<string | undefined, TerrainLook>>;
const looksByLibrary = new WeakMap<Library, Looks>();

function lookOf(library: Library, row: TerrainRow, wanted: string | undefined): TerrainLook {
  const rows = getOrCreate(looksByLibrary, library, (): Looks => new WeakMap());
  const themes = getOrCreate(rows, row, () => new Map<string | undefined, TerrainLook>());
  return getOrCreate(themes, wanted, () => {
    const type = row.type ?? '';
    const theme = themeToAsk(library, type, wanted);
    return {
      theme,
      looksToFloor: looksToFloor(library, type, theme),
      ties: new Array<undefined>(256),
    };
  });
}

function tiesIn(
  library: Library,
  row: TerrainRow,
  look: TerrainLook,
  mask: number,
): readonly Asset[] {
  const known = look.ties[mask];
  if (known) return known;
  const ties = byWeight(library.ties(terrainQuery(row.type ?? '', mask, look.theme, row.facing)));
  return (look.ties[mask] =
    ties.length > 0 || isBaseTerrain(row.value) ? ties : [colorArt(row.color)]);
}

/** The art that suits a terrain equally well in a neighbourhood, each as often as its weight says. */
export function terrainTies(
  library: Library,
  row: TerrainRow,
  mask: number,
  theme?: string,
): readonly Asset[] {
  return tiesIn(library, row, lookOf(library, row, theme), mask);
}

/** Which sides of a cell are open for a terrain, as a normalized mask. */
export function neighbourMask(
  table: TerrainTable,
  terrain: number,
  terrainAt: TerrainAt,
  x: number,
  y: number,
  joinsVoid = false,
): number {
  let mask = 0;
  for (let side = 0; side < SIDES.length; side++) {
    const { dx, dy } = SIDES[side]!;
    const neighbour = terrainAt(x + dx, y + dy);
    if (!table.joins(terrain, neighbour) && !(joinsVoid && isVoid(neighbour))) mask |= 1 << side;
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
        const look = lookOf(library, row, theme);
        const mask = neighbourMask(table, row.value, terrainAt, x, y, look.looksToFloor);
        const ties = tiesIn(library, row, look, mask);
        visit(x, y, ties[variant % ties.length], row.value, depth);
      }
    }
  }
}

/** Auto-tiles an area of a floor. */
export function forEachTerrainArt(world: WorldSource, z: number, area: Rect, visit: Visit): void {
  const terrain = world.grid(z, TERRAIN);
  if (isUnpainted(terrain, area)) return;
  const themeCell = cellReader(world.grid(z, THEME));
  const floorTheme = world.floor(z)?.theme;
  const themeAt = (x: number, y: number): string | undefined =>
    world.palette.entries[tileIndex(themeCell(x, y))] || floorTheme;
  autoTile(world, area, cellReader(terrain), themeAt, visit);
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
