import { own } from '../collections';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import type { Entity, EntityKind } from '../world/entity';
import type { FieldDefinition, FieldType, FieldValue } from '../world/fields';
import { allKinds } from '../world/kinds';

const BLANK_VALUES: Record<FieldType, FieldValue> = {
  number: 0,
  integer: 0,
  text: '',
  multiline: '',
  bool: false,
  choice: '',
  color: '#ffffff',
  point: { x: 1, y: 0 },
  path: [],
  reference: null,
  asset: null,
};

function checkName(name: string, taken: readonly { readonly name: string }[]): void {
  if (name === '' || name === '__proto__') throw new InputError(`"${name}" cannot be a name.`);
  if (taken.some((other) => other.name === name))
    throw new InputError(`The name "${name}" is taken.`);
}

function userKind(tx: Transaction, name: string): EntityKind {
  const kind = tx.project.settings.kinds.find((each) => each.name === name);
  if (!kind) throw new InputError(`There is no kind "${name}" of your own.`);
  return kind;
}

/** Replaces, or with undefined removes, each entity of a kind: on the floors and in the stamps. */
function reviseEntities(
  tx: Transaction,
  kind: string,
  revise: (entity: Entity) => Entity | undefined,
): void {
  for (const entity of [...tx.project.entities.values()]) {
    if (entity.kind === kind) tx.setRecord('entities', entity.id, revise(entity));
  }
  for (const stamp of [...tx.project.stamps.values()]) {
    if (!stamp.entities.some((entity) => entity.kind === kind)) continue;
    const entities = stamp.entities.flatMap((entity) =>
      entity.kind === kind ? (revise(entity) ?? []) : entity,
    );
    tx.put('stamps', { ...stamp, entities });
  }
}

export function addKind(tx: Transaction, name: string): void {
  const { settings } = tx.project;
  checkName(name, allKinds(settings));
  tx.updateSettings({ kinds: [...settings.kinds, { name, fields: [] }] });
}

export function updateKind(tx: Transaction, name: string, changes: Partial<EntityKind>): void {
  const { settings } = tx.project;
  const revised = { ...userKind(tx, name), ...changes };
  if (revised.name !== name) {
    checkName(revised.name, allKinds(settings));
    reviseEntities(tx, name, (entity) => ({ ...entity, kind: revised.name }));
  }
  tx.updateSettings({ kinds: settings.kinds.map((kind) => (kind.name === name ? revised : kind)) });
}

/** Its entities go with it. */
export function deleteKind(tx: Transaction, name: string): void {
  reviseEntities(tx, name, () => undefined);
  tx.updateSettings({ kinds: tx.project.settings.kinds.filter((kind) => kind.name !== name) });
}

export function blankField(name: string, type: FieldType): FieldDefinition {
  return { name, type, default: BLANK_VALUES[type] };
}

export function addField(tx: Transaction, kind: string, field: FieldDefinition): void {
  const { fields } = userKind(tx, kind);
  checkName(field.name, fields);
  updateKind(tx, kind, { fields: [...fields, field] });
}

/** Replaces a field, or with undefined deletes it. Values follow a new name, and go if they no longer fit. */
export function replaceField(
  tx: Transaction,
  kind: string,
  name: string,
  revised: FieldDefinition | undefined,
): void {
  const { fields } = userKind(tx, kind);
  if (revised && revised.name !== name) checkName(revised.name, fields);
  const sameType = fields.find((field) => field.name === name)?.type === revised?.type;
  reviseEntities(tx, kind, (entity) => {
    const value = own(entity.fields, name);
    if (value === undefined) return entity;
    const kept = Object.entries(entity.fields).filter(([other]) => other !== name);
    const fits = sameType && (revised?.options?.some((option) => option === value) ?? true);
    return {
      ...entity,
      fields: Object.fromEntries(revised && fits ? [...kept, [revised.name, value]] : kept),
    };
  });
  updateKind(tx, kind, {
    fields: fields.flatMap((field) => (field.name === name ? (revised ?? []) : field)),
  });
}
