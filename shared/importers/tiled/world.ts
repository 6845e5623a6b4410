import type { ImportFile, ImportHost } from '../../importing/importer';
import type { Node } from '../../importing/node';
import type { Point, Size } from '../../math/geometry';
import { readDocument, typeOf } from './document';

const MOST_MAPS = 4096;
const LONGEST_NAME = 80;

/** A map of a world. Its place and size are in pixels. */
export interface Placement extends Point, Partial<Size> {
  readonly name: string;
}

/** A pattern is run on each name in a folder, so it may not be one that can take for ever. */
function patternOf(pattern: Node): RegExp {
  const source = pattern.text('regexp');
  const plain = source.replace(/\\./g, '_').replace(/\[[^\]]*\]/g, '_');
  const count = (signs: RegExp): number => plain.match(signs)?.length ?? 0;
  if (/\)[*+{]/.test(plain) || count(/[*+{]/g) > 4 || count(/[?|]/g) > 6 || source.length > 200)
    pattern.fail(`the pattern ${JSON.stringify(source.slice(0, 200))} is too intricate`);
  try {
    return new RegExp(source);
  } catch {
    return pattern.fail(`the pattern ${JSON.stringify(source)} is not a regular expression`);
  }
}

function sizeIn(node: Node, width: string, height: string, fallback?: Size): Partial<Size> {
  return {
    width: node.number(width, 0) || fallback?.width,
    height: node.number(height, 0) || fallback?.height,
  };
}

/** The maps that a world lists, and those in its folder whose names fit its patterns. */
export function placementsOf(world: Node, host: ImportHost): Placement[] {
  const listed = world.list('maps').map((map) => ({
    name: map.text('fileName'),
    x: map.number('x', 0),
    y: map.number('y', 0),
    ...sizeIn(map, 'width', 'height'),
  }));
  const patterns = world.list('patterns');
  if (listed.length + patterns.length > MOST_MAPS) world.fail(`has more than ${MOST_MAPS} maps`);
  const names =
    patterns.length > 0
      ? host.namesIn('.', world.file).filter(({ length }) => length <= LONGEST_NAME)
      : [];
  const matched = patterns.flatMap((pattern) => {
    const expression = patternOf(pattern);
    const step = {
      width: pattern.number('multiplierX', 1),
      height: pattern.number('multiplierY', 1),
    };
    return names.flatMap((name) => {
      const [, column, row] = expression.exec(name) ?? [];
      if (column === undefined || row === undefined) return [];
      const x = (parseInt(column, 10) || 0) * step.width + pattern.number('offsetX', 0);
      const y = (parseInt(row, 10) || 0) * step.height + pattern.number('offsetY', 0);
      return { name, x, y, ...sizeIn(pattern, 'mapWidth', 'mapHeight', step) };
    });
  });
  const all = [...listed, ...matched];
  if (all.length > MOST_MAPS) world.fail(`has more than ${MOST_MAPS} maps`);
  return all.length > 0 ? all : world.fail('this world holds no map');
}

/** An exported world lays floors side by side only to be looked at. Each comes back as a floor. */
export function floorFilesOf({ path, bytes }: ImportFile, host: ImportHost): string[] | undefined {
  const root = readDocument(bytes, path, 'map', 'world', 'tileset');
  if (typeOf(root.raw) !== 'world') return undefined;
  return placementsOf(root, host).map(({ name }) => host.locate(name, path));
}
