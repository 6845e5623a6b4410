import { own } from '../collections';
import type { Transaction } from '../document/transaction';
import { newId } from '../ids';
import type { Entity } from '../world/entity';
import type { FieldDefinition, FieldValue } from '../world/fields';
import { kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';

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

/** Copies with new ids. A reference from one of them to another follows to the copy. */
export function duplicateEntities(settings: Settings, entities: readonly Entity[]): Entity[] {
  const newIds = new Map<FieldValue | undefined, string>(entities.map(({ id }) => [id, newId()]));
  return entities.map((entity) => {
    let copy = { ...entity, id: newIds.get(entity.id)! };
    for (const { name, type } of fieldsOfKind(settings, entity.kind)) {
      const target = type === 'reference' && newIds.get(own(entity.fields, name));
      if (target) copy = withField(copy, name, target);
    }
    return copy;
  });
}

/** The fields that every one of the entities has, for editing them together. */
export function commonFields(settings: Settings, entities: readonly Entity[]): FieldDefinition[] {
  const [first = [], ...others] = [...new Set(entities.map(({ kind }) => kind))].map((kind) =>
    fieldsOfKind(settings, kind),
  );
  return first.filter((field) =>
    others.every((fields) =>
      fields.some(({ name, type }) => name === field.name && type === field.type),
    ),
  );
}

/** What a choice field offers: its own options, or else the values of the tag that it is named after. */
export function choicesOf(settings: Settings, field: FieldDefinition): readonly string[] {
  const tag = settings.tags.find(({ name }) => name === field.name);
  return field.options ?? (tag?.kind === 'choice' ? tag.values : []);
}
