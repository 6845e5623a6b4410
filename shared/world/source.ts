import type { Library } from '../assets/library';
import type { SoundSource } from '../assets/sound';
import type { SpriteSource } from '../assets/sprite';
import type { Place, Rect } from '../math/geometry';
import { fold } from '../words';
import { cellAt, type Grid } from './chunk';
import type { Entity } from './entity';
import { TERRAIN, type Floor } from './floor';
import type { GameMap } from './map';
import type { Settings } from './settings';
import { isStairs, oppositeStairs, stairStep, terrainTable, type TerrainRow } from './terrain';

/** One map, to read. A project and a pack both provide it; the simulation and the draw list read it. */
export interface WorldSource {
  readonly settings: Settings;
  readonly library: Library;
  /** From the lowest up. */
  readonly floors: readonly Floor[];
  /** What `tileIndex(cell)` stands for: an asset id on a tile layer, a name on the theme plane. */
  readonly palette: { readonly entries: readonly string[] };
  /** Those of all maps, by id, once `loadEntities` has resolved. A new object whenever one changes. */
  readonly entities: ReadonlyMap<string, Entity>;
  floor(z: number): Floor | undefined;
  /** The chunks that are here; all of an area's once it is `ready`. Ask again after an edit or a load. */
  grid(z: number, plane: string): Grid;
  /** Whether an area's chunks are here. If not, they start to load. */
  ready(z: number, area: Rect): boolean;
  /** Loads an area, or the whole floor. */
  load(z: number, area?: Rect): Promise<void>;
  loadEntities(): Promise<void>;
}

/** One map of a project or a pack, with the way to the others. */
export interface GameWorld extends WorldSource {
  readonly map: GameMap;
  /** In their order. The game starts in the first. */
  readonly maps: readonly GameMap[];
  /** The same world, seen in the map of an id. */
  inMap(id: string): GameWorld;
}

/** By name, in any letter case. */
export function findMap({ maps }: GameWorld, name: string): GameMap | undefined {
  return maps.find((map) => map.name === name) ?? maps.find((map) => fold(map.name) === fold(name));
}

/** One with no floor, as version 1 allowed, counts as in the main map. */
export function isInMap(world: WorldSource, { floor, z }: Entity): boolean {
  return floor === undefined ? !world.floors[0]?.map : world.floor(z)?.id === floor;
}

/** The entities of this map, or of one of its floors. */
export function entitiesOf(world: WorldSource, z?: number): Entity[] {
  return [...world.entities.values()].filter(
    (entity) => (z === undefined || entity.z === z) && isInMap(world, entity),
  );
}

/** All that it takes to draw. */
export interface Scene {
  readonly world: WorldSource;
  readonly sprites: SpriteSource;
  /** Without it, a game is silent. */
  readonly sounds?: SoundSource;
}

export function terrainAt(world: WorldSource, x: number, y: number, z: number): number {
  return cellAt(world.grid(z, TERRAIN), x, y);
}

export function terrainRowAt(world: WorldSource, { x, y, z }: Place): TerrainRow {
  return terrainTable(world.settings).at(terrainAt(world, Math.floor(x), Math.floor(y), z));
}

/** The floor that the stair in a cell leads to. Undefined for other terrain, or with no partner. */
export function stairDestination(
  world: WorldSource,
  x: number,
  y: number,
  z: number,
): number | undefined {
  const terrain = terrainAt(world, x, y, z);
  if (!isStairs(terrain)) return undefined;
  const other = z + stairStep(terrain);
  return terrainAt(world, x, y, other) === oppositeStairs(terrain) ? other : undefined;
}
