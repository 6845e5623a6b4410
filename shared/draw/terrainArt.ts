import type { Asset } from '../assets/asset';
import type { Library } from '../assets/library';
import { normalizeMask, SIDES, terrainQuery } from '../assets/neighbours';
import { getOrCreate } from '../collections';
import type { Rect } from '../math/geometry';
import { hashCell } from '../math/random';
import { cellReader } from '../world/chunk';
import { TERRAIN, THEME } from '../world/floor';
import type { WorldSource } from '../world/source';
import { isStairs, Terrain, TERRAIN_TYPES } from '../world/terrain';
import { tileIndex } from '../world/tiles';

/** By theme, then by terrain and neighbourhood. */
type TiesByTheme = Map<string | undefined, (readonly Asset[] | undefined)[]>;
const tiesByLibrary = new WeakMap<Library, TiesByTheme>();

function tiesFor(
  library: Library,
  terrain: number,
  mask: number,
  theme: string | undefined,
): readonly Asset[] {
  const themes = getOrCreate(tiesByLibrary, library, (): TiesByTheme => new Map());
  const ties = getOrCreate(themes, theme, () => new Array<undefined>(TERRAIN_TYPES.length << 8));
  return (ties[(terrain << 8) | mask] ??= library.ties(
    terrainQuery(TERRAIN_TYPES[terrain] ?? '', mask, theme),
  ));
}

function groundOf(terrain: number): number {
  return isStairs(terrain) ? Terrain.Floor : terrain;
}

/** Which of a cell's sides are open, as a normalized mask. */
export function neighbourMask(
  terrainAt: (x: number, y: number) => number,
  x: number,
  y: number,
): number {
  const ground = groundOf(terrainAt(x, y));
  let mask = 0;
  for (let side = 0; side < SIDES.length; side++) {
    const { dx, dy } = SIDES[side]!;
    if (groundOf(terrainAt(x + dx, y + dy)) !== ground) mask |= 1 << side;
  }
  return normalizeMask(mask);
}

/** Auto-tiles an area, row by row. A stair cell is visited twice: for its floor, then for itself. */
export function forEachTerrainArt(
  world: WorldSource,
  z: number,
  area: Rect,
  visit: (x: number, y: number, asset: Asset | undefined, terrain: number) => void,
): void {
  const { library, settings, palette } = world;
  const terrainAt = cellReader(world.grid(z, TERRAIN));
  const themeAt = cellReader(world.grid(z, THEME));
  const floorTheme = world.floor(z)?.theme;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const terrain = terrainAt(x, y);
      if (terrain === Terrain.Void) continue;
      const theme = palette.entries[tileIndex(themeAt(x, y))] || floorTheme;
      const mask = neighbourMask(terrainAt, x, y);
      const variant = hashCell(settings.seed, x, y);
      const ground = tiesFor(library, groundOf(terrain), mask, theme);
      visit(x, y, ground[variant % ground.length], groundOf(terrain));
      if (!isStairs(terrain)) continue;
      const stairs = tiesFor(library, terrain, mask, theme);
      visit(x, y, stairs[variant % stairs.length], terrain);
    }
  }
}
