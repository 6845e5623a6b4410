import * as z from 'zod/mini';
import type { Library } from '../../assets/library';
import { fieldsOfOwner, type Owner } from '../../document/holders';
import { Transaction } from '../../document/transaction';
import { blankField } from '../../edit/fields';
import {
  addressOwner,
  isMark,
  MARKS,
  type TiledProperties,
  type TiledValue,
} from '../../formats/tiled/model';
import { formatPoints, parsePoints } from '../../formats/tiled/points';
import { declareEnum, declareFields } from '../../importing/definitions';
import type { LeftOut } from '../../importing/leftOut';
import { LIMITS } from '../../limits';
import type { Point } from '../../math/geometry';
import { parseNumber } from '../../math/numbers';
import {
  hasFieldType,
  isList,
  isPath,
  isPoint,
  type FieldDefinition,
  type FieldValue,
  type FieldValues,
} from '../../world/fields';
import { COLOR } from './context';
import { readMark } from './game';

/** An export's references to other floors, by the ids of their entities. */
const linksSchema = z.record(z.string(), z.union([z.string(), z.array(z.nullable(z.string()))]));

function isTranslucent({ type, value }: TiledValue): boolean {
  return type === 'color' && (COLOR.exec(value)?.[1] ?? 'ff').toLowerCase() !== 'ff';
}

function fieldFor(name: string, property: TiledValue): FieldDefinition {
  const { type } = property;
  if (type === 'list') return { ...fieldFor(name, property.blank), list: true, default: [] };
  if (type === 'choice')
    return { name, type, enum: property.enum.name, default: property.enum.options[0] ?? '' };
  // An object the size of one cell does not state its size.
  const isSize = type === 'number' && (name === 'width' || name === 'height');
  return { ...blankField(name, type), ...(isSize && { default: 1 }) };
}

function pointsIn(text: string): Point[] | undefined {
  const points = parsePoints(text);
  const isNear = ({ x, y }: Point): boolean => Math.hypot(x, y) <= LIMITS.coordinate;
  return points?.every(isNear) ? points : undefined;
}

/** A property's value for a field that points at nothing. Undefined if it does not fit. */
function fitValue(field: FieldDefinition, property: TiledValue): FieldValue | undefined {
  if (property.type === 'reference' || property.type === 'list') return undefined;
  const text = property.type === 'path' ? formatPoints(property.value) : String(property.value);
  switch (field.type) {
    case 'number':
    case 'integer': {
      const value = parseNumber(text) ?? NaN;
      if (!hasFieldType(field, value)) return undefined;
      const { min = -Infinity, max = Infinity } = field;
      return value >= min && value <= max ? value : undefined;
    }
    case 'bool':
      return text === 'true' || text === 'false' ? text === 'true' : undefined;
    case 'text':
    case 'multiline':
    case 'condition':
    case 'effect':
    case 'variable':
      return text;
    case 'choice':
      return property.type !== 'color' && (field.options?.includes(text) ?? true)
        ? text
        : undefined;
    case 'color':
      return COLOR.test(text) ? `#${text.slice(-6).toLowerCase()}` : undefined;
    case 'point':
      return pointsIn(text)?.length === 1 ? pointsIn(text)![0] : undefined;
    case 'path':
      return pointsIn(text);
    case 'reference':
    case 'asset':
      return undefined;
  }
}

/** An export writes a list as JSON text. Its items come back as properties of their own. */
function itemsIn(
  { type }: FieldDefinition,
  property: TiledValue,
): readonly TiledValue[] | undefined {
  if (property.type === 'list') return property.value;
  let items: unknown;
  try {
    items = JSON.parse(String(property.value as string));
  } catch {
    return undefined;
  }
  if (!isList(items as FieldValue)) return undefined;
  return (items as FieldValue[]).map((item): TiledValue => {
    if (type === 'reference' && typeof item === 'number') return { type, value: item };
    const isPlace = isPoint(item) || isPath(item);
    return { type: 'text', value: isPlace ? formatPoints([item].flat()) : String(item as string) };
  });
}

/** Turns properties into the values of fields. */
export class FieldReader {
  private readonly library: Library;

  /** `targetOf` gives an entity's id for its object's. */
  constructor(
    private readonly tx: Transaction,
    private readonly targetOf: (id: number) => string | undefined,
    private readonly leftOut: LeftOut,
  ) {
    this.library = tx.project.library;
  }

  /** The fields that a class's members become. */
  define(members: TiledProperties, label: string): FieldDefinition[] {
    return Array.from(members, ([name, member]) => {
      const field = this.declared(name, member);
      const value = field.list ? this.listOf(field, member, label) : fitValue(field, member);
      return value === undefined ? field : { ...field, default: value };
    });
  }

  /** The owner gains the fields that it lacks. */
  read(properties: TiledProperties, owner: Owner, place: string): FieldValues {
    const held = fieldsOfOwner(this.tx.project.settings, owner);
    const fields = new Map(held.map((field) => [field.name, field]));
    const links = readMark(properties.get(MARKS.links)?.value, linksSchema);
    const isAddress = (name: string): boolean => {
      const reference = links && !fields.has(name) ? addressOwner(name) : undefined;
      return reference !== undefined && properties.has(reference);
    };
    const stated = [...properties].filter(([name]) => !isMark(name) && !isAddress(name));
    const added = stated.flatMap(([name, property]) =>
      fields.has(name) ? [] : this.declared(name, property),
    );
    const room = declareFields(this.tx, owner, added).length - held.length;
    added.forEach((field, index) => {
      fields.set(field.name, field);
      if (index >= room)
        this.leftOut.add(
          'editing of properties that a kind has no field for (their values are kept)',
          `"${field.name}" of ${place}`,
        );
    });
    const values = stated.flatMap(([name, property]) => {
      const [field, label] = [fields.get(name)!, `"${name}" of ${place}`];
      if (property.type === 'color' && property.value === '') return [];
      const value = field.list
        ? this.listOf(field, property, label)
        : this.valueOf(field, property, label);
      if (value === undefined) this.leftOut.add("values that do not fit their kind's field", label);
      return value === undefined ? [] : [[name, value] as const];
    });
    return { ...Object.fromEntries(values), ...links };
  }

  /** A new field, whose enum the project then has. */
  private declared(name: string, property: TiledValue): FieldDefinition {
    const item = property.type === 'list' ? property.blank : property;
    if (item.type === 'choice') declareEnum(this.tx, item.enum);
    return fieldFor(name, property);
  }

  private listOf(
    field: FieldDefinition,
    property: TiledValue,
    label: string,
  ): FieldValue | undefined {
    const single = { ...field, list: false };
    const values = itemsIn(field, property)?.map((item) => this.valueOf(single, item, label));
    return values?.includes(undefined) ? undefined : (values as FieldValue | undefined);
  }

  private valueOf(
    field: FieldDefinition,
    property: TiledValue,
    label: string,
  ): FieldValue | undefined {
    if (field.type === 'reference' && property.type === 'reference') {
      const target = property.value === 0 ? null : this.targetOf(property.value);
      if (target === undefined) this.leftOut.add('references to objects that are gone', label);
      return target ?? null;
    }
    if (field.type === 'asset' && property.type === 'text')
      return property.value === ''
        ? null
        : (field.media ? this.library.media(field.media) : this.library).find(property.value)?.id;
    const value = fitValue(field, property);
    if (value !== undefined && field.type === 'color' && isTranslucent(property))
      this.leftOut.add('the transparency of colours', label);
    return value;
  }
}
