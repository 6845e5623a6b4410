import { InputError } from '../errors';
import type { Settings } from './settings';

/** It holds while the named amount is from `least` to `most`. */
export interface Term {
  readonly name: string;
  readonly least: number;
  readonly most: number;
}

/** Terms that must all hold. An empty one holds. */
export type Condition = readonly Term[];

/** What the hero has gathered. `keys` are colours. */
export interface Holdings {
  readonly coins: number;
  readonly keys: readonly string[];
}

export const COINS = 'coins';

export function keyName(color: string): string {
  return `${color}_key`;
}

function parseTerm(text: string): Term {
  if (text === '') throw new InputError('a comma needs a term on each side');
  const [, not, name, least] =
    /^(!?)\s*([\p{L}_][\p{L}\p{N}_-]*)(?:\s*>=\s*(\d+))?$/u.exec(text) ?? [];
  if (!name || (not && least))
    throw new InputError(`"${text}" is not a term such as gold_key, coins>=3 or !gold_key`);
  return not ? { name, least: 0, most: 0 } : { name, least: Number(least ?? 1), most: Infinity };
}

/** Reads text such as `gold_key, coins>=3, !red_key`. Throws an `InputError` that says what is wrong. */
export function parseCondition(text: string): Condition {
  return text.trim() === '' ? [] : text.split(',').map((term) => parseTerm(term.trim()));
}

/** The names that can be other than 0: `coins`, and a key of each colour. */
export function conditionNames({ tags }: Pick<Settings, 'tags'>): string[] {
  const color = tags.find(({ name }) => name === 'color');
  return [COINS, ...(color?.kind === 'choice' ? color.values.map(keyName) : [])];
}

export function holds(condition: Condition, { coins, keys }: Holdings): boolean {
  return condition.every(({ name, least, most }) => {
    const amount = name === COINS ? coins : Number(keys.some((color) => keyName(color) === name));
    return amount >= least && amount <= most;
  });
}

/** Why no play can make a condition hold, if none can. */
export function whyNeverHolds(condition: Condition, names: readonly string[]): string | undefined {
  for (const { name, least } of condition) {
    if (least === 0) continue;
    if (!names.includes(name)) return `nothing gives "${name}"; the names are ${names.join(', ')}`;
    if (least > 1 && name !== COINS) return `the hero holds at most one ${name}`;
    if (condition.some((other) => other.name === name && other.most < least))
      return `it asks for ${name} and for none`;
  }
  return undefined;
}
