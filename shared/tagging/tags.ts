import type { TagDefinition } from '../assets/tags';
import { own } from '../collections';
import {
  fieldsOfOwner,
  isBehaviourField,
  ownerLabel,
  rewriteDefinitions,
  rewriteValues,
  type Owner,
} from '../document/holders';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { clamp } from '../math/numbers';
import { checkName, replaceKey, withKey, without } from './names';
import { rewriteTags, rewriteThemes } from './rewrite';
import { choicesOf, requireTag, wrapValue } from './values';

function tagNames(tx: Transaction): string[] {
  return tx.project.settings.tags.map(({ name }) => name);
}

function checkRange(tag: TagDefinition): void {
  if (tag.kind === 'number' && !(tag.min < tag.max && Number.isFinite(tag.max - tag.min))) {
    throw new InputError(`the minimum of ${tag.name} must be below its maximum`);
  }
  if (tag.kind === 'periodic' && !(tag.period > 0 && Number.isFinite(tag.period))) {
    throw new InputError(`the period of ${tag.name} must be above 0`);
  }
}

/** Swaps a tag's declaration for another, or drops it, and leaves its uses alone. */
export function putDeclaration(tx: Transaction, name: string, to: TagDefinition | undefined): void {
  const tags = tx.project.settings.tags.flatMap((tag) => (tag.name === name ? (to ?? []) : tag));
  tx.updateSettings({ tags });
}

export function addTag(tx: Transaction, draft: TagDefinition): TagDefinition {
  const tag = { ...draft, name: checkName('tag', draft.name, tagNames(tx)) };
  checkRange(tag);
  tx.updateSettings({ tags: [...tx.project.settings.tags, tag] });
  return tag;
}

/** Changes a range or a period, and brings the values that are held into it. */
export function redefineTag(
  tx: Transaction,
  tag: Exclude<TagDefinition, { kind: 'choice' }>,
): void {
  checkRange(tag);
  putDeclaration(tx, tag.name, tag);
  rewriteTags(tx, (tags) => {
    const held = own(tags, tag.name);
    if (typeof held !== 'number') return tags;
    const value =
      tag.kind === 'number' ? clamp(held, tag.min, tag.max) : wrapValue(held, tag.period);
    return withKey(tags, tag.name, value);
  });
}

function renameFields(tx: Transaction, from: string, to: string): void {
  const { settings } = tx.project;
  const follows = (owner: Owner): boolean =>
    fieldsOfOwner(settings, owner).some(({ name }) => name === from) &&
    !isBehaviourField(settings, owner, from);
  rewriteDefinitions(tx, (field, owner) => {
    if (field.name !== from || !follows(owner)) return field;
    if (fieldsOfOwner(settings, owner).some(({ name }) => name === to))
      throw new InputError(`${ownerLabel(owner)} has a field "${to}" already`);
    return { ...field, name: to };
  });
  rewriteValues(tx, (values, owner) => (follows(owner) ? replaceKey(values, from, to) : values));
}

export function renameTag(tx: Transaction, from: string, typed: string): string {
  const tag = requireTag(tx.project.settings, from);
  const name = checkName('tag', typed, without(tagNames(tx), from));
  if (name === from) return name;
  renameFields(tx, from, name);
  putDeclaration(tx, from, { ...tag, name });
  rewriteTags(tx, (tags) => replaceKey(tags, from, name));
  return name;
}

/** Fields that offered the tag's values keep them as options of their own, so no entity loses data. */
export function deleteTag(tx: Transaction, name: string): void {
  const options = choicesOf(requireTag(tx.project.settings, name));
  putDeclaration(tx, name, undefined);
  rewriteTags(tx, (tags) => replaceKey(tags, name, undefined));
  rewriteDefinitions(tx, (field) =>
    field.name === name && field.type === 'choice' && !field.options && !field.enum
      ? { ...field, options }
      : field,
  );
  if (name === 'theme') rewriteThemes(tx, new Map(options.map((theme) => [theme, undefined])));
}
