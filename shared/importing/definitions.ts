import { groupBy } from '../collections';
import { fieldsOfOwner, putKind, type Owner } from '../document/holders';
import { Transaction } from '../document/transaction';
import { requireKind } from '../edit/fields';
import { unknownName } from '../tagging/names';
import type { Behaviour, EntityKind } from '../world/entity';
import type { Enum, FieldDefinition } from '../world/fields';
import { allKinds } from '../world/kinds';
import type { Settings } from '../world/settings';
import type { ObjectClass } from './importer';

// Declares what another program defines. What the project has already stays as it is.

export const MOST_FIELDS = 256;

/** `HeroStart`, `hero start` and `hero_start` are one name. */
export function sameClass(a: string, b: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  return plain(a) === plain(b);
}

/** The project's own kinds come first, by exact name and then in any spelling. */
export function kindOfClass(settings: Settings, name: string): EntityKind | undefined {
  return (
    settings.kinds.find((kind) => kind.name === name) ??
    [...settings.kinds, ...allKinds(settings)].find((kind) => sameClass(name, kind.name))
  );
}

/** Counts the class of each object. `playsOf` knows of behaviours that names alone do not give. */
export function countClasses(
  settings: Settings,
  classes: Iterable<string>,
  playsOf = (name: string): Behaviour | undefined => kindOfClass(settings, name)?.plays,
): ObjectClass[] {
  return Array.from(
    groupBy(classes, (name) => name),
    ([name, { length }]) => ({ name, count: length, plays: playsOf(name) }),
  );
}

/** An enum that the project has gains the options that it lacks. */
export function declareEnum(tx: Transaction, { name, options }: Enum): void {
  const { enums = [] } = tx.project.settings;
  const at = enums.findIndex((each) => each.name === name);
  const all = { name, options: [...new Set([...(enums[at]?.options ?? []), ...options])] };
  if (all.options.length !== enums[at]?.options.length)
    tx.updateSettings({ enums: at < 0 ? [...enums, all] : enums.with(at, all) });
}

/** Adds the fields that an owner lacks, and returns all that it has now. */
export function declareFields(
  tx: Transaction,
  owner: Owner,
  fields: readonly FieldDefinition[],
): readonly FieldDefinition[] {
  const { settings } = tx.project;
  const held = fieldsOfOwner(settings, owner);
  const taken = new Set(held.map(({ name }) => name));
  const added = fields
    .filter(({ name }) => !taken.has(name) && taken.add(name))
    .slice(0, Math.max(0, MOST_FIELDS - held.length));
  if (added.length === 0) return held;
  if (typeof owner === 'string')
    tx.updateSettings({ fields: { ...settings.fields, [owner]: [...held, ...added] } });
  else {
    const kind = requireKind(settings, owner.kind);
    putKind(tx, kind.name, { ...kind, fields: [...kind.fields, ...added] });
  }
  return fieldsOfOwner(tx.project.settings, owner);
}

/**
 * The name of the kind that a class becomes: the one chosen for it, or its namesake, or else itself,
 * declared. That kind gains the class's fields.
 */
export function declareClass(
  tx: Transaction,
  definition: EntityKind,
  chosen?: ReadonlyMap<string, string>,
): string {
  const { settings } = tx.project;
  const wanted = chosen?.get(definition.name);
  const known = kindOfClass(settings, wanted ?? definition.name);
  if (!known && wanted !== undefined)
    throw unknownName(
      'kind',
      wanted,
      allKinds(settings).map(({ name }) => name),
    );
  const { name } = known ?? definition;
  if (known) declareFields(tx, { kind: name }, definition.fields);
  else putKind(tx, name, { ...definition, fields: definition.fields.slice(0, MOST_FIELDS) });
  return name;
}
