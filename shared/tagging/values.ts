import type { TagDefinition, TagValue, TagValues } from '../assets/tags';
import { compareText } from '../collections';
import { InputError } from '../errors';
import { parseNumber, wrap } from '../math/numbers';
import type { Settings } from '../world/settings';
import { unknownName } from './names';

export function findTag(settings: Settings, name: string): TagDefinition | undefined {
  return settings.tags.find((tag) => tag.name === name);
}

export function requireTag(settings: Settings, name: string): TagDefinition {
  const tag = findTag(settings, name);
  if (tag) return tag;
  const known = settings.tags.map((other) => other.name);
  throw unknownName('tag', name, known);
}

export function choicesOf(tag: TagDefinition | undefined): readonly string[] {
  return tag?.kind === 'choice' ? tag.values : [];
}

/** Wraps a periodic value, without the digits of noise that the remainder can add. */
export function wrapValue(value: number, period: number): number {
  return wrap(Number(wrap(value, period).toPrecision(12)), period);
}

/** Reads a value that a query may want. It can lie outside a number's range. */
export function parseWantedValue(tag: TagDefinition, text: string): TagValue {
  if (tag.kind === 'choice') {
    const value = text.trim();
    if (tag.values.includes(value)) return value;
    throw unknownName(`${tag.name} value`, value, tag.values);
  }
  const value = parseNumber(text);
  if (value === undefined) throw new InputError(`${tag.name} takes a number, not "${text}"`);
  return tag.kind === 'periodic' ? wrapValue(value, tag.period) : value;
}

/** Reads a value that an asset may hold. */
export function parseTagValue(tag: TagDefinition, text: string): TagValue {
  const value = parseWantedValue(tag, text);
  if (tag.kind === 'number' && (Number(value) < tag.min || Number(value) > tag.max)) {
    throw new InputError(`${tag.name} goes from ${tag.min} to ${tag.max}; ${value} is outside`);
  }
  return value;
}

function sortedEntries(tags: TagValues): [string, TagValue][] {
  return Object.entries(tags).sort(([a], [b]) => compareText(a, b));
}

/** Such as `facing=90 state=walk`. */
export function formatTags(tags: TagValues): string {
  return sortedEntries(tags)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}

/** The same text for equal tags, and only for those. */
export function tagsKey(tags: TagValues): string {
  return JSON.stringify(sortedEntries(tags));
}
