import { InputError } from '../errors';
import { fold } from '../words';

type NameKind =
  'asset' | 'type' | 'tag' | 'value' | 'character' | 'map' | 'kind' | 'hitbox' | 'point' | 'event';

const LONGEST_NAME = 120;
const MOST_LISTED = 40;
/** The command line reads `tag=value:weight`. */
const RESERVED: Partial<Record<NameKind, string>> = { tag: '=', value: ':' };

/** Returns a typed name, trimmed, if it is usable and differs from all `taken` in more than case. */
export function checkName(kind: NameKind, typed: string, taken: Iterable<string>): string {
  const name = typed.trim().normalize('NFC');
  if (name === '') throw new InputError(`the ${kind} needs a name`);
  if (name.length > LONGEST_NAME) {
    throw new InputError(`a name can have ${LONGEST_NAME} characters at most`);
  }
  if (/\p{Cc}/u.test(name)) throw new InputError('a name cannot hold a control character');
  const reserved = RESERVED[kind];
  if (reserved && name.includes(reserved)) {
    throw new InputError(`a ${kind}'s name cannot hold "${reserved}"`);
  }
  const folded = fold(name);
  for (const other of taken) {
    if (fold(other) === folded) throw new InputError(`the ${kind} "${other}" exists already`);
  }
  return name;
}

/** A name from elsewhere, such as an asset's, as a tag's value. */
export function asValue(name: string): string {
  return name.replaceAll(':', '_');
}

export class UnknownName extends InputError {}

/** An error for a name that is not there, which lists those that are. */
export function unknownName(what: string, name: string, known: readonly string[]): InputError {
  const more = known.length > MOST_LISTED ? ` and ${known.length - MOST_LISTED} more` : '';
  const listed = `${known.slice(0, MOST_LISTED).join(', ')}${more}`;
  return new UnknownName(`there is no ${what} "${name}"${listed && ` (there are: ${listed})`}`);
}

export function without(names: readonly string[], name: string): string[] {
  return names.filter((other) => other !== name);
}

/** Renames an item of a list, or drops it where `to` is undefined. */
export function replaceName(
  names: readonly string[],
  from: string,
  to: string | undefined,
): string[] {
  return names.flatMap((name) => (name === from ? (to ?? []) : name));
}

/** Renames a key in its place, or drops it. A record without the key is returned as it is. */
export function replaceKey<T>(
  record: Readonly<Record<string, T>>,
  from: string,
  to: string | undefined,
): Readonly<Record<string, T>> {
  if (!Object.hasOwn(record, from)) return record;
  const entries = Object.entries(record).flatMap(([key, value]): [string, T][] => {
    if (key === from) return to === undefined ? [] : [[to, value]];
    return key === to ? [] : [[key, value]];
  });
  return Object.fromEntries(entries);
}

/** Sets a key, or drops it where `value` is undefined. No change returns the same record. */
export function withKey<T>(
  record: Readonly<Record<string, T>>,
  key: string,
  value: T | undefined,
): Readonly<Record<string, T>> {
  if (value === undefined) return replaceKey(record, key, undefined);
  return Object.hasOwn(record, key) && record[key] === value ? record : { ...record, [key]: value };
}
