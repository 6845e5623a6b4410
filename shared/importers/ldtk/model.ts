// An LDtk project with its levels and tilesets resolved, as plain data.
import type { IncomingTile } from '../../importing/addTiles';
import type { KeyedLayer } from '../../importing/importedFloor';
import type { TerrainSource } from '../../importing/importer';
import type { Point, Rect, Size } from '../../math/geometry';
import type { Enum, FieldDefinition, FieldValues } from '../../world/fields';

/**
 * An entity definition. In its fields' values, a reference is an entity's `key`, and an asset an index
 * into the project's tiles.
 */
export interface LdtkKind {
  readonly name: string;
  readonly color?: string;
  /** In cells. */
  readonly size: Size;
  readonly resizable: boolean;
  /** How its picture fills its size, as LDtk names that. */
  readonly fit: string;
  readonly tile?: number;
  readonly fields: readonly FieldDefinition[];
}

/** `x` and `y` are its centre, in cells. */
export interface LdtkEntity extends Point {
  readonly key: string;
  /** An index into the project's kinds. */
  readonly kind: number;
  readonly size: Size;
  readonly tile?: number;
  /** In pixels, where its tile is drawn at another size than its own. */
  readonly drawnSize?: Size;
  readonly fields: FieldValues;
}

export interface LdtkLevel {
  readonly key: string;
  readonly name: string;
  /** In cells. */
  readonly area: Rect;
  readonly fields: FieldValues;
  readonly entities: readonly LdtkEntity[];
}

/** The levels of one world that lie at one depth. */
export interface LdtkFloor {
  /** An index into the project's worlds. */
  readonly world: number;
  readonly depth: number;
  readonly background?: string;
  readonly levels: readonly LdtkLevel[];
  readonly layers: readonly KeyedLayer[];
}

/** Chunks of one plane. A tile is `tileCell(1 + its index, flips)`, and terrain 1 + its source's index. */
export interface LdtkPart {
  /** An index into the project's floors. */
  readonly floor: number;
  /** An index into that floor's layers. Without one, this is an IntGrid. */
  readonly layer?: number;
  readonly keys: readonly number[];
  /** The chunks of `keys`, end to end. */
  readonly cells: Uint32Array;
}

export interface LdtkProject {
  /** In pixels: the cells that it is laid out in, and those that it was drawn in. */
  readonly cell: number;
  readonly ownCell: number;
  /** `origin` is what a later import knows the world's floors by. */
  readonly worlds: readonly { readonly name: string; readonly origin: string }[];
  readonly floors: readonly LdtkFloor[];
  readonly tiles: readonly IncomingTile[];
  /** The IntGrid values that are in use. */
  readonly sources: readonly TerrainSource[];
  readonly enums: readonly Enum[];
  readonly kinds: readonly LdtkKind[];
  readonly levelFields: readonly FieldDefinition[];
  readonly hasRules: boolean;
  /** Over all its planes. */
  readonly cells: number;
  readonly leftOut: readonly string[];
}
