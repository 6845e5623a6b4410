import { InputError } from '../errors';
import { clamp } from '../math/numbers';
import type { Settings } from './settings';

/** It holds while the named amount is from `least` to `most`. */
export interface Term {
  readonly name: string;
  readonly least: number;
  readonly most: number;
}

/** Terms that must all hold. An empty one holds. */
export type Condition = readonly Term[];

/** One step of an effect. */
export interface Change {
  readonly name: string;
  readonly op: 'add' | 'set' | 'flip';
  /** What is added, which may be less than 0, or set. */
  readonly amount: number;
}

/** Changes that are made in order. */
export type Effect = readonly Change[];

/** A variable stays between 0 and this. */
export const MOST_AMOUNT = 65_535;

export const COINS = 'coins';

export function keyName(color: string): string {
  return `${color}_key`;
}

const NAME = '[\\p{L}_][\\p{L}\\p{N}_]*(?:-\\p{L}[\\p{L}\\p{N}_]*)*';
const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');
const TERM = new RegExp(`^(!?)\\s*(${NAME})(?:\\s*>=\\s*(\\d+))?$`, 'u');
const CHANGE = new RegExp(`^(${NAME})\\s*(?:([-+=])\\s*(\\d+)|=\\s*!\\s*\\1)$`, 'u');

/** Letters, digits and `_`. A hyphen must come before a letter, or it would be a minus. */
export function isVariableName(name: string): boolean {
  return WHOLE_NAME.test(name);
}

function partsOf(text: string, part: string): string[] {
  const parts = text.trim() === '' ? [] : text.split(',').map((each) => each.trim());
  if (parts.includes('')) throw new InputError(`a comma needs a ${part} on each side`);
  return parts;
}

function parseTerm(text: string): Term {
  const [, not, name, least] = TERM.exec(text) ?? [];
  if (!name || (not && least))
    throw new InputError(`"${text}" is not a term such as gold_key, coins>=3 or !gold_key`);
  return not ? { name, least: 0, most: 0 } : { name, least: Number(least ?? 1), most: Infinity };
}

function parseChange(text: string): Change {
  const [, name, sign, digits] = CHANGE.exec(text) ?? [];
  if (!name)
    throw new InputError(`"${text}" is not a step such as gem+1, gem-1, alarm=1 or lever=!lever`);
  if (!sign) return { name, op: 'flip', amount: 0 };
  const amount = Math.min(Number(digits), MOST_AMOUNT);
  return { name, op: sign === '=' ? 'set' : 'add', amount: sign === '-' ? -amount : amount };
}

/** Reads text such as `gold_key, coins>=3, !red_key`. Throws an `InputError` that says what is wrong. */
export function parseCondition(text: string): Condition {
  return partsOf(text, 'term').map(parseTerm);
}

/** The same for text such as `small_key-1, alarm=1, lever=!lever`. */
export function parseEffect(text: string): Effect {
  return partsOf(text, 'step').map(parseChange);
}

/** What the game makes of a condition: one that cannot be read never holds. The check reports it. */
export function readCondition(text: string): Condition {
  try {
    return parseCondition(text);
  } catch {
    return [{ name: COINS, least: 1, most: 0 }];
  }
}

/** An effect that cannot be read does nothing. */
export function readEffect(text: string): Effect {
  try {
    return parseEffect(text);
  } catch {
    return [];
  }
}

export function formatCondition(condition: Condition): string {
  const textOf = ({ name, least, most }: Term): string =>
    most === 0 ? `!${name}` : least === 1 ? name : `${name}>=${least}`;
  return condition.map(textOf).join(', ');
}

export function formatEffect(effect: Effect): string {
  const textOf = ({ name, op, amount }: Change): string =>
    name + { flip: `=!${name}`, set: `=${amount}`, add: amount < 0 ? amount : `+${amount}` }[op];
  return effect.map(textOf).join(', ');
}

export function changed(value: number, { op, amount }: Omit<Change, 'name'>): number {
  if (op === 'flip') return Number(value === 0);
  return op === 'set' ? amount : clamp(value + amount, 0, MOST_AMOUNT);
}

export function keyColors({ tags }: Pick<Settings, 'tags'>): readonly string[] {
  const color = tags.find(({ name }) => name === 'color');
  return color?.kind === 'choice' ? color.values : [];
}

/** The names that need no declaring: `coins`, and a key of each colour. */
export function builtInNames(settings: Pick<Settings, 'tags'>): string[] {
  return [COINS, ...keyColors(settings).map(keyName)];
}

/** The project's variables, and then the built-in names. */
export function conditionNames(settings: Pick<Settings, 'tags' | 'variables'>): string[] {
  const declared = settings.variables?.map(({ name }) => name) ?? [];
  return [...new Set([...declared, ...builtInNames(settings)])];
}
