// Checks on parsed JSON. They stand in for a schema library, which would double the runtime's size.
import { isRecord } from '../collections';
import { InputError } from '../errors';

/** Returns the path of the first part of a value that is wrong, if there is one. */
export type Shape = (value: unknown) => string | undefined;

function passing(test: (value: unknown) => boolean): Shape {
  return (value) => (test(value) ? undefined : '');
}

export const text = passing((value) => typeof value === 'string');
export const flag = passing((value) => typeof value === 'boolean');

export const color = passing((value) => typeof value === 'string' && /^#[0-9a-f]{6}$/i.test(value));

export function number(min = -Number.MAX_VALUE, max = Number.MAX_VALUE): Shape {
  return passing((value) => typeof value === 'number' && value >= min && value <= max);
}

export function whole(min: number, max: number): Shape {
  const inRange = number(min, max);
  return (value) => (Number.isInteger(value) ? inRange(value) : '');
}

export function oneOf(...values: readonly unknown[]): Shape {
  return passing((value) => values.includes(value));
}

export function either(...shapes: readonly Shape[]): Shape {
  return passing((value) => shapes.some((shape) => shape(value) === undefined));
}

export function optional(shape: Shape): Shape {
  return (value) => (value === undefined ? undefined : shape(value));
}

function firstWrong<K extends string | number>(
  keys: Iterable<K>,
  check: (key: K) => string | undefined,
): string | undefined {
  for (const key of keys) {
    const wrong = check(key);
    if (wrong !== undefined) return `/${key}${wrong}`;
  }
  return undefined;
}

export function list(item: Shape, least = 0): Shape {
  return (value) =>
    Array.isArray(value) && value.length >= least
      ? firstWrong(value.keys(), (index) => item(value[index]))
      : '';
}

/** Later versions may add items at the end. */
export function row(...items: readonly Shape[]): Shape {
  return (value) =>
    Array.isArray(value) ? firstWrong(items.keys(), (index) => items[index]!(value[index])) : '';
}

/** Later versions may add fields. */
export function record(fields: Readonly<Record<string, Shape>>): Shape {
  const keys = Object.keys(fields);
  return (value) => (isRecord(value) ? firstWrong(keys, (key) => fields[key]!(value[key])) : '');
}

/** A record in which each of the `extras` may be absent. */
export function recordWith(
  fields: Readonly<Record<string, Shape>>,
  extras: Readonly<Record<string, Shape>>,
): Shape {
  const optionals = Object.entries(extras).map(([key, shape]) => [key, optional(shape)] as const);
  return record({ ...fields, ...Object.fromEntries(optionals) });
}

export function dictionary(item: Shape): Shape {
  return (value) =>
    isRecord(value) ? firstWrong(Object.keys(value), (key) => item(value[key])) : '';
}

/** A record whose `kind` says what else it holds. Kinds that are not listed pass, to be skipped. */
export function byKind(shapes: Readonly<Record<string, Shape>>): Shape {
  return (value) => {
    if (!isRecord(value) || typeof value.kind !== 'string') return '';
    return Object.hasOwn(shapes, value.kind) ? shapes[value.kind]!(value) : undefined;
  };
}

export function parseShaped<T>(bytes: Uint8Array, shape: Shape): T {
  const value: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  const wrong = shape(value);
  if (wrong !== undefined) throw new InputError(`there is a bad value at ${wrong || '/'}`);
  return value as T;
}
