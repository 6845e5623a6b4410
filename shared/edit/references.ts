import { own } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import type { Entity } from '../world/entity';
import { itemsOf, type FieldDefinition, type FieldValue, type FieldValues } from '../world/fields';
import type { Floor } from '../world/floor';
import { kindOf } from '../world/kinds';
import type { GameMap } from '../world/map';
import type { Settings } from '../world/settings';

/** Gives the id that a reference should hold instead, or null to empty it. */
type Retarget = (id: string) => string | null;

/** The ids that some field values refer to. */
export function referencesIn(
  fields: readonly FieldDefinition[] = [],
  values: FieldValues = {},
): string[] {
  return fields
    .flatMap((field) =>
      field.type === 'reference' ? itemsOf(field, own(values, field.name) ?? null) : [],
    )
    .filter((item) => typeof item === 'string');
}

/** The record with its references changed, or itself if none changes. A list drops emptied items. */
export function retargeted<T extends { readonly fields?: FieldValues }>(
  record: T,
  fields: readonly FieldDefinition[] | undefined,
  retarget: Retarget,
): T {
  const changes = (fields ?? [])
    .filter((field) => referencesIn([field], record.fields).some((id) => retarget(id) !== id))
    .map((field): [string, FieldValue] => {
      const items = itemsOf(field, record.fields![field.name]!).map((item) =>
        typeof item === 'string' ? retarget(item) : item,
      );
      return [field.name, field.list ? items.filter((item) => item !== null) : items[0]!];
    });
  if (changes.length === 0) return record;
  return { ...record, fields: { ...record.fields, ...Object.fromEntries(changes) } };
}

/** The same for a floor and its layers. */
export function retargetedFloor(settings: Settings, floor: Floor, retarget: Retarget): Floor {
  const layers = floor.layers.map((layer) => retargeted(layer, settings.fields?.layer, retarget));
  const same = layers.every((layer, index) => layer === floor.layers[index]);
  return retargeted(same ? floor : { ...floor, layers }, settings.fields?.floor, retarget);
}

/** What holds references to some entities, with those references emptied. */
export interface Referrers {
  readonly entities: readonly Entity[];
  readonly floors: readonly Floor[];
  readonly maps: readonly GameMap[];
}

/** Those of every map, but for the entities that are going themselves. */
export function referrersTo(project: Project, going: ReadonlySet<string>): Referrers {
  const { settings } = project;
  const empty: Retarget = (id) => (going.has(id) ? null : id);
  const changed = <T>(records: readonly T[], change: (record: T) => T): T[] =>
    records.map(change).filter((record, index) => record !== records[index]);
  return {
    entities: changed(
      [...project.entities.values()].filter(({ id }) => !going.has(id)),
      (entity) => retargeted(entity, kindOf(settings, entity.kind)?.fields, empty),
    ),
    floors: changed(project.allFloors, (floor) => retargetedFloor(settings, floor, empty)),
    maps: changed(project.maps, (map) => retargeted(map, settings.fields?.map, empty)),
  };
}

/** Runs an edit, and empties every reference to the entities that it removed. */
export function emptyingReferences(tx: Transaction, edit: () => void): void {
  const before = [...tx.project.entities.keys()];
  edit();
  const referrers = referrersTo(
    tx.project,
    new Set(before.filter((id) => !tx.project.entities.has(id))),
  );
  for (const table of ['entities', 'floors', 'maps'] as const)
    for (const record of referrers[table]) tx.setRecord(table, record.id, record);
}
