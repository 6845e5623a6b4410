import type { TagValues } from '../assets/tags';
import type { Place, Rect, Size } from '../math/geometry';
import { withDefaults, type FieldDefinition, type FieldValue, type FieldValues } from './fields';
import type { Darkness, Light } from './light';

/** What the editor and the simulation know how to do with an entity. */
export const BEHAVIOURS = [
  'hero_start',
  'prop',
  'crate',
  'patroller',
  'blade',
  'ball_chain',
  'monster',
  'turret',
  'key',
  'door',
  'pickup',
  'exit',
  'item',
  'chest',
  'gate',
  'switch',
  'plate',
  'block',
  'trigger',
  'portal',
  'marker',
  'sign',
  'checkpoint',
  'sound',
  'light',
  'room',
  'note',
  'stamp_copy',
] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

/** With no look and no asset, only the editor shows a thing. */
export interface Look {
  /** A character's name, or an asset type. */
  readonly look?: string;
  /** Wanted of the look's art. */
  readonly tags?: TagValues;
  /** An asset to draw in place of a look. */
  readonly asset?: string;
}

export interface EntityKind extends Look {
  readonly name: string;
  /** It gains the behaviour's fields. One of its own with the same name sets the default. */
  readonly plays?: Behaviour;
  /** These two mark it in the editor. The colour is `#rrggbb`. */
  readonly icon?: string;
  readonly color?: string;
  /** It fills the cells that it covers. */
  readonly solid?: boolean;
  /** Makes its entities areas, of this size in tiles until they are resized. */
  readonly size?: Size;
  /** Its entities give this light. */
  readonly light?: Light;
  /** A field that is named after a tag is also wanted of the entity's art. */
  readonly fields: readonly FieldDefinition[];
  /** The user's own scene, which the Godot export puts in the place of each entity. */
  readonly godotScene?: string;
}

/** Whether it is `res://….tscn`, and stays within the Godot project. */
export function isGodotScenePath(path: string): boolean {
  const [, file] = /^res:\/\/([^\\:\p{Cc}]+\.tscn)$/u.exec(path) ?? [];
  return file?.split('/').every((part) => !['', '.', '..'].includes(part)) ?? false;
}

/** How an entity's own asset is drawn. It is then centred on the entity, whatever its pivot. */
export interface Picture {
  /** In pixels. */
  readonly size?: Size;
  /** As a tile's. It is flipped, then sized, then turned. */
  readonly flip?: number;
  /** In degrees, clockwise. */
  readonly rotation?: number;
  readonly opacity?: number;
  /** `#rrggbb`, which multiplies its colours. */
  readonly tint?: string;
  /** How many tiles below the entity it is sorted as standing. */
  readonly stands?: number;
  /** Under all actors, or over them and all layers. */
  readonly depth?: 'under' | 'over';
}

/** `x` and `y` are its centre, in tiles. `z` is the number that its floor has now. */
export interface Entity extends Place {
  readonly id: string;
  readonly kind: string;
  /** The id of its floor, which a transaction fills in. Those in a stamp have none. */
  readonly floor?: string;
  readonly name?: string;
  /** In degrees. */
  readonly facing: number;
  /** Of an area, in tiles. */
  readonly size?: Size;
  readonly fields: FieldValues;
  /** An asset to draw in place of the kind's look. */
  readonly asset?: string;
  readonly picture?: Picture;
  /** Where its light differs from its kind's. */
  readonly light?: Partial<Light>;
  /** Of a room. */
  readonly darkness?: Darkness;
  /** These two apply in the editor alone. */
  readonly hidden?: boolean;
  readonly locked?: boolean;
  /** Of the area that marks a placed stamp: the stamp's id, and how it lies, as a tile's flip. */
  readonly copyOf?: { readonly stamp: string; readonly flip: number };
  /** The id of the stamp's entity that it was placed from. Only the editor uses it. */
  readonly part?: string;
}

/** Every field's value, with the kind's defaults filled in. */
export function fieldsOf(kind: EntityKind | undefined, entity: Entity): Record<string, FieldValue> {
  return withDefaults(kind?.fields, entity.fields);
}

/** What an entity covers, if it is an area. */
export function areaOf(kind: EntityKind | undefined, entity: Entity): Rect | undefined {
  const size = entity.size ?? kind?.size;
  if (!size) return undefined;
  const { width, height } = size;
  return { x: entity.x - width / 2, y: entity.y - height / 2, width, height };
}

/** The cell under an entity's centre, or the cells whose centres its area covers. */
export function cellsOf(kind: EntityKind | undefined, entity: Entity): Rect {
  const area = areaOf(kind, entity);
  const span = (centre: number, from = 0, length = 0): [number, number] => {
    const cells = Math.round(from + length) - Math.round(from);
    return cells > 0 ? [Math.round(from), cells] : [Math.floor(centre), 1];
  };
  const [x, width] = span(entity.x, area?.x, area?.width);
  const [y, height] = span(entity.y, area?.y, area?.height);
  return { x, y, width, height };
}
