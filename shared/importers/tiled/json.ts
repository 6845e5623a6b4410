import { InputError } from '../../errors';
import { decodeText, parseJson } from '../../formats/text';
import { isRaw } from '../../importing/node';
import { LIMITS } from '../../limits';
import { find, holds, isDigit, skipSpaces } from './bytes';

const KEY = '"data"';

/** Where the list starts, if the key at a position has a list of numbers. */
function listAfterKey(bytes: Uint8Array, at: number): number | undefined {
  if (!holds(bytes, at, KEY)) return undefined;
  const colon = skipSpaces(bytes, at + KEY.length);
  const start = skipSpaces(bytes, colon + 1);
  const isList = holds(bytes, colon, ':') && holds(bytes, start, '[');
  return isList && isDigit(bytes[skipSpaces(bytes, start + 1)]) ? start + 1 : undefined;
}

/** Leaves each list of cells with one entry: the index of its bytes in `lists`. */
function cutCells(bytes: Uint8Array, file: string, lists: Uint8Array[]): string {
  const pieces: string[] = [];
  let kept = 0;
  for (let at = find(bytes, '"', 0); at < bytes.length; at = find(bytes, '"', at + 1)) {
    const start = listAfterKey(bytes, at);
    if (start === undefined) continue;
    pieces.push(decodeText(bytes.subarray(kept, start), file), String(lists.length));
    kept = at = find(bytes, ']', start);
    lists.push(bytes.subarray(start, kept));
  }
  return pieces.join('') + decodeText(bytes.subarray(kept), file);
}

function restoreCells(owner: unknown, lists: readonly Uint8Array[], depth: number): void {
  if (!isRaw(owner)) return;
  if (depth > LIMITS.nesting)
    throw new InputError(`layers are nested more than ${LIMITS.nesting} deep`);
  const { data, layers, chunks } = owner;
  const index: unknown = Array.isArray(data) && data.length === 1 ? data[0] : undefined;
  if (typeof index === 'number') Object.assign(owner, { data: lists[index] ?? data });
  for (const children of [layers, chunks]) {
    if (Array.isArray(children))
      for (const child of children) restoreCells(child, lists, depth + 1);
  }
}

/** Parses UTF-8. Lists of cells stay as bytes, which take far less memory than arrays. */
export function parseTiledJson(bytes: Uint8Array, file: string): unknown {
  const lists: Uint8Array[] = [];
  let root: unknown;
  try {
    root = JSON.parse(cutCells(bytes, file, lists));
  } catch {
    // Only the whole text gives the right line.
    return parseJson(decodeText(bytes, file), file);
  }
  restoreCells(root, lists, 0);
  return root;
}
