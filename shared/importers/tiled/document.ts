import { inFile, InputError } from '../../errors';
import { asUtf8 } from '../../formats/text';
import type { ImportHost } from '../../importing/importer';
import { isRaw, Node, type Raw } from '../../importing/node';
import { sampleOf } from '../../importing/sample';
import { parseTiledJson } from './json';
import { fromTmx } from './tmx';
import { parseXml } from './xml';

function parse(bytes: Uint8Array, file: string): unknown {
  const [first] = sampleOf(bytes).trimStart();
  if (!first) throw new InputError('is empty', file);
  if (first === '{') return parseTiledJson(bytes, file);
  return first === '<' ? fromTmx(parseXml(bytes, file)) : undefined;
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
    const [utf8] = asUtf8([bytes], 'declaration');
    const root = parse(utf8!, file);
    const found = isRaw(root) && typeOf(root);
    if (isRaw(root) && found === type) return new Node(root, file);
    if (type === 'map' && (found === 'tileset' || found === 'template'))
      throw new InputError('a Tiled tileset or template comes in with a map that uses it');
    throw new InputError(`is not a Tiled ${type}`);
  } catch (error) {
    throw inFile(file, error);
  }
}

/** Reads a file that a map refers to. One that starts as neither XML nor JSON is not read further. */
export function readReferred(host: ImportHost, file: string, type: 'tileset' | 'template'): Node {
  const bytes = host.read(file, (ends) => {
    if (/^\s*[^\s<{]/.test(sampleOf(ends))) throw new InputError(`is not a Tiled ${type}`);
  });
  return readDocument(bytes, file, type);
}
