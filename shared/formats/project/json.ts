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

function isNumberList(value: unknown): value is number[] {
  return Array.isArray(value) && typeof value[0] === 'number';
}

function splits(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isNumberList(value);
}

/** `print` gets each member with its label, which in a list is empty. */
function joinMembers(
  value: object,
  separator: string,
  print: (label: string, member: unknown) => string,
): string {
  let text = '';
  for (const key of Object.keys(value)) {
    const member = (value as Record<string, unknown>)[key];
    if (member === undefined) continue;
    const label = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
    text += (text && separator) + print(label, member);
  }
  return text;
}

function inlineMember(label: string, member: unknown): string {
  return label + inlineJson(member);
}

export function inlineJson(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (!splits(value)) return JSON.stringify(value);
  const members = joinMembers(value, ', ', inlineMember);
  if (Array.isArray(value)) return `[${members}]`;
  return members ? `{ ${members} }` : '{}';
}

function blockJson(value: object, indent: string): string {
  const inner = `${indent}  `;
  const lines = joinMembers(value, ',\n', (label, member) => {
    const line = inner + label + inlineJson(member);
    if (line.length < LINE_WIDTH || !splits(member)) return line;
    return inner + label + blockJson(member, inner);
  });
  return Array.isArray(value) ? `[\n${lines}\n${indent}]` : `{\n${lines}\n${indent}}`;
}

/** One top-level key a line, and below that as few lines as fit. */
export function printJson(value: object): string {
  return `${blockJson(value, '')}\n`;
}
