import { InputError } from '../../errors';
import { decodeText, parseJson } from '../../formats/text';
import { assetName } from '../../importing/assetName';
import { isRaw, Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import type { Point } from '../../math/geometry';

/** In pixels, and within the world's limit at any size of cell. */
export const FARTHEST = LIMITS.coordinate / 8;
const MOST_BYTES = 2 ** 27;

/** JSON takes several times its size in memory. */
export function checkDocumentSize(size: number, file: string): void {
  if (size > MOST_BYTES)
    throw new InputError(`is larger than the limit of ${MOST_BYTES >> 20} MB for LDtk files`, file);
}

export function readDocument(bytes: Uint8Array, file: string): Node {
  checkDocumentSize(bytes.length, file);
  const root = parseJson(decodeText(bytes, file), file);
  if (!isRaw(root)) throw new InputError('is not an LDtk file', file);
  return new Node(root, file);
}

/** Says where in a file an error is. One in another file keeps that file's name. */
export function within<T>(place: string, { file }: Node, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const isOwn =
      error instanceof InputError &&
      error.constructor === InputError &&
      (error.file ?? file) === file;
    throw isOwn ? new InputError(`${place}: ${error.reason}`, file, error.line) : error;
  }
}

/** A list that must be there, even if it is empty. */
export function requiredList(node: Node, key: string): Node[] {
  return node.has(key) ? node.list(key) : node.fail(`"${key}" is missing`);
}

/** A list of anything but objects. */
export function valuesOf(node: Node, key: string): readonly unknown[] {
  const values = node.get(key) ?? [];
  return Array.isArray(values) ? values : node.fail(`"${key}" should be a list`);
}

export function pixelsOf(node: Node, key: string, fallback?: number): number {
  return node.whole(key, -FARTHEST, FARTHEST, fallback);
}

export function pairOf(node: Node, key: string): Point {
  const [x, y] = valuesOf(node, key);
  if (typeof x !== 'number' || typeof y !== 'number') node.fail(`"${key}" should be two numbers`);
  if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST)
    node.fail(`"${key}" is beyond the limit of ±${FARTHEST}`);
  return { x, y };
}

/** LDtk writes `#RRGGBB`, or the same as a number. */
export function colorOf(value: unknown): string | undefined {
  const text =
    typeof value === 'number' ? `#${(value & 0xffffff).toString(16).padStart(6, '0')}` : value;
  return typeof text === 'string' && /^#[0-9a-f]{6}$/i.test(text) ? text.toLowerCase() : undefined;
}

export function nameOf(node: Node, fallback: string): string {
  return assetName(node.text('identifier'), fallback);
}
