import type { TagDefinition } from '../assets/tags';
import type { Transaction } from '../document/transaction';
import { parseNumber } from '../math/numbers';
import { setTags } from './assets';
import { addChoice } from './choices';
import { addTag, redefineTag } from './tags';
import { findTag, parseTagValue, requireTag } from './values';

export interface Assignment {
  readonly tag: string;
  readonly text: string;
}

/** Splits `tag=value`. Undefined where there is no tag or no equals sign. */
export function parseAssignment(argument: string): Assignment | undefined {
  const split = argument.indexOf('=');
  const tag = argument.slice(0, Math.max(0, split)).trim();
  return tag === '' ? undefined : { tag, text: argument.slice(split + 1).trim() };
}

function tagToHold(name: string, value: number | undefined): TagDefinition {
  if (value === undefined) return { name, kind: 'choice', values: [] };
  return { name, kind: 'number', min: Math.min(0, value), max: Math.max(1, value) };
}

/** Declares the tag, adds the choice or widens the range, so that the value fits. */
function makeRoom(tx: Transaction, { tag: name, text }: Assignment): void {
  const value = parseNumber(text);
  const tag = findTag(tx.project.settings, name) ?? addTag(tx, tagToHold(name, value));
  if (tag.kind === 'choice' && !tag.values.includes(text)) addChoice(tx, name, text);
  if (tag.kind === 'number' && value !== undefined && (value < tag.min || value > tag.max)) {
    redefineTag(tx, { ...tag, min: Math.min(tag.min, value), max: Math.max(tag.max, value) });
  }
}

/** Sets a tag from typed text, checked against its declaration. Empty text removes the tag. */
export function setTagFromText(
  tx: Transaction,
  ids: readonly string[],
  assignment: Assignment,
  { create = false }: { readonly create?: boolean } = {},
): void {
  const { tag: name, text } = assignment;
  if (text === '') {
    // A merge can leave an asset with a tag that is no longer declared; it must be removable.
    const held = ids.some((id) => Object.hasOwn(tx.project.assets.get(id)?.tags ?? {}, name));
    if (!held) requireTag(tx.project.settings, name);
    return setTags(tx, ids, { [name]: undefined });
  }
  if (create) makeRoom(tx, assignment);
  setTags(tx, ids, { [name]: parseTagValue(requireTag(tx.project.settings, name), text) });
}
