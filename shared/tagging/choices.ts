import type { TagValues } from '../assets/tags';
import { own } from '../collections';
import {
  fieldsOfOwner,
  isBehaviourField,
  rewriteDefinitions,
  rewriteItems,
  rewriteValues,
  type Owner,
} from '../document/holders';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import type { FieldDefinition } from '../world/fields';
import type { Settings } from '../world/settings';
import { checkName, replaceName, withKey, without } from './names';
import { rewriteTags, rewriteThemes } from './rewrite';
import { addTag, putDeclaration } from './tags';
import { findTag, requireTag } from './values';

function requireChoices(settings: Settings, name: string): readonly string[] {
  const tag = requireTag(settings, name);
  if (tag.kind !== 'choice') throw new InputError(`${name} is a number, and has no named values`);
  return tag.values;
}

/**
 * Whether a field holds values of the tag. An enum's are its own, and a behaviour's field with options,
 * such as a pickup's variant, tells the game what to do.
 */
export function followsTag(
  settings: Settings,
  tag: string,
): (field: FieldDefinition, owner: Owner) => boolean {
  return (field, owner) =>
    field.name === tag && !field.enum && !(field.options && isBehaviourField(settings, owner, tag));
}

function declareValues(tx: Transaction, name: string, values: readonly string[]): void {
  const tag = requireTag(tx.project.settings, name);
  if (tag.kind === 'choice') putDeclaration(tx, name, { ...tag, values });
}

function replaceChoice(tx: Transaction, tag: string, from: string, to: string | undefined): void {
  const values = replaceName(requireChoices(tx.project.settings, tag), from, to);
  declareValues(tx, tag, values);
  rewriteTags(tx, (tags) => (own(tags, tag) === from ? withKey(tags, tag, to) : tags));
  const follows = followsTag(tx.project.settings, tag);
  rewriteDefinitions(tx, (field, owner) =>
    field.options && follows(field, owner)
      ? { ...field, options: replaceName(field.options, from, to) }
      : field,
  );
  rewriteItems(
    tx,
    follows,
    (item) => (item === from ? to : item),
    ({ options = values }) => options[0] ?? '',
  );
  // A behaviour's own default stays, so the entities that relied on it get a value.
  rewriteValues(tx, (held, owner) => {
    const relies = fieldsOfOwner(tx.project.settings, owner).some(
      (field) => field.default === from && follows(field, owner),
    );
    return relies && own(held, tag) === undefined ? withKey(held, tag, to ?? values[0]) : held;
  });
  if (tag === 'theme') rewriteThemes(tx, new Map([[from, to]]));
}

export function addChoice(tx: Transaction, tag: string, typed: string): string {
  const values = requireChoices(tx.project.settings, tag);
  const value = checkName('value', typed, values);
  declareValues(tx, tag, [...values, value]);
  return value;
}

/** Declares those of the named values that are new, and their tags. */
export function declareChoices(tx: Transaction, tags: TagValues): void {
  for (const [name, value] of Object.entries(tags)) {
    if (typeof value !== 'string') continue;
    if (!findTag(tx.project.settings, name)) addTag(tx, { name, kind: 'choice', values: [] });
    const values = requireChoices(tx.project.settings, name);
    if (!values.includes(value)) declareValues(tx, name, [...values, value]);
  }
}

export function renameChoice(tx: Transaction, tag: string, from: string, typed: string): void {
  const to = checkName('value', typed, without(requireChoices(tx.project.settings, tag), from));
  if (to !== from) replaceChoice(tx, tag, from, to);
}

export function deleteChoice(tx: Transaction, tag: string, value: string): void {
  replaceChoice(tx, tag, value, undefined);
}
