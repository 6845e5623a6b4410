// A Tiled map with its tilesets and templates resolved, whichever format it came in. It is plain data,
// so that it can cross threads and processes.
import type { SourceFrame } from '../../assets/asset';
import type { Point, Size } from '../../math/geometry';
import type { Layer } from '../../world/floor';

export interface TiledTile {
  readonly name: string;
  /** Each `file` is where the image lies now, not yet a path in a project. */
  readonly frames: readonly SourceFrame[];
  readonly tileOffset?: Point;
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
export interface TiledLayer extends Omit<Layer, 'id'> {
  /** The names of its groups and its own, joined by slashes. */
  readonly path: string;
  /** The terrain that an exported layer was baked from. */
  readonly terrain?: string;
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
}

/** All of a map but its cells. */
export interface TiledMap {
  readonly name: string;
  /** In pixels. */
  readonly tileSize: Size;
  /** The floor that an exported map came from. */
  readonly floor?: number;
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
  leadsTo: 'to_floor',
} as const;

/** The object layers of an export. */
export const STAIRS_LAYER = 'Links';
export const ENTITIES_LAYER = 'Entities';
