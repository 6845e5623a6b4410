// What a pack's index holds. docs/pack-format.md is the specification.
import type { Asset, FrameMarks, MediaKind } from '../assets/asset';
import type { SoundFormat } from '../assets/sound';
import type { TagValues } from '../assets/tags';
import type { Point } from '../math/geometry';
import type { EntityKind } from '../world/entity';
import type { Floor, Layer } from '../world/floor';
import type { GameMap } from '../world/map';
import type { Settings } from '../world/settings';
import type { TerrainRow } from '../world/terrain';

/** The newest that is read. `packVersion` says which is written. */
export const PACK_VERSION = 2;
export const PACK_EXTENSION = 'pack';
export const PAGE_SIDE = 1024;
/** How many times a sprite's edge pixels are repeated around it. */
export const EXTRUDE = 1;
/** A region is this many chunks a side. */
export const REGION_CHUNKS = 8;
/** The block of a frame that has no visible pixel. */
export const NO_BLOCK = -1;

/** How a run of deflated bytes is checked and inflated. */
export interface Stored {
  readonly size: number;
  readonly rawSize: number;
  /** Of the deflated bytes. */
  readonly crc: number;
}

export interface PageInfo {
  readonly kind: 'page';
  readonly type: string;
  readonly width: number;
  readonly height: number;
}

/** Names a floor. */
export interface OnFloor {
  /** The id of its map. Without one, it is in `MAIN_MAP`. */
  readonly map?: string;
  readonly z: number;
}

/** `x` and `y` count regions. */
export interface AreaInfo extends OnFloor {
  readonly kind: 'region' | 'outlines';
  readonly x: number;
  readonly y: number;
}

export interface EntitiesInfo extends OnFloor {
  readonly kind: 'entities';
}

/** A sound's file, as it is. */
export interface SoundInfo {
  readonly kind: 'sound';
  readonly format: SoundFormat;
}

export type BlockInfo = PageInfo | AreaInfo | EntitiesInfo | SoundInfo;
export const BLOCK_KINDS: readonly BlockInfo['kind'][] = [
  'page',
  'region',
  'outlines',
  'entities',
  'sound',
];

/** `offset` counts from the end of the index. */
export type BlockEntry<I = BlockInfo> = I & Stored & { readonly offset: number };

export type FrameRow = readonly [
  frameWidth: number,
  frameHeight: number,
  pivotX: number,
  pivotY: number,
  duration: number,
  block: number,
  x: number,
  y: number,
  width: number,
  height: number,
  left: number,
  top: number,
];

export interface AssetEntry {
  readonly kind: 'sprite';
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly tags: TagValues;
  readonly frames: readonly FrameRow[];
  /** One for each frame, where any has some. */
  readonly marks?: readonly FrameMarks[];
  readonly starter?: boolean;
  readonly tileOffset?: Point;
  readonly once?: boolean;
  /** Its image could not be read, and the export was forced. */
  readonly missing?: boolean;
}

/** An asset of another kind, with its data under the kind's name. */
export interface MediaEntry extends Pick<
  Asset,
  'id' | 'name' | 'type' | 'tags' | 'starter' | MediaKind
> {
  readonly kind: MediaKind;
  /** The block of a sound's bytes. It has none if its file could not be read, and the export was forced. */
  readonly block?: number;
}

export interface FloorEntry extends Omit<Floor, 'layers'> {
  readonly layers: readonly Omit<Layer, 'locked' | 'shown' | 'groupHidden' | 'groupLocked'>[];
}

/** A kind with its behaviour's fields, and `solid` where the behaviour makes it so. */
export interface KindDefinition extends EntityKind {
  /** The field that makes one of its entities solid. */
  readonly solidIf?: string;
}

/** For readers that know none of the built-in kinds and terrains. Ours does not read it. */
export interface Definitions {
  readonly kinds: readonly KindDefinition[];
  readonly terrains: readonly TerrainRow[];
}

export interface PackIndex {
  readonly settings: Omit<Settings, 'hhaTypeIds' | 'checks' | 'dismissed'>;
  /** Older packs have none. */
  readonly definitions?: Definitions;
  /** Asset ids and theme names, after an empty entry at index 0. */
  readonly palette: readonly string[];
  /** In their order. Without any, there is the main map alone. */
  readonly maps?: readonly Omit<GameMap, 'order'>[];
  readonly floors: readonly FloorEntry[];
  readonly assets: readonly AssetEntry[];
  /** The file lists these in `assets`, after the sprites. */
  readonly media: readonly MediaEntry[];
  readonly blocks: readonly BlockEntry[];
}

export interface StoredIndex extends Omit<PackIndex, 'assets' | 'media'> {
  readonly assets: readonly (AssetEntry | MediaEntry)[];
}
