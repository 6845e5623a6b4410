import type * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { InputError } from '../../errors';

const LINE_WIDTH = 100;

/** Checks a value against a schema, and returns it with its keys in the schema's order. */
export function conform<T>(schema: z.ZodMiniType<T>, value: unknown, file: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = schema.safeParse(value, { error: english().localeError }).error!.issues;
  const cause = issue!.message.replace('Invalid input: ', '').replace('undefined', 'nothing');
  throw new InputError(issue!.path.length > 0 ? `${issue!.path.join('.')}: ${cause}` : cause, file);
}

function membersOf(value: object): [label: string, value: unknown][] {
  if (Array.isArray(value)) return value.map((item: unknown) => ['', item]);
  return Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]: [string, unknown]) => [`${JSON.stringify(key)}: `, member]);
}

function isNumberList(value: unknown): value is number[] {
  return Array.isArray(value) && typeof value[0] === 'number';
}

export function inlineJson(value: unknown): string {
  if (typeof value !== 'object' || value === null || isNumberList(value))
    return JSON.stringify(value);
  const members = membersOf(value).map(([label, member]) => label + inlineJson(member));
  if (Array.isArray(value)) return `[${members.join(', ')}]`;
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

function blockJson(value: object, indent: string): string {
  const inner = `${indent}  `;
  const lines = membersOf(value).map(([label, member]) => {
    const line = inner + label + inlineJson(member);
    const splits = typeof member === 'object' && member !== null && !isNumberList(member);
    return splits && line.length >= LINE_WIDTH ? inner + label + blockJson(member, inner) : line;
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

/** One top-level key a line, and below that as few lines as fit. */
export function printJson(value: object): string {
  return `${blockJson(value, '')}\n`;
}
