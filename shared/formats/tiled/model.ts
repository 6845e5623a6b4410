// A Tiled map with its tilesets and templates resolved, whichever format it came in. It is plain data,
// so that it can cross threads and processes.
import type { SheetGrid, SourceFrame } from '../../assets/asset';
import type { TagValues } from '../../assets/tags';
import type { Point, Rect, Size } from '../../math/geometry';
import type { Picture } from '../../world/entity';
import type { Enum } from '../../world/fields';
import type { Layer } from '../../world/floor';
import type { Settings } from '../../world/settings';
import type { TerrainSource } from '../terrainSource';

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

/** A polygon, or else a line. */
export interface Outline {
  readonly points: readonly Point[];
  readonly isOpen?: boolean;
}

/** What a tileset says of a tile, besides its picture. */
export interface TileTraits {
  readonly tags: TagValues;
  /** The keys of the terrain sources that it belongs to. */
  readonly sources: readonly string[];
  /** Its collision shapes, in pixels from its top left. */
  readonly shapes: readonly Outline[];
}

/** The tiles of one colour of a terrain set, by their indices, each with the sides that are open. */
export interface WangColor {
  readonly name: string;
  readonly color?: string;
  readonly theme: string;
  /** It is drawn by corners, so thin shapes have to be built. */
  readonly isCorners: boolean;
  readonly tiles: readonly { readonly tile: number; readonly mask: number }[];
}

/** A tile layer or an image layer, with its groups folded in. */
export interface TiledLayer extends Omit<Layer, 'id' | 'fields'> {
  /** The same in each import. In a world, layers with one key become one. */
  readonly key: string;
  /** The index of its map among a world's rooms. */
  readonly room: number;
  /** The names of its groups and its own, joined by slashes. */
  readonly path: string;
  /** The terrain that an exported layer was baked from. */
  readonly terrain?: string;
  readonly properties: TiledProperties;
  /** The keys of the terrain sources that it belongs to. */
  readonly sources: readonly string[];
  /** Whether its tiles are floor, where nothing says otherwise. */
  readonly isGround: boolean;
  /** The lowest tile layer of its map. */
  readonly isBottom?: boolean;
}

export type TiledValue =
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'text' | 'color'; readonly value: string }
  | { readonly type: 'choice'; readonly value: string; readonly enum: Enum }
  | { readonly type: 'path'; readonly value: readonly Point[] }
  /** An object's id; 0 is none. */
  | { readonly type: 'reference'; readonly value: number }
  /** Of values of one type, which `blank` has too. */
  | { readonly type: 'list'; readonly value: readonly TiledValue[]; readonly blank: TiledValue };

export type TiledProperties = ReadonlyMap<string, TiledValue>;

/** `x` and `y` are its centre, in tiles. */
export interface TiledObject extends Point {
  readonly id: number;
  /** The index of its map among a world's rooms, within which ids count. */
  readonly room: number;
  readonly name: string;
  readonly className: string;
  readonly facing: number;
  /** An index into the map's tiles. */
  readonly tile?: number;
  readonly picture?: Picture;
  readonly hidden?: boolean;
  /** They include its size and shape. */
  readonly properties: TiledProperties;
  /** For one that can be an area: its size in tiles, and its properties without that. */
  readonly area?: { readonly size: Size; readonly properties: TiledProperties };
  /** What it covers, in tiles, and what its tile's collision shapes do. A point covers nothing. */
  readonly outline?: Outline;
  readonly shapes?: readonly Outline[];
  /** The keys of the terrain sources that it belongs to. */
  readonly sources: readonly string[];
  /** The path of its layer. */
  readonly layer: string;
}

/** One of a world's maps, or the only one. */
export interface TiledRoom {
  readonly name: string;
  /** In cells. An infinite map that no world gives a size has none. */
  readonly area?: Rect;
  readonly properties: TiledProperties;
}

/** A cell or an object whose tile is in no tileset. */
export interface Stray extends Point {
  readonly reason: string;
}

/** All of a map or a world but its cells. A tileset is one with no rooms. */
export interface TiledMap {
  readonly name: string;
  readonly origin: string;
  readonly isWorld: boolean;
  readonly rooms: readonly TiledRoom[];
  /** In pixels. */
  readonly tileSize: Size;
  readonly background?: string;
  /** Of an exported map: the floor and the map that it came from, and what the game defines. */
  readonly floor?: number;
  readonly mapName?: string;
  readonly game?: ExportedGame;
  readonly tiles: readonly TiledTile[];
  /** By the index of a tile. */
  readonly traits: ReadonlyMap<number, TileTraits>;
  readonly wangColors: readonly WangColor[];
  /** The indices of the tiles that layers hold. */
  readonly placedTiles: ReadonlySet<number>;
  readonly layers: readonly TiledLayer[];
  readonly objects: readonly TiledObject[];
  /** The members of the classes that objects have, with their defaults. */
  readonly classes: ReadonlyMap<string, TiledProperties>;
  readonly sources: readonly TerrainSource[];
  /** The first few, and how many there are. */
  readonly strays: readonly Stray[];
  readonly strayCount: number;
  /** Of the chunks that hold any. */
  readonly cells: number;
  readonly leftOut: readonly string[];
}

/** What Tiled has no place for, but a floor needs in order to play as it did. */
export interface ExportedGame {
  readonly settings: Pick<
    Settings,
    'game' | 'screen' | 'seed' | 'kinds' | 'terrains' | 'enums' | 'variables' | 'fields' | 'tags'
  >;
  /** The names of the maps, in their order. */
  readonly maps: readonly string[];
  /** By the id of an asset that these name, its tile: a global id in a file, an index once read. */
  readonly art: Readonly<Record<string, number>>;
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
  game: 'undercroft_game',
  id: 'undercroft_id',
  links: 'undercroft_links',
  picture: 'undercroft_picture',
  role: 'undercroft_role',
  digest: 'undercroft_digest',
  source: 'undercroft_source',
  ownTiles: 'undercroft_own_tiles',
  leadsTo: 'to_floor',
} as const;

/** Of a layer that an export works out from the others, and that an import passes over. */
export type LayerRole = 'collision' | 'sprites' | 'cut' | 'overhang';

/** How a layer was, which an export puts out of sight because another shows it. */
export type LayerSource = Partial<Pick<Layer, 'name' | 'visible' | 'opacity'>>;

/** A reference `NAME` says where its target is in `NAME:file` and so on. */
export const ADDRESS_PARTS = ['file', 'object', 'x', 'y'] as const;

/** The reference that a property would be part of the address of. */
export function addressOwner(property: string): string | undefined {
  const part = ADDRESS_PARTS.find((each) => property.endsWith(`:${each}`));
  return part && property.slice(0, -part.length - 1);
}

/** Tells the fields of a floor's map from the floor's own. */
export const MAP_FIELD_PREFIX = 'map.';

export function isMark(property: string): boolean {
  return property.startsWith('undercroft_');
}

/** The object layers of an export. */
export const STAIRS_LAYER = 'Links';
export const ENTITIES_LAYER = 'Entities';

/** What a stair's address is named after, as a portal's is. */
export const STAIR_REFERENCE = 'to';
