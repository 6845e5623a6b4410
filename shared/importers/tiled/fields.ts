import type { Library } from '../../assets/library';
import { blankField } from '../../edit/fields';
import { isMark, type TiledProperties, type TiledValue } from '../../formats/tiled/model';
import { formatPoints, parsePoints } from '../../formats/tiled/points';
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

const MOST_FIELDS = 256;

/** Tiled writes `#aarrggbb` or `#rrggbb`. */
export const COLOR = /^#([0-9a-f]{2})?([0-9a-f]{6})$/i;

function isTranslucent({ type, value }: TiledValue): boolean {
  return type === 'color' && (COLOR.exec(value)?.[1] ?? 'ff').toLowerCase() !== 'ff';
}

function fieldFor(name: string, { type }: TiledValue): FieldDefinition {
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
  if (property.type === 'reference') return undefined;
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
function itemsIn({ type }: FieldDefinition, { value }: TiledValue): TiledValue[] | undefined {
  let items: unknown;
  try {
    items = JSON.parse(String(value as string));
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
  /** `targets` are entities' ids, by their objects' ids. */
  constructor(
    private readonly library: Library,
    private readonly targets: ReadonlyMap<number, string>,
    private readonly leftOut: LeftOut,
  ) {}

  /** `declared` gains the fields that it lacks. */
  read(properties: TiledProperties, declared: FieldDefinition[], owner: string): FieldValues {
    const values = [...properties].flatMap(([name, property]) => {
      if (isMark(name)) return [];
      const label = `"${name}" of ${owner}`;
      let field = declared.find((each) => each.name === name);
      if (!field) {
        field = fieldFor(name, property);
        if (declared.length < MOST_FIELDS) declared.push(field);
        else
          this.leftOut.add(
            'editing of properties that a kind has no field for (their values are kept)',
            label,
          );
      }
      if (property.type === 'color' && property.value === '') return [];
      const value = field.list
        ? this.listOf(field, property, label)
        : this.valueOf(field, property, label);
      if (value === undefined) this.leftOut.add("values that do not fit their kind's field", label);
      return value === undefined ? [] : [[name, value] as const];
    });
    return Object.fromEntries(values);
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
      const target = property.value === 0 ? null : this.targets.get(property.value);
      if (target === undefined) this.leftOut.add('references to objects that are gone', label);
      return target ?? null;
    }
    if (field.type === 'asset' && property.type === 'text')
      return property.value === '' ? null : this.library.find(property.value)?.id;
    const value = fitValue(field, property);
    if (value !== undefined && field.type === 'color' && isTranslucent(property))
      this.leftOut.add('the transparency of colours', label);
    return value;
  }
}
