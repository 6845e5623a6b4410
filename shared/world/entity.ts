import { own } from '../collections';
import type { Place, Point } from '../math/geometry';

/**
 * By field type: number, text, bool, choice (a name), colour (`#rrggbb`), point (in tiles from the
 * entity), path (such points) and reference (an entity's id, or null).
 */
export type FieldValue = number | string | boolean | Point | readonly Point[] | null;

export const FIELD_TYPES = [
  'number',
  'text',
  'bool',
  'choice',
  'color',
  'point',
  'path',
  'reference',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export interface FieldDefinition {
  readonly name: string;
  readonly type: FieldType;
  readonly default: FieldValue;
  readonly min?: number;
  readonly max?: number;
  /** A choice with no options offers the values of the tag of the same name. */
  readonly options?: readonly string[];
}

export interface EntityKind {
  readonly name: string;
  /** A character's name, or an asset type. Without one, only the editor shows the entity. */
  readonly look?: string;
  /** A field that is named after a tag is also wanted of the entity's art. */
  readonly fields: readonly FieldDefinition[];
}

/** `x` and `y` are its centre, in tiles. */
export interface Entity extends Place {
  readonly id: string;
  readonly kind: string;
  readonly name?: string;
  /** In degrees. */
  readonly facing: number;
  /** A field that is absent takes its kind's default. */
  readonly fields: Readonly<Record<string, FieldValue>>;
  /** An asset to draw in place of the kind's look. */
  readonly asset?: string;
}

/** Every field's value, with the kind's defaults filled in. */
export function fieldsOf(kind: EntityKind | undefined, entity: Entity): Record<string, FieldValue> {
  const defaults = (kind?.fields ?? []).filter(
    ({ name }) => own(entity.fields, name) === undefined,
  );
  return {
    ...Object.fromEntries(defaults.map((field) => [field.name, field.default])),
    ...entity.fields,
  };
}
