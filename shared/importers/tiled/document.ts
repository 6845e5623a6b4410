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

type DocumentType = 'map' | 'world' | 'tileset' | 'template' | 'project';

/** Older files, and projects, do not say what they are. */
export function typeOf(root: Raw): unknown {
  if (root.type !== undefined) return root.type;
  if (root.layers) return 'map';
  return root.tilewidth ? 'tileset' : (root.maps ?? root.patterns) ? 'world' : 'project';
}

/** Reads XML or JSON, whatever the file is called. An error names the first of `types`. */
export function readDocument(bytes: Uint8Array, file: string, ...types: DocumentType[]): Node {
  try {
    const [utf8] = asUtf8([bytes], 'declaration');
    const root = parse(utf8!, file);
    const found = isRaw(root) && typeOf(root);
    if (isRaw(root) && types.some((type) => type === found)) return new Node(root, file);
    if (types[0] === 'map' && found === 'template')
      throw new InputError('a Tiled template comes in with a map that uses it');
    throw new InputError(`is not a Tiled ${types[0]}`);
  } catch (error) {
    throw inFile(file, error);
  }
}

/** Reads a file that another refers to. One that starts as neither XML nor JSON is not read further. */
export function readReferred(host: ImportHost, file: string, type: DocumentType): Node {
  const bytes = host.read(file, (ends) => {
    if (/^\s*[^\s<{]/.test(sampleOf(ends))) throw new InputError(`is not a Tiled ${type}`);
  });
  return readDocument(bytes, file, type);
}
