import type { TiledValue } from '../../formats/tiled/model';
import { formatPoints, parsePoints } from '../../formats/tiled/points';
import { LIMITS } from '../../limits';
import type { Point } from '../../math/geometry';
import { parseNumber } from '../../math/numbers';
import { hasFieldType, type FieldDefinition, type FieldValue } from '../../world/fields';

/** Tiled writes `#aarrggbb` or `#rrggbb`. */
const COLOR = /^#([0-9a-f]{2})?([0-9a-f]{6})$/i;

export function isTranslucent({ type, value }: TiledValue): boolean {
  return type === 'color' && (COLOR.exec(value)?.[1] ?? 'ff').toLowerCase() !== 'ff';
}

function pointsIn(text: string): Point[] | undefined {
  const points = parsePoints(text);
  const isNear = ({ x, y }: Point): boolean => Math.hypot(x, y) <= LIMITS.coordinate;
  return points?.every(isNear) ? points : undefined;
}

/** A property's value for a field of any type but a reference. Undefined if it does not fit. */
export function fitValue(field: FieldDefinition, property: TiledValue): FieldValue | undefined {
  if (property.type === 'reference' || field.list) return undefined;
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
