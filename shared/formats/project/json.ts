import type * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { InputError } from '../../errors';

const LINE_WIDTH = 100;
/** Longer than any string, and still a small integer to V8. */
const ANY_ROOM = 2 ** 30 - 1;

/** The first fault of a value that a schema refuses, and where in the value it lies. */
export function faultOf(schema: z.ZodMiniType, value: unknown): string {
  const [issue] = schema.safeParse(value, { error: english().localeError }).error!.issues;
  const cause = issue!.message.replace('Invalid input: ', '').replace('undefined', 'nothing');
  return issue!.path.length > 0 ? `${issue!.path.join('.')}: ${cause}` : cause;
}

/** Checks a value against a schema, and returns it with its keys in the schema's order. */
export function conform<T>(schema: z.ZodMiniType<T>, value: unknown, file: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new InputError(faultOf(schema, value), file);
}

function isNumberList(value: unknown): value is number[] {
  return Array.isArray(value) && typeof value[0] === 'number';
}

function splits(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isNumberList(value);
}

/** On one line where that fits in `room`, and else a member a line. Each member is printed once. */
function print(value: unknown, indent: string, room: number): string {
  if (typeof value === 'number') return String(value);
  if (!splits(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  let line = '';
  let lines = '';
  for (const key of Object.keys(value)) {
    const member = (value as Record<string, unknown>)[key];
    if (member === undefined) continue;
    const label = isList ? '' : `${JSON.stringify(key)}: `;
    const text =
      label +
      print(member, inner, room === ANY_ROOM ? room : LINE_WIDTH - inner.length - label.length);
    line += line ? `, ${text}` : text;
    lines += (lines ? ',\n' : '') + inner + text;
  }
  // A member that had to be split is too long for its parent's line too.
  const whole = isList ? `[${line}]` : line ? `{ ${line} }` : '{}';
  if (whole.length < room) return whole;
  return isList ? `[\n${lines}\n${indent}]` : `{\n${lines}\n${indent}}`;
}

export function inlineJson(value: unknown): string {
  return print(value, '', ANY_ROOM);
}

/** One top-level key a line, and below that as few lines as fit. */
export function printJson(value: object): string {
  return `${print(value, '', 0)}\n`;
}
