import type { Library } from '../../../assets/library';
import { compareText } from '../../../collections';
import {
  hasFieldType,
  isList,
  isPath,
  isPoint,
  itemsOf,
  type FieldDefinition,
  type FieldValue,
  type FieldValues,
  type SingleValue,
} from '../../../world/fields';
import type { TerrainRow } from '../../../world/terrain';
import { MARKS } from '../model';
import { formatPoints } from '../points';
import type { Property } from './document';

/** What a floor's references and assets are written as. */
export interface Targets {
  readonly library: Library;
  /** The ids of the floor's objects, by their entities' ids. */
  readonly ids: ReadonlyMap<string, number>;
  readonly warn: (warning: string) => void;
}

export function numberProperty(name: string, value: number): Property {
  return { name, type: value === (value | 0) ? 'int' : 'float', value };
}

export function textProperty(name: string, value: string): Property {
  return { name, type: 'string', value };
}

export function propertyOf(name: string, value: FieldValue): Property {
  if (value === null) return { name, type: 'object', value: 0 };
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  if (typeof value === 'number') return numberProperty(name, value);
  if (isPoint(value) || isPath(value)) return textProperty(name, formatPoints([value].flat()));
  return textProperty(name, isList(value) ? JSON.stringify(value) : value);
}

function fieldProperty(
  { library, ids, warn }: Targets,
  field: FieldDefinition,
  value: FieldValue,
  owner: string,
): Property {
  const { name, type, list } = field;
  const written = itemsOf(field, value).map((item): SingleValue => {
    if (typeof item !== 'string' && item !== null) return item;
    if (type === 'asset') return library.get(item ?? '')?.name ?? '';
    if (type !== 'reference') return item;
    if (item !== null && !ids.has(item))
      warn(`"${name}" of ${owner} is left empty: it points off the floor`);
    return ids.get(item ?? '') ?? 0;
  });
  if (list) return textProperty(name, JSON.stringify(written));
  const [one = null] = written;
  if (type === 'reference' && hasFieldType(field, value))
    return { name, type: 'object', value: Number(one) };
  if (type === 'color' && typeof one === 'string')
    return { name, type, value: one.replace('#', '#ff') };
  return propertyOf(name, one);
}

/** Sorted by name. `owner` names their holder in a warning. */
export function fieldProperties(
  targets: Targets,
  fields: readonly FieldDefinition[] | undefined,
  values: FieldValues,
  owner: string,
): Property[] {
  return Object.entries(values)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, value]) => {
      const field = fields?.find((each) => each.name === name);
      return field ? fieldProperty(targets, field, value, owner) : propertyOf(name, value);
    });
}

/** Of the layer that one of the project's own terrains is baked into. */
export function terrainProperties(row: TerrainRow): Property[] {
  const { needs, hurts, speed, grip, facing, push, drops } = row;
  const traits = {
    [MARKS.terrainValue]: row.value,
    [MARKS.blocksWalking]: row.blocksWalking,
    blocks_shots: row.blocksShots,
    blocks_sight: row.blocksSight,
    one_way: row.oneWay,
    ...{ needs, hurts, speed, grip, facing, push, drops },
  };
  return Object.entries(traits).flatMap(([name, value]) =>
    value === undefined || value === false ? [] : propertyOf(name, value),
  );
}
