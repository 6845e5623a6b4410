import { inFile, InputError } from '../../errors';
import {
  MARKS,
  STAIRS_LAYER,
  type Slab,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
  type TiledTile,
} from '../../formats/tiled/model';
import type { ImportFile, ImportHost } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import { Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import type { Size } from '../../math/geometry';
import { clamp } from '../../math/numbers';
import { Catalog } from './catalog';
import { CellReader } from './cells';
import { stemOf } from './context';
import { readDocument } from './document';
import { COLOR } from './fields';
import { ObjectReader, type MapGrid } from './objects';
import { leaveOutProperties, readProperties } from './properties';

const MOST_LAYERS = 1024;
const FARTHEST_OFFSET = 2 ** 20;

const TOP: TiledLayer = {
  name: '',
  path: '',
  visible: true,
  locked: false,
  opacity: 1,
  offset: { x: 0, y: 0 },
};

/** The values of something's properties, with checked access. */
function marksOf(owner: Node): Node {
  const values = Array.from(readProperties(owner), ([name, { value }]) => [name, value] as const);
  return new Node(Object.fromEntries(values), owner.file);
}

/** Tiled writes `#aarrggbb` or `#rrggbb`. A group's tint multiplies its layers'. */
function tintOf(group: TiledLayer, node: Node): { tint?: string; alpha: number } {
  const [, alpha = 'ff', own = 'ffffff'] = COLOR.exec(node.text('tintcolor')) ?? [];
  const outer = group.tint?.slice(1) ?? 'ffffff';
  const channels = [0, 2, 4].map((at) => {
    const [a, b] = [own, outer].map((color) => parseInt(color.slice(at, at + 2), 16));
    return Math.round((a! * b!) / 255)
      .toString(16)
      .padStart(2, '0');
  });
  const tint = `#${channels.join('')}`;
  return { tint: tint === '#ffffff' ? undefined : tint, alpha: parseInt(alpha, 16) / 255 };
}

function foldInto(group: TiledLayer, node: Node): TiledLayer {
  const name = node.text('name');
  const x = group.offset.x + node.number('offsetx', 0);
  const y = group.offset.y + node.number('offsety', 0);
  if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST_OFFSET)
    node.fail(`the offset of layer "${name}" is over the limit of ${FARTHEST_OFFSET} pixels`);
  const marks = marksOf(node);
  const { tint, alpha } = tintOf(group, node);
  return {
    name,
    group: group.path || undefined,
    path: group === TOP ? name : `${group.path}/${name}`,
    visible: group.visible && node.flag('visible', true),
    locked: group.locked || node.flag('locked'),
    opacity: group.opacity * clamp(node.number('opacity', 1), 0, 1) * alpha,
    tint,
    depth: (['sorted', 'over'] as const).find((depth) => depth === marks.text(MARKS.depth)),
    offset: { x, y },
    terrain: marks.text(MARKS.terrain) || undefined,
    ownTerrain: marks.has(MARKS.terrainValue)
      ? { blocksWalking: marks.flag(MARKS.blocksWalking) }
      : undefined,
  };
}

function listLayerLosses(node: Node, label: string, leftOut: LeftOut): void {
  if (node.number('parallaxx', 1) !== 1 || node.number('parallaxy', 1) !== 1)
    leftOut.add('parallax', label);
  if (node.text('mode', 'normal') !== 'normal') leftOut.add('blend modes', label);
}

/** Every layer that is not a group, from the bottom up. An exported tile layer's properties are its fields. */
function* leavesOf(
  parent: Node,
  group: TiledLayer,
  isExport: boolean,
  leftOut: LeftOut,
): Generator<[Node, TiledLayer]> {
  for (const node of parent.list('layers')) {
    const layer = foldInto(group, node);
    const [type, label] = [node.text('type'), `layer "${layer.path}"`];
    const hasFields = isExport && type === 'tilelayer';
    if (!hasFields) leaveOutProperties(node, label, leftOut);
    listLayerLosses(node, label, leftOut);
    if (type === 'group') yield* leavesOf(node, layer, isExport, leftOut);
    else
      yield [
        node,
        hasFields && !layer.terrain ? { ...layer, properties: readProperties(node) } : layer,
      ];
  }
}

function gridOf(root: Node, marks: Node): MapGrid {
  const orientation = root.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    const name = orientation === 'staggered' ? 'staggered isometric' : orientation;
    root.fail(`${name} maps are not supported; only orthogonal ones are`);
  }
  const far = LIMITS.coordinate / 2;
  return {
    tileSize: {
      width: root.whole('tilewidth', 1, LIMITS.tileSize),
      height: root.whole('tileheight', 1, LIMITS.tileSize),
    },
    origin: {
      x: marks.whole(MARKS.originX, -far, far, 0),
      y: marks.whole(MARKS.originY, -far, far, 0),
    },
  };
}

function overlaps({ frames }: TiledTile, cell: Size): boolean {
  return frames.some(({ width, height }) => width > cell.width || height > cell.height);
}

function readCells(cells: CellReader, node: Node, layer: TiledLayer): void {
  try {
    cells.read(node);
  } catch (error) {
    const isOwn = error instanceof InputError && (error.file ?? node.file) === node.file;
    throw isOwn ? new InputError(`layer "${layer.path}": ${error.reason}`) : error;
  }
}

function readLayers(
  root: Node,
  cells: CellReader,
  objectReader: ObjectReader,
  leftOut: LeftOut,
): Pick<TiledMap, 'layers' | 'objects'> {
  const layers: TiledLayer[] = [];
  const objects: TiledObject[] = [];
  const filled: string[] = [];
  for (const [node, layer] of leavesOf(root, TOP, marksOf(root).has(MARKS.floor), leftOut)) {
    const [type, label] = [node.text('type'), `"${layer.path}"`];
    if (type === 'tilelayer') {
      const covers = objects.some(({ tile }) => tile !== undefined);
      if (layers.push(covers ? { ...layer, depth: 'over' } : layer) > MOST_LAYERS)
        root.fail(`has more than ${MOST_LAYERS} tile layers`);
      readCells(cells, node, layer);
    } else if (type === 'objectgroup') {
      const nodes = node.list('objects');
      for (const object of nodes) objects.push(objectReader.read(object, layer.offset));
      if (nodes.length > 0 && layer.path !== STAIRS_LAYER) filled.push(label);
      if (!layer.visible || layer.opacity < 1)
        leftOut.add('the hiding or opacity of object layers', label);
    } else leftOut.add(type === 'imagelayer' ? 'image layers' : 'layers of an unknown type', label);
  }
  for (const label of filled.length > 1 ? filled : [])
    leftOut.add('the sorting of objects into layers', label);
  return { layers, objects };
}

function identityOf(
  root: Node,
  marks: Node,
): Pick<TiledMap, 'name' | 'floor' | 'mapName' | 'properties'> {
  if (!marks.has(MARKS.floor)) return { name: stemOf(marks.file) };
  const floor = marks.whole(MARKS.floor, -LIMITS.floor, LIMITS.floor);
  const mapName = marks.text(MARKS.map) || undefined;
  return { name: marks.text(MARKS.name), floor, mapName, properties: readProperties(root) };
}

function readRoot(root: Node, host: ImportHost): { content: TiledMap; parts: Slab[] } {
  const marks = marksOf(root);
  const grid = gridOf(root, marks);
  const leftOut = new LeftOut();
  if (!marks.has(MARKS.floor)) leaveOutProperties(root, 'the map', leftOut);
  if (root.has('backgroundcolor')) leftOut.add('the background colour');
  const catalog = new Catalog({ host, leftOut });
  const resolve = catalog.resolver(root.list('tilesets'));
  const order = root.text('renderorder', 'right-down');
  const placedTiles = new Set<number>();
  const cells = new CellReader(host, root, grid.origin, (gid) => {
    const index = catalog.indexOf(resolve(gid));
    if (order !== 'right-down' && overlaps(catalog.tiles[index]!, grid.tileSize))
      leftOut.add(`the render order ${order}; large tiles overlap as in right-down`);
    placedTiles.add(index);
    return index;
  });
  const objectReader = new ObjectReader({ host, leftOut }, catalog, resolve, grid);
  const content = readLayers(root, cells, objectReader, leftOut);
  catalog.addSpares();
  const map = {
    ...identityOf(root, marks),
    ...content,
    tileSize: grid.tileSize,
    tiles: catalog.tiles,
    placedTiles,
    leftOut: leftOut.lines(),
  };
  return { content: map, parts: cells.slabs };
}

/** Reads a map with all that it refers to. Whatever is wrong with it shows here, before any edit. */
export function readMap(
  { path, bytes }: Pick<ImportFile, 'path' | 'bytes'>,
  host: ImportHost,
): { content: TiledMap; parts: Slab[] } {
  try {
    return readRoot(readDocument(bytes, path, 'map'), host);
  } catch (error) {
    throw error instanceof InputError ? inFile(path, error) : error;
  }
}
