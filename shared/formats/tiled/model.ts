// A Tiled map with its tilesets and templates resolved, whichever format it came in. It is plain data,
// so that it can cross threads and processes.
import type { SheetGrid, SourceFrame } from '../../assets/asset';
import type { Point, Size } from '../../math/geometry';
import type { Layer } from '../../world/floor';

export interface TiledTile {
  readonly name: string;
  /** Each `file` is where the image lies now, not yet a path in a project. */
  readonly frames: readonly SourceFrame[];
  readonly tileOffset?: Point;
  /** Makes it a whole sheet, which stands for its unused tiles. */
  readonly grid?: SheetGrid;
}

/** Some chunks of one layer. A cell is `tileCell(1 + its index in the map's tiles, flips)`. */
export interface Slab {
  /** An index into the map's layers. */
  readonly layer: number;
  readonly keys: number[];
  /** The chunks of `keys`, end to end. */
  readonly cells: Uint32Array;
}

/** A tile layer, with its groups folded in. */
export interface TiledLayer extends Omit<Layer, 'id' | 'fields'> {
  /** The names of its groups and its own, joined by slashes. */
  readonly path: string;
  /** The terrain that an exported layer was baked from. */
  readonly terrain?: string;
  /** Where that is one of the project's own. */
  readonly ownTerrain?: { readonly blocksWalking: boolean };
  /** Of an exported layer: its fields. */
  readonly properties?: TiledProperties;
}

export type TiledValue =
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'text' | 'color'; readonly value: string }
  | { readonly type: 'path'; readonly value: readonly Point[] }
  /** An object's id; 0 is none. */
  | { readonly type: 'reference'; readonly value: number };

export type TiledProperties = ReadonlyMap<string, TiledValue>;

/** `x` and `y` are its centre, in tiles. */
export interface TiledObject extends Point {
  readonly id: number;
  readonly name: string;
  readonly className: string;
  readonly facing: number;
  /** An index into the map's tiles. */
  readonly tile?: number;
  /** They include its size and shape. */
  readonly properties: TiledProperties;
  /** For one that can be an area: its size in tiles, and its properties without that. */
  readonly area?: { readonly size: Size; readonly properties: TiledProperties };
}

/** All of a map but its cells. */
export interface TiledMap {
  readonly name: string;
  /** In pixels. */
  readonly tileSize: Size;
  /** Of an exported map: the floor and the map that it came from, and their fields. */
  readonly floor?: number;
  readonly mapName?: string;
  readonly properties?: TiledProperties;
  readonly tiles: readonly TiledTile[];
  /** The indices of the tiles that layers hold. */
  readonly placedTiles: ReadonlySet<number>;
  readonly layers: readonly TiledLayer[];
  readonly objects: readonly TiledObject[];
  readonly leftOut: readonly string[];
}

/** The properties and classes by which an export tells an import, or a game, what it wrote. */
export const MARKS = {
  floor: 'undercroft_floor',
  name: 'undercroft_name',
  originX: 'undercroft_origin_x',
  originY: 'undercroft_origin_y',
  terrain: 'undercroft_terrain',
  terrainValue: 'undercroft_terrain_value',
  blocksWalking: 'blocks_walking',
  map: 'undercroft_map',
  depth: 'undercroft_depth',
  plays: 'undercroft_plays',
  area: 'undercroft_area',
  leadsTo: 'to_floor',
} as const;

/** Tells the fields of a floor's map from the floor's own. */
export const MAP_FIELD_PREFIX = 'map.';

export function isMark(property: string): boolean {
  return property.startsWith('undercroft_');
}

/** The object layers of an export. */
export const STAIRS_LAYER = 'Links';
export const ENTITIES_LAYER = 'Entities';
