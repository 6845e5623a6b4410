// Godot's text format for values, resources and scenes.
import { compareText } from '@shared/collections';
import type { Point, Rect } from '@shared/math/geometry';
import { GENERATED_NOTICE } from '@shared/pack/constants';
import { createHash } from 'node:crypto';

/** Where all of an export lies, in the Godot project. */
export const FOLDER = 'undercroft';

/**
 * Godot's editor saves the resources that a scene uses along with it, and drops their comments. On
 * the texture that it writes first, this keeps such a file known as ours.
 */
export const LASTING_MARK = { 'metadata/generator': GENERATED_NOTICE };

/** Text that is written as it is. */
class Literal {
  constructor(readonly text: string) {}
}

/** A number is a float. What is undefined is left out. */
export type Value = Literal | string | number | boolean | readonly Value[] | Properties;
export interface Properties {
  readonly [key: string]: Value | undefined;
}

function quoted(text: string): string {
  // Godot's strings cannot hold a null.
  const escaped = text
    .replaceAll('\0', '\ufffd')
    .replace(/["\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(/\p{Cc}/gu, (control) =>
      control < '\x80' ? `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}` : control,
    );
  return `"${escaped}"`;
}

function entriesOf(properties: Properties): [string, string][] {
  return Object.entries(properties).flatMap(([key, value]): [string, string][] =>
    value === undefined ? [] : [[key, textOf(value)]],
  );
}

function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function textOf(value: Value): string {
  if (value instanceof Literal) return value.text;
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'number') return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
  const items = isList(value)
    ? value.map(textOf)
    : entriesOf(value)
        .sort(([a], [b]) => compareText(a, b))
        .map(([key, text]) => `${quoted(key)}: ${text}`);
  // A line each keeps the diffs of a long table small.
  const isLong = items.join().length > 400;
  const inside = isLong ? `\n${items.join(',\n')}\n` : items.join(', ');
  return isList(value) ? `[${inside}]` : `{${inside}}`;
}

function made(type: string, ...parts: readonly (number | string)[]): Literal {
  return new Literal(`${type}(${parts.join(', ')})`);
}

export function int(value: number): Value {
  return Number.isSafeInteger(value) ? new Literal(String(value)) : value;
}

export const vector2 = ({ x, y }: Point): Value => made('Vector2', x, y);
export const vector2i = ({ x, y }: Point): Value => made('Vector2i', x, y);
export const rect2 = (r: Rect): Value => made('Rect2', r.x, r.y, r.width, r.height);
export const rect2i = (r: Rect): Value => made('Rect2i', r.x, r.y, r.width, r.height);
export const stringName = (name: string): Value => new Literal(`&${quoted(name)}`);
export const nodePath = (path: string): Value => made('NodePath', quoted(path));
export const bytes = (data: Buffer): Value =>
  made('PackedByteArray', `"${data.toString('base64')}"`);
export const points = (list: readonly Point[]): Value =>
  made('PackedVector2Array', list.flatMap(({ x, y }) => [x, y]).join(', '));

export function corners({ x, y, width, height }: Rect): Value {
  const [right, bottom] = [x + width, y + height];
  return points([
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ]);
}

export function color(hex: string, alpha = 1): Value {
  return made('Color', ...[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255), alpha);
}

export function modulation(tint: string | undefined, opacity = 1): Value | undefined {
  return tint || opacity < 1 ? color(tint ?? '#ffffff', opacity) : undefined;
}

/** 63 bits that depend on the key alone. */
export function hashOf(key: string): bigint {
  return createHash('sha256').update(`${FOLDER} ${key}`).digest().readBigUInt64BE() >> 1n;
}

/** Godot spells a uid in base 34, with these digits. */
const UID_DIGITS = 'abcdefghijklmnopqrstuvwxy012345678';

export function uidOf(key: string): string {
  const digits = [...hashOf(key).toString(UID_DIGITS.length)];
  return `uid://${digits.map((digit) => UID_DIGITS[parseInt(digit, 36)]).join('')}`;
}

/** The id of a resource within its file. */
export function localId(type: string, key: string): string {
  return `${type}_${hashOf(key).toString(36)}`;
}

export function resourcePath(file: string): string {
  return `res://${FOLDER}/${file}`;
}

export function nodeName(name: string): string {
  return name.replace(/[.:@/"%\p{Cc}]/gu, '_').trim() || '_';
}

export function section(tag: string, attributes: Properties, properties: Properties = {}): string {
  const head = [tag, ...entriesOf(attributes).map(([key, text]) => `${key}=${text}`)].join(' ');
  const lines = entriesOf(properties).map(([key, text]) => `${key} = ${text}\n`);
  return `[${head}]\n${lines.join('')}`;
}

export interface NodeHead {
  readonly name: string;
  /** The path that `node` gave. The root has none. */
  readonly parent?: string;
  readonly type?: string;
  readonly instance?: Value;
  readonly groups?: readonly string[];
}

/** A `.tres` or a `.tscn` in the making. */
export class Document {
  private readonly externals = new Map<string, string>();
  private readonly internals = new Map<string, string>();
  private readonly nodes: string[] = [];

  /** By path alone: Godot picks the uids of images and scripts, and a path is good before any scan. */
  external(type: string, path: string): Value {
    const id = localId(type, path);
    this.externals.set(id, section('ext_resource', { type, path, id }));
    return made('ExtResource', quoted(id));
  }

  script(name: string): Value {
    return this.external('Script', resourcePath(`scripts/${name}.gd`));
  }

  /** Those of one type and key are one resource. */
  internal(type: string, key: string, properties: Properties): Value {
    const id = localId(type, key);
    this.internals.set(id, section('sub_resource', { type, id }, properties));
    return made('SubResource', quoted(id));
  }

  /** Returns its path from the root, which may be added last. */
  node({ name, type, parent, groups, instance }: NodeHead, properties?: Properties): string {
    const text = section('node', { name, type, parent, groups, instance }, properties);
    if (parent === undefined) this.nodes.unshift(text);
    else this.nodes.push(text);
    return parent === undefined ? '.' : parent === '.' ? name : `${parent}/${name}`;
  }

  /** The key gives it its uid. */
  asScene(key: string | undefined): string {
    return this.text('gd_scene', {}, key, this.nodes);
  }

  asResource(key: string, head: Properties, properties: Properties): string {
    return this.text('gd_resource', head, key, [section('resource', {}, properties)]);
  }

  private text(tag: string, head: Properties, key: string | undefined, body: string[]): string {
    const first = section(tag, { ...head, format: int(4), uid: key && uidOf(key) });
    const sections = [first, ...this.externals.values(), ...this.internals.values(), ...body];
    return `; ${GENERATED_NOTICE}\n${sections.join('\n')}`;
  }
}
