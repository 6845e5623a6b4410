import { uniqueNamer } from '../collections';
import {
  isBehaviourField,
  itemUses,
  putKind,
  rewriteEntities,
  sameOwner,
} from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { BEHAVIOURS, isGodotScenePath, type Behaviour, type EntityKind } from '../world/entity';
import { allKinds, builtInKind, withBehaviourFields } from '../world/kinds';
import type { Settings } from '../world/settings';
import { choicesOf, clearReferences, fieldsOfKind } from './entities';
import {
  carriedValue,
  carryValues,
  checkFreeName,
  losesValue,
  requireKind,
  setDefault,
  type FieldSwap,
} from './fields';

function checkKindName(settings: Settings, name: string): void {
  checkFreeName(name, [...BEHAVIOURS, ...settings.kinds.map((kind) => kind.name)]);
}

export function addKind(tx: Transaction, name: string): void {
  checkKindName(tx.project.settings, name);
  putKind(tx, name, { name, fields: [] });
}

/** Returns the copy's name. */
export function duplicateKind(tx: Transaction, original: string): string {
  const { settings } = tx.project;
  const name = uniqueNamer(allKinds(settings).map((kind) => kind.name))(original);
  putKind(tx, name, { ...requireKind(settings, original), name });
  return name;
}

function fieldSwaps(from: EntityKind, to: EntityKind): FieldSwap[] {
  const { fields } = withBehaviourFields(to);
  return withBehaviourFields(from).fields.map((field) => ({
    from: field,
    to: fields.find(({ name }) => name === field.name),
  }));
}

/** Its entities follow: its name, its fields, and whether it is an area. */
export function updateKind(tx: Transaction, name: string, changes: Partial<EntityKind>): void {
  const from = requireKind(tx.project.settings, name);
  const to = { ...from, ...changes };
  if (to.name !== name) checkKindName(tx.project.settings, to.name);
  if (changes.godotScene !== undefined && !isGodotScenePath(changes.godotScene))
    throw new InputError('Give the path of a scene in the Godot project, such as res://bat.tscn.');
  if (to.fields !== from.fields || to.plays !== from.plays)
    carryValues(tx, { kind: name }, fieldSwaps(from, to));
  rewriteEntities(tx, (entity) => {
    if (entity.kind !== name) return entity;
    const size = from.size && !to.size ? undefined : entity.size;
    return to.name === name && size === entity.size ? entity : { ...entity, kind: to.name, size };
  });
  putKind(tx, name, to);
}

/** What a change takes from a kind's entities: the names of fields, and "size". */
export function kindLosses(project: Project, name: string, changes: Partial<EntityKind>): string[] {
  const { settings, entities, stamps } = project;
  const from = requireKind(settings, name);
  const to = { ...from, ...changes };
  const placed = [
    ...entities.values(),
    ...[...stamps.values()].flatMap((stamp) => stamp.entities),
  ].filter(({ kind }) => kind === name);
  return [
    ...fieldSwaps(from, to)
      .filter((swap) => placed.some(({ fields }) => losesValue(settings, swap, fields)))
      .map((swap) => swap.from.name),
    ...(from.size && !to.size && placed.some(({ size }) => size) ? ['size'] : []),
  ];
}

/** The changes that make a kind play another behaviour. Defaults of fields that both have are kept. */
export function playing(
  settings: Settings,
  name: string,
  plays: Behaviour | undefined,
): Partial<EntityKind> {
  const kind = requireKind(settings, name);
  const [before, after] = [builtInKind(kind.plays), builtInKind(plays)];
  const fields = kind.fields.flatMap((from) => {
    const to = after?.fields.find((field) => field.name === from.name);
    if (!to) return isBehaviourField(settings, { kind: name }, from.name) ? [] : from;
    return { ...to, default: carriedValue(settings, { from, to }, from.default) ?? to.default };
  });
  const hasOwnLook =
    kind.asset !== undefined || kind.tags !== undefined || kind.look !== before?.look;
  return {
    plays,
    fields,
    size: kind.size ?? after?.size,
    look: hasOwnLook || !after ? kind.look : after.look,
  };
}

/** The changes that take a built-in kind back to how it came. */
export function asItCame(name: string): Partial<EntityKind> {
  return { fields: [], size: builtInKind(name)?.size };
}

export function resetKind(tx: Transaction, name: string): void {
  updateKind(tx, name, asItCame(name));
  putKind(tx, name, undefined);
}

/** Its entities go with it, and the references to them are emptied. */
export function deleteKind(tx: Transaction, name: string): void {
  const gone = idsOfKind(tx.project, name);
  rewriteEntities(tx, (entity) => (entity.kind === name ? undefined : entity));
  clearReferences(tx, (id) => gone.has(id));
  putKind(tx, name, undefined);
}

function idsOfKind({ entities }: Project, name: string): Set<unknown> {
  return new Set([...entities.values()].filter(({ kind }) => kind === name).map(({ id }) => id));
}

/** What refers to a kind's entities, besides those entities themselves. */
export function referrersOfKind(project: Project, name: string): string[] {
  const ids = idsOfKind(project, name);
  return itemUses(
    project,
    ({ type }, owner) => type === 'reference' && !sameOwner(owner, { kind: name }),
    (item) => ids.has(item),
  );
}

/** A field that is named after a tag wins over the kind's tags, so its default takes the tag's value. */
export function setLook(
  tx: Transaction,
  name: string,
  { look, tags = {}, asset }: Pick<EntityKind, 'look' | 'tags' | 'asset'>,
): void {
  const { settings } = tx.project;
  const fields = fieldsOfKind(settings, name);
  const wanted = Object.entries(tags).filter(([tag, value]) => {
    const field = fields.find((each) => each.name === tag && !each.list);
    const takes = field && choicesOf(settings, field).some((option) => option === value);
    if (takes) setDefault(tx, { kind: name }, tag, value);
    return !takes;
  });
  updateKind(tx, name, {
    look,
    asset,
    tags: wanted.length > 0 ? Object.fromEntries(wanted) : undefined,
  });
}
