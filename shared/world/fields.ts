import type { MediaKind } from '../assets/asset';
import { isRecord, own } from '../collections';
import type { Point } from '../math/geometry';

/**
 * By field type: number or integer, text or multiline, bool, choice (a name), colour (`#rrggbb`), point
 * (in tiles from the entity), path (such points), reference or asset (an id, or null), and condition,
 * effect or variable (text, as `condition.ts` reads it).
 */
export type SingleValue = number | string | boolean | Point | readonly Point[] | null;
export type FieldValue = SingleValue | readonly SingleValue[];
/** A field that is absent takes its default. */
export type FieldValues = Readonly<Record<string, FieldValue>>;

export const FIELD_TYPES = [
  'number',
  'integer',
  'text',
  'multiline',
  'bool',
  'choice',
  'color',
  'point',
  'path',
  'reference',
  'asset',
  'condition',
  'effect',
  'variable',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export interface FieldDefinition {
  readonly name: string;
  readonly type: FieldType;
  /** It holds any number of values of its type. */
  readonly list?: boolean;
  readonly default: FieldValue;
  readonly min?: number;
  readonly max?: number;
  /** A choice offers its options, or else its enum's, or else the values of the tag of its name. */
  readonly options?: readonly string[];
  readonly enum?: string;
  /** An asset field holds one of this kind, and not a sprite. */
  readonly media?: MediaKind;
}

/** Options that several fields share. */
export interface Enum {
  readonly name: string;
  readonly options: readonly string[];
}

/** What has fields, besides entities. */
export const FIELD_HOLDERS = ['map', 'floor', 'layer'] as const;
export type FieldHolder = (typeof FIELD_HOLDERS)[number];

export function isPoint(value: FieldValue | undefined): value is Point {
  return isRecord(value);
}

export function isList(value: FieldValue | undefined): value is readonly SingleValue[] {
  return Array.isArray(value);
}

export function isPath(value: FieldValue | undefined): value is readonly Point[] {
  return isList(value) && value.every(isPoint);
}

function isOfType(type: FieldType, value: FieldValue | undefined): boolean {
  switch (type) {
    case 'number':
      return Number.isFinite(value);
    case 'integer':
      return Number.isInteger(value);
    case 'bool':
      return typeof value === 'boolean';
    case 'color':
      return typeof value === 'string' && /^#[0-9a-f]{6}$/i.test(value);
    case 'point':
      return isPoint(value);
    case 'path':
      return isPath(value);
    case 'reference':
    case 'asset':
      return value === null || typeof value === 'string';
    default:
      return typeof value === 'string';
  }
}

/** Whether a value has the field's type. Its range and its options are another matter. */
export function hasFieldType(
  { type, list }: FieldDefinition,
  value: FieldValue | undefined,
): value is FieldValue {
  return list
    ? isList(value) && value.every((each) => isOfType(type, each))
    : isOfType(type, value);
}

/** The values that a field holds: a list's, or else the one. */
export function itemsOf({ list }: FieldDefinition, value: FieldValue): readonly SingleValue[] {
  return list && isList(value) ? value : [value as SingleValue];
}

/** A list gains the item at its end, and any other field takes it as its value. */
export function withItem(
  { list }: FieldDefinition,
  held: FieldValue | undefined,
  item: SingleValue,
): FieldValue {
  return list ? [...(isList(held) ? held : []), item] : item;
}

/** Every field's value, with the defaults filled in. */
export function withDefaults(
  fields: readonly FieldDefinition[] = [],
  values: FieldValues = {},
): Record<string, FieldValue> {
  const defaults = fields.filter(({ name }) => own(values, name) === undefined);
  return { ...Object.fromEntries(defaults.map((field) => [field.name, field.default])), ...values };
}
