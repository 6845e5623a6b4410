// What an export writes, in the shape of Tiled's JSON.
import type { AnimatedTile, MapTileset } from '../../../baking/sheets';
import type { Point, Rect } from '../../../math/geometry';

export interface Property {
  readonly name: string;
  readonly type: 'string' | 'int' | 'float' | 'bool' | 'color' | 'object' | 'file';
  /** A map names other maps in its own format, so such a value depends on the file's ending. */
  readonly value: string | number | boolean | ((ending: 'tmx' | 'json') => string);
}

export interface MapObject extends Rect {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly gid?: number;
  readonly rotation?: number;
  readonly polyline?: readonly Point[];
  readonly polygon?: readonly Point[];
  readonly properties: readonly Property[];
}

/** Global tile ids with commas between them, in pieces of ASCII. */
export type Csv = readonly Uint8Array[];

export interface TileLayer {
  readonly type: 'tilelayer';
  readonly name: string;
  readonly visible: boolean;
  readonly locked: boolean;
  readonly opacity: number;
  readonly offsetx: number;
  readonly offsety: number;
  readonly tintcolor?: string;
  readonly properties: readonly Property[];
  /** One for the whole of a finite map, or the chunks of an infinite one. */
  readonly blocks: readonly (Rect & { readonly csv: Csv })[];
}

export interface ObjectLayer {
  readonly type: 'objectgroup';
  readonly name: string;
  readonly visible: boolean;
  readonly locked?: boolean;
  readonly draworder: 'topdown' | 'index';
  readonly properties: readonly Property[];
  readonly objects: readonly MapObject[];
}

export interface TileDetails extends Partial<AnimatedTile> {
  readonly id: number;
  readonly properties?: readonly Property[];
  /** Its collision shapes. */
  readonly objectgroup?: ObjectLayer;
}

export interface DocumentTileset extends Omit<MapTileset, 'tiles'> {
  readonly properties?: readonly Property[];
  readonly tiles: readonly TileDetails[];
}

export interface GroupLayer {
  readonly type: 'group';
  readonly name: string;
  readonly layers: readonly TileLayer[];
}

export type MapLayer = TileLayer | ObjectLayer | GroupLayer;

export interface MapDocument {
  readonly width: number;
  readonly height: number;
  readonly tileSize: number;
  readonly infinite: boolean;
  readonly background?: string;
  readonly properties: readonly Property[];
  readonly tilesets: readonly DocumentTileset[];
  /** From the bottom up. */
  readonly layers: readonly MapLayer[];
}

/** With those in groups, in the order of the file. A layer's id is its place here, from 1. */
export function allLayers({ layers }: MapDocument): MapLayer[] {
  return layers.flatMap((layer): MapLayer[] =>
    layer.type === 'group' ? [layer, ...layer.layers] : [layer],
  );
}

/** A file, in parts that are to be joined. */
export type Pieces = (string | Uint8Array)[];

/** What both formats say of the whole map. 1.8 is the last version before `type` was renamed. */
export function headerOf(map: MapDocument): Record<string, string | number | boolean> {
  const objects = map.layers.flatMap((layer) =>
    layer.type === 'objectgroup' ? layer.objects : [],
  );
  return {
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width: map.width,
    height: map.height,
    tilewidth: map.tileSize,
    tileheight: map.tileSize,
    infinite: map.infinite,
    ...(map.background && { backgroundcolor: map.background }),
    nextlayerid: allLayers(map).length + 1,
    nextobjectid: objects.length + 1,
  };
}
