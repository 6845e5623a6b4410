import type { Point, Rect, Size } from '../../math/geometry';

export interface Layer {
  readonly name: string;
  readonly kind: 'image' | 'group' | 'tilemap';
  /** False for hidden layers and reference layers. A hidden group hides its children too. */
  readonly visible: boolean;
  /** Has no transparent index. */
  readonly background: boolean;
  /** How many groups it lies in. */
  readonly level: number;
  readonly blendMode: number;
  readonly opacity: number;
  readonly tileset?: number;
}

/** How a tilemap cel packs each tile. */
export interface TileBits {
  readonly bytes: number;
  readonly id: number;
  readonly flipX: number;
  readonly flipY: number;
  readonly diagonal: number;
}

/** Pixels, or tiles, as the file stores them. Linked cels share one. */
export interface CelContent extends Size {
  readonly data: Uint8Array;
  readonly compressed: boolean;
  readonly tiles?: TileBits;
}

export interface Cel extends Point {
  readonly opacity: number;
  /** Moves the cel up or down among the layers, in its frame alone. */
  readonly zIndex: number;
  readonly content: CelContent;
}

export interface AsepriteFrame {
  readonly duration: number;
  /** By layer index. */
  readonly cels: Map<number, Cel>;
  /** 256 pixels. Frames share one until a frame changes it. */
  palette: Uint32Array;
}

/** The size is one tile's. The tiles are stacked in one column. */
export interface Tileset extends Size {
  readonly count: number;
  readonly zeroIsEmpty: boolean;
  /** Absent where the tiles are in another file. */
  readonly compressed?: Uint8Array;
}

export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** A named run of frames; both ends are included. */
export interface FrameTag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: (typeof DIRECTIONS)[number];
  /** How many times it plays. None, or 0, is for ever. */
  readonly repeat?: number;
}

/** Holds from its frame until the next key's. An empty rectangle hides the slice. */
export interface SliceKey {
  readonly frame: number;
  readonly bounds: Rect;
  /** From the corner of the bounds. */
  readonly pivot?: Point;
}

export interface Slice {
  readonly name: string;
  readonly keys: readonly SliceKey[];
}

export interface AsepriteFile extends Size {
  /** 1 is indexed, 2 greyscale and 4 RGBA. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  readonly hasLayerOpacity: boolean;
  /** Each group is drawn on its own first, and then blended as a whole. */
  readonly composesGroups: boolean;
  readonly layers: Layer[];
  readonly frames: AsepriteFrame[];
  readonly tilesets: Map<number, Tileset>;
  readonly tags: FrameTag[];
  readonly slices: Slice[];
}
