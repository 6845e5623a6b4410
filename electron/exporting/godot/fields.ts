// Fields and logic, in Godot's own types.
import type { PlainEntity } from '@shared/formats/plain/schemas';
import type { Point } from '@shared/math/geometry';
import type { Condition } from '@shared/world/condition';
import {
  isList,
  isPath,
  isPoint,
  type FieldDefinition,
  type FieldType,
  type FieldValue,
  type FieldValues,
} from '@shared/world/fields';
import { color, int, points, vector2, type Properties, type Value } from './text';

/** The one entry of a node's metadata that is not a field. */
const OWN_KEY = 'undercroft';

export function inPixels({ x, y }: Point, tileSize: number): Point {
  return { x: x * tileSize, y: y * tileSize };
}

/** A value that no longer fits its field, or has none, goes by its own type. */
function valueOf(value: FieldValue, type: FieldType | undefined, tileSize: number): Value {
  // Metadata cannot be null.
  if (value === null) return '';
  if (isPoint(value)) return vector2(inPixels(value, tileSize));
  if (type === 'path' && isPath(value)) return points(value.map((at) => inPixels(at, tileSize)));
  if (isList(value)) return value.map((item) => valueOf(item, type, tileSize));
  if (type === 'integer' && typeof value === 'number') return int(value);
  const isColor = type === 'color' && typeof value === 'string' && /^#[0-9a-f]{6}$/i.test(value);
  return isColor ? color(value) : value;
}

/** `values` are resolved, as in the plain files. */
export function typedFields(
  definitions: readonly FieldDefinition[] | undefined,
  values: FieldValues,
  tileSize: number,
): Properties {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const { type, list } = definitions?.find((field) => field.name === name) ?? {};
      const typed = (item: FieldValue): Value => valueOf(item, type, tileSize);
      return [name, list && isList(value) ? value.map(typed) : typed(value)];
    }),
  );
}

/** Fields whose names Godot would refuse, or keeps for itself, lie within our own entry. */
export function metadata(fields: Properties, own: Properties = {}): Properties {
  const fits = ([name]: [string, unknown]): boolean => /^[a-z]\w*$/i.test(name) && name !== OWN_KEY;
  const entries = Object.entries(fields);
  const others = entries.filter((entry) => !fits(entry));
  const ours = { ...own, fields: others.length > 0 ? Object.fromEntries(others) : undefined };
  const isEmpty = Object.values(ours).every((value) => value === undefined);
  const all = [...entries.filter(fits), [OWN_KEY, isEmpty ? undefined : ours] as const];
  return Object.fromEntries(all.map(([name, value]) => [`metadata/${name}`, value]));
}

export function conditionValue(condition: Condition): Value {
  return condition.map(({ name, least, most }) => ({ name, least: int(least), most: int(most) }));
}

export function logicValue({ needs, does, ...rest }: NonNullable<PlainEntity['logic']>): Value {
  return {
    ...rest,
    needs: conditionValue(needs ?? []),
    does: (does ?? []).map(({ name, op, amount }) => ({ name, op, amount: int(amount) })),
  };
}
