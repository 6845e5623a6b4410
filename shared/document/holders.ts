import { getOrCreate, own } from '../collections';
import { plural } from '../words';
import type { Entity, EntityKind } from '../world/entity';
import {
  FIELD_HOLDERS,
  hasFieldType,
  itemsOf,
  type FieldDefinition,
  type FieldHolder,
  type FieldValue,
  type FieldValues,
  type SingleValue,
} from '../world/fields';
import { behaviourOf, builtInKind, kindOf } from '../world/kinds';
import { mapIdOf } from '../world/map';
import type { Settings } from '../world/settings';
import type { Project } from './project';
import type { Stamp } from './stamp';
import type { Transaction } from './transaction';

/** What defines fields: a kind for its entities, or the project for every map, floor or layer. */
export type Owner = FieldHolder | { readonly kind: string };

/** Gives the item that takes another's place, or undefined to take it away. */
export type ItemChange = (item: SingleValue, field: FieldDefinition) => SingleValue | undefined;

export function sameOwner(a: Owner, b: Owner): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : a.kind === b.kind;
}

export function ownerLabel(owner: Owner): string {
  return typeof owner === 'string' ? `every ${owner}` : `the kind "${owner.kind}"`;
}

/** A kind's include those of its behaviour. */
export function fieldsOfOwner(settings: Settings, owner: Owner): readonly FieldDefinition[] {
  const fields =
    typeof owner === 'string' ? settings.fields?.[owner] : kindOf(settings, owner.kind)?.fields;
  return fields ?? [];
}

/** The game reads such a field by its name and type, so only its default can change. */
export function isBehaviourField(settings: Settings, owner: Owner, name: string): boolean {
  const given = typeof owner === 'string' ? undefined : builtInKind(behaviourOf(settings, owner));
  return given?.fields.some((field) => field.name === name) ?? false;
}

/** Stores a kind in the place of the one of a name, or at the end. Undefined removes it. */
export function putKind(tx: Transaction, name: string, kind: EntityKind | undefined): void {
  const { kinds } = tx.project.settings;
  const at = kinds.findIndex((each) => each.name === name);
  tx.updateSettings({
    kinds: kinds.toSpliced(at < 0 ? kinds.length : at, 1, ...(kind ? [kind] : [])),
  });
}

export function rewriteKinds(tx: Transaction, change: (kind: EntityKind) => EntityKind): void {
  const kinds = mapKeeping(tx.project.settings.kinds, change);
  if (kinds !== tx.project.settings.kinds) tx.updateSettings({ kinds });
}

/** The definitions that the project itself stores. */
export function storedFields({
  kinds,
  fields,
}: Settings): { owner: Owner; field: FieldDefinition }[] {
  return [
    ...kinds.flatMap((kind) => kind.fields.map((field) => ({ owner: { kind: kind.name }, field }))),
    ...FIELD_HOLDERS.flatMap((owner) => (fields?.[owner] ?? []).map((field) => ({ owner, field }))),
  ];
}

export function rewriteDefinitions(
  tx: Transaction,
  change: (field: FieldDefinition, owner: Owner) => FieldDefinition,
): void {
  const { fields } = tx.project.settings;
  const rewritten = (list: readonly FieldDefinition[], owner: Owner): readonly FieldDefinition[] =>
    mapKeeping(list, (field) => change(field, owner));
  rewriteKinds(tx, (kind) => withFields(kind, rewritten(kind.fields, { kind: kind.name })));
  for (const holder of FIELD_HOLDERS) {
    const list = fields?.[holder] && rewritten(fields[holder], holder);
    if (list !== fields?.[holder])
      tx.updateSettings({ fields: { ...tx.project.settings.fields, [holder]: list } });
  }
}

/** The same list where no item changes. Undefined drops an item. */
function mapKeeping<T>(list: readonly T[], change: (item: T) => T | undefined): readonly T[] {
  const changed = list.map(change);
  return changed.every((item, i) => item === list[i])
    ? list
    : changed.filter((item) => item !== undefined);
}

function withFields<R extends { readonly fields?: unknown }>(record: R, fields: R['fields']): R {
  return fields === record.fields ? record : { ...record, fields };
}

/** On floors and in stamps. `change` returns those that it leaves alone, and undefined to remove one. */
export function rewriteEntities(
  tx: Transaction,
  change: (entity: Entity, stamp?: Stamp) => Entity | undefined,
): void {
  for (const entity of [...tx.project.entities.values()]) {
    const changed = change(entity);
    if (changed !== entity) tx.setRecord('entities', entity.id, changed);
  }
  for (const stamp of [...tx.project.stamps.values()]) {
    const entities = mapKeeping(stamp.entities, (entity) => change(entity, stamp));
    if (entities !== stamp.entities) tx.put('stamps', { ...stamp, entities });
  }
}

/** The values of every entity, map, floor and layer. `change` returns those that it leaves alone. */
export function rewriteValues(
  tx: Transaction,
  change: (values: FieldValues, owner: Owner, stamp?: Stamp) => FieldValues,
): void {
  const revised = <R extends { readonly fields?: FieldValues }>(record: R, owner: Owner): R =>
    withFields<R>(record, record.fields && change(record.fields, owner));
  rewriteEntities(tx, (entity, stamp) => withFields(entity, change(entity.fields, entity, stamp)));
  for (const map of tx.project.maps) {
    const changed = revised(map, 'map');
    if (changed !== map) tx.put('maps', changed);
  }
  for (const floor of tx.project.allFloors) {
    const layers = mapKeeping(floor.layers, (layer) => revised(layer, 'layer'));
    const changed = revised(layers === floor.layers ? floor : { ...floor, layers }, 'floor');
    if (changed !== floor) tx.put('floors', changed);
  }
}

/** A list loses the items that are taken away. One of the wrong type is left for the check to report. */
function changeValue(
  field: FieldDefinition,
  value: FieldValue | undefined,
  change: ItemChange,
): FieldValue | undefined {
  if (!hasFieldType(field, value)) return value;
  const items = mapKeeping(itemsOf(field, value), (item) => change(item, field));
  return field.list ? items : items[0];
}

/** A reference or an asset that is taken away is emptied; anything else falls back on its default. */
export function changeItems(
  fields: readonly FieldDefinition[],
  values: FieldValues,
  change: ItemChange,
): FieldValues {
  let result = values;
  for (const field of fields) {
    const held = own(values, field.name);
    const value = changeValue(field, held, change);
    if (value === held) continue;
    const isId = field.type === 'reference' || field.type === 'asset';
    result =
      value !== undefined || isId
        ? { ...result, [field.name]: value ?? null }
        : Object.fromEntries(Object.entries(result).filter(([name]) => name !== field.name));
  }
  return result;
}

/** Changes items wherever they are held. A default that is taken away gives way to `fallback`. */
export function rewriteItems(
  tx: Transaction,
  concerns: (field: FieldDefinition, owner: Owner) => boolean,
  change: ItemChange,
  fallback: (field: FieldDefinition) => SingleValue,
): void {
  const { settings } = tx.project;
  rewriteValues(tx, (values, owner) => {
    const fields = fieldsOfOwner(settings, owner).filter((field) => concerns(field, owner));
    return changeItems(fields, values, change);
  });
  rewriteDefinitions(tx, (field, owner) => {
    const value = concerns(field, owner)
      ? changeValue(field, field.default, change)
      : field.default;
    return value === field.default ? field : { ...field, default: value ?? fallback(field) };
  });
}

/** What to count an entity as, such as `room`. */
type NounOf = (entity: Entity) => string | undefined;

/** Where the entities that pass a test are, a line a place. */
export function entityUses(
  project: Project,
  test: (entity: Entity) => boolean,
  nounOf?: NounOf,
): string[] {
  const counts = new Map<string, { count: number; place: string; noun?: string }>();
  for (const entity of project.entities.values()) {
    if (!test(entity)) continue;
    const floor = project.table('floors').get(entity.floor ?? '');
    const place = project.maps.length > 1 && floor ? onMap(project, mapIdOf(floor)) : '';
    const noun = nounOf?.(entity);
    getOrCreate(counts, `${noun}${place}`, () => ({ count: 0, place, noun })).count++;
  }
  const stamps = [...project.stamps.values()].filter(({ entities }) => entities.some(test));
  return [
    ...Array.from(
      counts.values(),
      ({ count, place, noun }) =>
        (noun ? plural(count, noun) : plural(count, 'entity', 'entities')) + place,
    ),
    ...stamps.map(({ name }) => `The stamp "${name}"`),
  ];
}

function onMap(project: Project, id: string): string {
  return project.maps.length > 1 ? ` in the map "${project.inMap(id).map.name}"` : '';
}

/** The entities, stamps, maps, floors and layers whose values pass a test. */
export function valueUses(
  project: Project,
  test: (values: FieldValues, owner: Owner) => boolean,
  nounOf?: NounOf,
): string[] {
  const holding = <R extends { readonly fields?: FieldValues }>(
    records: readonly R[],
    owner: Owner,
  ): R[] => records.filter(({ fields }) => fields && test(fields, owner));
  return [
    ...entityUses(project, (entity) => test(entity.fields, entity), nounOf),
    ...holding(project.maps, 'map').map(({ name }) => `The map "${name}"`),
    ...project.allFloors.flatMap((floor) => {
      const place = `Floor ${floor.z}${floor.name && ` ("${floor.name}")`}${onMap(project, mapIdOf(floor))}`;
      return [
        ...holding([floor], 'floor').map(() => place),
        ...holding(floor.layers, 'layer').map(({ name }) => `The layer "${name}" of ${place}`),
      ];
    }),
  ];
}

/** All that holds an item which passes a test, by default too, and the defaults themselves. */
export function itemUses(
  project: Project,
  concerns: (field: FieldDefinition, owner: Owner) => boolean,
  test: (item: SingleValue) => boolean,
  nounOf?: NounOf,
): string[] {
  const { settings } = project;
  const holds = (field: FieldDefinition, owner: Owner, value = field.default): boolean =>
    concerns(field, owner) && hasFieldType(field, value) && itemsOf(field, value).some(test);
  return [
    ...valueUses(
      project,
      (values, owner) =>
        fieldsOfOwner(settings, owner).some((field) =>
          holds(field, owner, own(values, field.name)),
        ),
      nounOf,
    ),
    ...storedFields(settings)
      .filter(({ field, owner }) => holds(field, owner))
      .map(({ field, owner }) => `The default of "${field.name}" in ${ownerLabel(owner)}`),
  ];
}
