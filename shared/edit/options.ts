import {
  itemUses,
  ownerLabel,
  rewriteDefinitions,
  rewriteItems,
  sameOwner,
  storedFields,
  type Owner,
} from '../document/holders';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import type { Enum, FieldDefinition } from '../world/fields';
import type { Settings } from '../world/settings';
import { choicesOf } from './entities';
import { checkFreeName, requireField } from './fields';

/** Whose options: a shared enum's, or one choice field's. */
export type OptionSource =
  { readonly enum: string } | { readonly owner: Owner; readonly field: string };

function drawsOn(source: OptionSource): (field: FieldDefinition, owner: Owner) => boolean {
  return (field, owner) =>
    field.type === 'choice' &&
    ('enum' in source
      ? field.enum === source.enum && !field.options
      : field.name === source.field && sameOwner(owner, source.owner));
}

export function optionsOf(settings: Settings, source: OptionSource): readonly string[] {
  if ('enum' in source)
    return settings.enums?.find(({ name }) => name === source.enum)?.options ?? [];
  return choicesOf(settings, requireField(settings, source.owner, source.field));
}

function changeEnum(tx: Transaction, name: string, change: (shared: Enum) => Enum | []): void {
  const { enums = [] } = tx.project.settings;
  tx.updateSettings({ enums: enums.flatMap((each) => (each.name === name ? change(each) : each)) });
}

/** Leaves the values alone, so it is for adding and reordering. */
export function setOptions(
  tx: Transaction,
  source: OptionSource,
  options: readonly string[],
): void {
  if ('enum' in source) changeEnum(tx, source.enum, (shared) => ({ ...shared, options }));
  rewriteDefinitions(tx, (field, owner) => {
    if (!drawsOn(source)(field, owner)) return field;
    const value = field.default === '' ? (options[0] ?? '') : field.default;
    return { ...field, default: value, ...('field' in source && { options }) };
  });
}

export function addOption(tx: Transaction, source: OptionSource, option: string): void {
  const options = optionsOf(tx.project.settings, source);
  checkFreeName(option, options);
  setOptions(tx, source, [...options, option]);
}

/** Renames an option with all its values. Undefined removes it, and what held it takes its default. */
export function replaceOption(
  tx: Transaction,
  source: OptionSource,
  from: string,
  to: string | undefined,
): void {
  const options = optionsOf(tx.project.settings, source);
  if (to !== undefined) checkFreeName(to, options);
  rewriteItems(
    tx,
    drawsOn(source),
    (item) => (item === from ? to : item),
    () => '',
  );
  setOptions(
    tx,
    source,
    options.flatMap((option) => (option === from ? (to ?? []) : option)),
  );
}

export function optionUses(project: Project, source: OptionSource, option: string): string[] {
  return itemUses(project, drawsOn(source), (item) => item === option);
}

function checkEnumName({ enums = [] }: Settings, name: string): void {
  checkFreeName(
    name,
    enums.map((shared) => shared.name),
  );
}

export function addEnum(tx: Transaction, name: string, options: readonly string[] = []): void {
  const { settings } = tx.project;
  checkEnumName(settings, name);
  tx.updateSettings({ enums: [...(settings.enums ?? []), { name, options }] });
}

export function renameEnum(tx: Transaction, from: string, name: string): void {
  checkEnumName(tx.project.settings, name);
  changeEnum(tx, from, (shared) => ({ ...shared, name }));
  rewriteDefinitions(tx, (field) => (field.enum === from ? { ...field, enum: name } : field));
}

/** Its fields keep its options as their own, so no value is lost. */
export function deleteEnum(tx: Transaction, name: string): void {
  const { settings } = tx.project;
  rewriteDefinitions(tx, (field) =>
    field.enum === name
      ? { ...field, enum: undefined, options: choicesOf(settings, field) }
      : field,
  );
  changeEnum(tx, name, () => []);
}

export function enumUses(settings: Settings, name: string): string[] {
  return storedFields(settings)
    .filter(({ field }) => field.enum === name)
    .map(({ field, owner }) => `The field "${field.name}" of ${ownerLabel(owner)}`);
}

/** What the values of a removed option become, outside lists: the defaults of their fields, afterwards. */
export function optionHeirs(settings: Settings, source: OptionSource, option: string): string[] {
  const first = optionsOf(settings, source).find((other) => other !== option) ?? '';
  const heirs = storedFields(settings)
    .filter(({ field, owner }) => drawsOn(source)(field, owner) && !field.list)
    .map(({ field }) => (field.default === option ? first : field.default));
  return [...new Set(heirs.filter((heir) => typeof heir === 'string'))];
}
