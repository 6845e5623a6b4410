import type { TagDefinition } from '../assets/tags';
import { own } from '../collections';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { clamp } from '../math/numbers';
import type { FieldDefinition } from '../world/fields';
import { checkName, replaceKey, withKey, without } from './names';
import { rewriteEntities, rewriteTags, rewriteThemes, withFields } from './rewrite';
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

/** Changes the fields that are named after a tag, in the user's kinds. */
export function rewriteFields(
  tx: Transaction,
  tag: string,
  change: (field: FieldDefinition) => FieldDefinition,
): void {
  const kinds = tx.project.settings.kinds.map((kind) => ({
    ...kind,
    fields: kind.fields.map((field) => (field.name === tag ? change(field) : field)),
  }));
  tx.updateSettings({ kinds });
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
  const holders = tx.project.settings.kinds.filter(({ fields }) =>
    fields.some(({ name }) => name === from),
  );
  const clash = holders.find(({ fields }) => fields.some(({ name }) => name === to));
  if (clash) throw new InputError(`the kind "${clash.name}" has a field "${to}" already`);
  const kinds = new Set(holders.map(({ name }) => name));
  rewriteFields(tx, from, (field) => ({ ...field, name: to }));
  rewriteEntities(tx, (entity) =>
    kinds.has(entity.kind) ? withFields(entity, replaceKey(entity.fields, from, to)) : entity,
  );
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
  rewriteFields(tx, name, (field) =>
    field.type === 'choice' && !field.options ? { ...field, options } : field,
  );
  if (name === 'theme') rewriteThemes(tx, new Map(options.map((theme) => [theme, undefined])));
}
