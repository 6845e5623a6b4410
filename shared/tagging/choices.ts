import { own } from '../collections';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import type { Entity } from '../world/entity';
import type { FieldDefinition } from '../world/fields';
import { BUILT_IN_KINDS, kindOf } from '../world/kinds';
import type { Settings } from '../world/settings';
import { checkName, replaceName, withKey, without } from './names';
import { rewriteEntities, rewriteTags, rewriteThemes, withFields } from './rewrite';
import { putDeclaration, rewriteFields } from './tags';
import { requireTag } from './values';

function requireChoices(settings: Settings, name: string): readonly string[] {
  const tag = requireTag(settings, name);
  if (tag.kind !== 'choice') throw new InputError(`${name} is a number, and has no named values`);
  return tag.values;
}

/**
 * The entity's field that holds this value of the tag, if it has one. A built-in field with options
 * of its own, such as a pickup's variant, tells the game what to do and does not follow the tag.
 */
export function fieldHolding(
  settings: Settings,
  entity: Entity,
  tag: string,
  value: string,
): FieldDefinition | undefined {
  const kind = kindOf(settings, entity.kind);
  const field = kind?.fields.find(({ name }) => name === tag);
  if (!kind || !field || (field.options && BUILT_IN_KINDS.includes(kind))) return undefined;
  return (own(entity.fields, tag) ?? field.default) === value ? field : undefined;
}

function replaceChoice(tx: Transaction, tag: string, from: string, to: string | undefined): void {
  const values = replaceName(requireChoices(tx.project.settings, tag), from, to);
  putDeclaration(tx, tag, { name: tag, kind: 'choice', values });
  rewriteTags(tx, (tags) => (own(tags, tag) === from ? withKey(tags, tag, to) : tags));
  rewriteFields(tx, tag, (field) => {
    const options = field.options && replaceName(field.options, from, to);
    const fallback = field.default === from ? (to ?? (options ?? values)[0] ?? '') : field.default;
    return { ...field, default: fallback, ...(options && { options }) };
  });
  // A built-in kind's default cannot change, so the entities that relied on it get a value.
  rewriteEntities(tx, (entity) => {
    const field = fieldHolding(tx.project.settings, entity, tag, from);
    if (!field) return entity;
    const value = to ?? (field.default === from ? values[0] : undefined);
    return withFields(entity, withKey(entity.fields, tag, value));
  });
  if (tag === 'theme') rewriteThemes(tx, new Map([[from, to]]));
}

export function addChoice(tx: Transaction, tag: string, typed: string): string {
  const values = requireChoices(tx.project.settings, tag);
  const value = checkName('value', typed, values);
  putDeclaration(tx, tag, { name: tag, kind: 'choice', values: [...values, value] });
  return value;
}

export function renameChoice(tx: Transaction, tag: string, from: string, typed: string): void {
  const to = checkName('value', typed, without(requireChoices(tx.project.settings, tag), from));
  if (to !== from) replaceChoice(tx, tag, from, to);
}

export function deleteChoice(tx: Transaction, tag: string, value: string): void {
  replaceChoice(tx, tag, value, undefined);
}
