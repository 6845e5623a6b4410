import type { Library } from '../../../assets/library';
import { compareText, own } from '../../../collections';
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
import type { Point } from '../../../math/geometry';
import type { TerrainRow } from '../../../world/terrain';
import { ADDRESS_PARTS, MARKS } from '../model';
import { formatPoints } from '../points';
import type { Property } from './document';

/** Where an object is: its file without the ending, its id, and the middle of its cell in that map's pixels. */
export interface Address extends Point {
  readonly file: string;
  readonly object: number;
}

/** What a floor's references and assets are written as. */
export interface Targets {
  readonly library: Library;
  /** The ids of the floor's objects, by their entities' ids. */
  readonly ids: ReadonlyMap<string, number>;
  /** Of the entities of all floors, by their ids. */
  readonly addresses: ReadonlyMap<string, Address>;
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

/** For a list, each property is a JSON list, with null where an item has no target. */
export function addressProperties(
  reference: string,
  to: Address | (Address | undefined)[],
): Property[] {
  return ADDRESS_PARTS.map((part): Property => {
    const name = `${reference}:${part}`;
    if (!Array.isArray(to))
      return part === 'file'
        ? { name, type: 'file', value: (ending) => `${to.file}.${ending}` }
        : numberProperty(name, to[part]);
    const value = (ending: string): string =>
      JSON.stringify(to.map((at) => at && (part === 'file' ? `${at.file}.${ending}` : at[part])));
    return { name, type: 'string', value };
  });
}

/** Tiled's own references stay within a map. So each also gets an address, and an import the entities' ids. */
function linkProperties(
  { ids, addresses }: Targets,
  fields: readonly FieldDefinition[],
  values: FieldValues,
): Property[] {
  const links = fields.flatMap((field) => {
    const value = field.type === 'reference' ? (own(values, field.name) ?? null) : null;
    const items = value === null ? [] : itemsOf(field, value);
    return items.some((id) => typeof id === 'string') ? { field, value, items } : [];
  });
  if (links.length === 0) return [];
  const offFloor = links
    .filter(({ items }) => items.some((id) => typeof id === 'string' && !ids.has(id)))
    .map(({ field, value }) => [field.name, value]);
  const located = links.flatMap(({ field, items }) => {
    const all = items.map((id) => (typeof id === 'string' ? addresses.get(id) : undefined));
    const to = field.list ? all : all[0];
    return to ? addressProperties(field.name, to) : [];
  });
  return [
    ...located.filter(({ name }) => !Object.hasOwn(values, name)),
    textProperty(MARKS.links, JSON.stringify(Object.fromEntries(offFloor))),
  ];
}

function fieldProperty(
  { library, ids, addresses, warn }: Targets,
  field: FieldDefinition,
  value: FieldValue,
  owner: string,
): Property {
  const { name, type, list } = field;
  const written = itemsOf(field, value).map((item): SingleValue => {
    if (typeof item !== 'string' && item !== null) return item;
    if (type === 'asset')
      return (library.get(item ?? '') ?? library.media('sound').get(item ?? ''))?.name ?? '';
    if (type !== 'reference') return item;
    if (item !== null && !addresses.has(item))
      warn(`"${name}" of ${owner} is left empty: its target is not exported`);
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
  const stated = Object.entries(values).map(([name, value]) => {
    const field = fields?.find((each) => each.name === name);
    return field ? fieldProperty(targets, field, value, owner) : propertyOf(name, value);
  });
  return [...stated, ...linkProperties(targets, fields ?? [], values)].sort((a, b) =>
    compareText(a.name, b.name),
  );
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
