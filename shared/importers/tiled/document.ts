import { inFile, InputError } from '../../errors';
import { decodeText, encodingOf } from '../../formats/text';
import { holds, skipSpaces } from './bytes';
import { parseTiledJson } from './json';
import { isRaw, Node, type Raw } from './node';
import { fromTmx } from './tmx';
import { parseXml } from './xml';

const BYTE_ORDER_MARK = '\xef\xbb\xbf';
const LATIN = /^<\?xml[^>]*encoding=["'](iso-8859-1|latin-?1|windows-1252)["']/i;

function asUtf8(bytes: Uint8Array, file: string): Uint8Array {
  if (encodingOf(bytes) !== 'utf-8') return new TextEncoder().encode(decodeText(bytes, file));
  if (LATIN.test(String.fromCharCode(...bytes.subarray(0, 100))))
    return new TextEncoder().encode(new TextDecoder('latin1').decode(bytes));
  return holds(bytes, 0, BYTE_ORDER_MARK) ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;
}

function parse(bytes: Uint8Array, file: string): unknown {
  const start = skipSpaces(bytes, 0);
  if (start === bytes.length) throw new InputError('is empty', file);
  if (holds(bytes, start, '{')) return parseTiledJson(bytes, file);
  return holds(bytes, start, '<') ? fromTmx(parseXml(bytes, file)) : undefined;
}

/** JSON from before Tiled 1.0 does not say what it is. */
function typeOf(root: Raw): unknown {
  return root.type ?? (root.layers ? 'map' : root.tilewidth ? 'tileset' : undefined);
}

/** Reads XML or JSON, whatever the file is called. */
export function readDocument(
  bytes: Uint8Array,
  file: string,
  type: 'map' | 'tileset' | 'template',
): Node {
  try {
    const root = parse(asUtf8(bytes, file), file);
    const found = isRaw(root) && typeOf(root);
    if (isRaw(root) && found === type) return new Node(root, file);
    if (type === 'map' && (found === 'tileset' || found === 'template'))
      throw new InputError('a Tiled tileset or template comes in with a map that uses it');
    throw new InputError(`is not a Tiled ${type}`);
  } catch (error) {
    throw inFile(file, error);
  }
}
