import { changeItems, fieldsOfOwner, rewriteValues, type Owner } from '../document/holders';
import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import { FACING_DOWN } from '../math/angle';
import type { Entity } from '../world/entity';
import type { FieldDefinition, FieldValue, FieldValues } from '../world/fields';
import { behaviourOf, kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { terrainAt, type WorldSource } from '../world/source';
import { isVoid, terrainTable } from '../world/terrain';

export function updateEntities(
  tx: Transaction,
  ids: readonly string[],
  change: (entity: Entity) => Entity,
): void {
  for (const id of ids) {
    const entity = tx.project.entities.get(id);
    if (entity) tx.put('entities', change(entity));
  }
}

export function withField(entity: Entity, name: string, value: FieldValue): Entity {
  return { ...entity, fields: { ...entity.fields, [name]: value } };
}

export function fieldsOfKind(settings: Settings, kind: string): readonly FieldDefinition[] {
  return kindOf(settings, kind)?.fields ?? [];
}

/** Gives the id that takes a target's place, or undefined where the target is gone. */
type Retarget = (id: string) => string | undefined;

/** A record's values with its references changed, in lists too. The same values where none changes. */
export function withReferences(
  settings: Settings,
  owner: Owner,
  values: FieldValues,
  retarget: Retarget,
): FieldValues {
  return changeItems(fieldsOfOwner(settings, owner), values, (item, { type }) =>
    type === 'reference' && typeof item === 'string' ? retarget(item) : item,
  );
}

/** Empties the references to entities that are gone, in every entity, map, floor, layer and stamp. */
export function clearReferences(tx: Transaction, isGone: (id: string) => boolean): void {
  const { settings } = tx.project;
  rewriteValues(tx, (values, owner, stamp) =>
    // A stamp's entities keep the ids of those that it was made from.
    withReferences(settings, owner, values, (id) =>
      isGone(id) && !stamp?.entities.some((entity) => entity.id === id) ? undefined : id,
    ),
  );
}

/** Copies with new ids. A reference from one of them to another follows to the copy. */
export function duplicateEntities(settings: Settings, entities: readonly Entity[]): Entity[] {
  const newIds = new Map(entities.map(({ id }) => [id, newId()]));
  return entities.map((entity) => ({
    ...entity,
    id: newIds.get(entity.id)!,
    fields: withReferences(settings, entity, entity.fields, (id) => newIds.get(id) ?? id),
  }));
}

/** The fields that every one of the entities has, for editing them together. */
export function commonFields(settings: Settings, entities: readonly Entity[]): FieldDefinition[] {
  const [first = [], ...others] = [...new Set(entities.map(({ kind }) => kind))].map((kind) =>
    fieldsOfKind(settings, kind),
  );
  return first.filter((field) =>
    others.every((fields) =>
      fields.some(
        ({ name, type, list }) =>
          name === field.name && type === field.type && !list === !field.list,
      ),
    ),
  );
}

/** What a choice field offers: its own options, its enum's, or the values of the tag of its name. */
export function choicesOf(settings: Settings, field: FieldDefinition): readonly string[] {
  const tag = settings.tags.find(({ name }) => name === field.name);
  const shared = settings.enums?.find(({ name }) => name === field.enum);
  return field.options ?? shared?.options ?? (tag?.kind === 'choice' ? tag.values : []);
}

/** A door or a gate, turned to the wall that it is set in. */
export function linedUp<T extends Pick<Entity, 'kind' | 'x' | 'y' | 'z' | 'facing'>>(
  world: WorldSource,
  entity: T,
): T {
  const plays = behaviourOf(world.settings, entity);
  if (plays !== 'door' && plays !== 'gate') return entity;
  const table = terrainTable(world.settings);
  const isWall = (dx: number, dy: number): boolean => {
    const value = terrainAt(world, Math.floor(entity.x) + dx, Math.floor(entity.y) + dy, entity.z);
    return !isVoid(value) && table.at(value).blocksSight === true;
  };
  const [inRow, inColumn] = [isWall(-1, 0) && isWall(1, 0), isWall(0, -1) && isWall(0, 1)];
  const facing = inRow ? FACING_DOWN : 0;
  return inRow === inColumn || (entity.facing - facing) % 180 === 0
    ? entity
    : { ...entity, facing };
}
