import { groupBy } from '../../collections';
import { inFile, InputError } from '../../errors';
import { assetName } from '../../importing/assetName';
import type { ImportFile, ImportHost } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import type { Node } from '../../importing/node';
import { sampleOf } from '../../importing/sample';
import { LIMITS } from '../../limits';
import type { Rect } from '../../math/geometry';
import { CHUNK_SIZE } from '../../world/chunk';
import { Definitions } from './definitions';
import { FARTHEST, nameOf, pixelsOf, readDocument, requiredList, within } from './document';
import { FloorReader, type Context } from './floor';
import { IntGridValues } from './intGrid';
import type { LdtkFloor, LdtkPart, LdtkProject } from './model';
import { ChunkBudget } from './planes';
import { Tilesets } from './tilesets';

const MOST_LEVELS = 10_000;
const MOST_WORLDS = 256;

interface World {
  readonly name: string;
  readonly origin: string;
  readonly layout: string;
  readonly levels: readonly Node[];
}

/** `box` is in world pixels, and `area` in cells. */
interface PlacedLevel {
  readonly node: Node;
  readonly depth: number;
  readonly box: Rect;
  readonly area: Rect;
}

function checkVersion(root: Node): void {
  if (!root.has('jsonVersion')) root.fail('is not an LDtk project: "jsonVersion" is missing');
  const version = root.text('jsonVersion');
  if (/^0\.[0-7]\b/.test(version))
    root.fail(`is from LDtk ${version.slice(0, 12)}; save it with LDtk 0.8 or later`);
}

/** The grid that terrain is on: the default one, unless no layer that matters has it. */
function cellSize(layers: readonly Node[], defaultGrid: number): number {
  const grids = (test: (type: string) => boolean): number[] =>
    layers
      .filter((layer) => test(layer.text('__type')))
      .map((layer) => layer.whole('gridSize', 1, LIMITS.tileSize));
  const sizes = [grids((type) => type === 'IntGrid'), grids((type) => type !== 'Entities')].find(
    ({ length }) => length > 0,
  );
  return !sizes || sizes.includes(defaultGrid)
    ? defaultGrid
    : sizes.reduce((a, b) => Math.min(a, b));
}

function worldsOf(root: Node, { stem, origin }: ImportFile): World[] {
  const nodes = root.list('worlds');
  if (nodes.length > MOST_WORLDS) root.fail(`has more than ${MOST_WORLDS} worlds`);
  const worlds = (nodes.length > 0 ? nodes : [root]).map((node, index) => ({
    name: node === root ? assetName(stem, 'World') : nameOf(node, 'World'),
    // The first keeps its floors when the project gains more worlds.
    origin: index === 0 ? origin : `${origin}#${node.text('iid', String(index))}`,
    layout: node.text('worldLayout', 'Free'),
    levels: requiredList(node, 'levels'),
  }));
  const count = worlds.reduce((sum, { levels }) => sum + levels.length, 0);
  if (count === 0) root.fail('has no levels');
  if (count > MOST_LEVELS) root.fail(`has more than ${MOST_LEVELS} levels`);
  return worlds.filter(({ levels }) => levels.length > 0);
}

/** The levels of a linear layout touch, in their order. */
function placeLevels({ layout, levels }: World, { cell, budget }: Context): PlacedLevel[] {
  const next = { x: 0, y: 0 };
  return levels.map((node) =>
    within(`level "${nameOf(node, '')}"`, node, () => {
      const size = {
        width: node.whole('pxWid', 1, FARTHEST),
        height: node.whole('pxHei', 1, FARTHEST),
      };
      const at = layout.startsWith('Linear')
        ? next
        : { x: pixelsOf(node, 'worldX'), y: pixelsOf(node, 'worldY') };
      const box = { ...at, ...size };
      const [width, height] = [Math.ceil(size.width / cell), Math.ceil(size.height / cell)];
      if (layout === 'LinearVertical') next.y += height * cell;
      else next.x += width * cell;
      budget.spend(Math.ceil(width / CHUNK_SIZE) * Math.ceil(height / CHUNK_SIZE));
      const area = {
        x: Math.round(box.x / cell) + 0,
        y: Math.round(box.y / cell) + 0,
        width,
        height,
      };
      return { node, box, area, depth: node.whole('worldDepth', -LIMITS.floor, LIMITS.floor, 0) };
    }),
  );
}

/** Reads the files that a project names, and refuses to go on for ever. */
function fileReader(host: ImportHost): (reference: string, from: string) => Node {
  let total = 0;
  return (reference, from) => {
    const file = host.locate(reference, from);
    const bytes = host.read(file, (ends) => {
      if (/^\s*[^\s{]/.test(sampleOf(ends))) throw new InputError('is not an LDtk file', file);
    });
    if ((total += bytes.length) > LIMITS.fileBytes)
      throw new InputError(`its levels are over the limit of ${LIMITS.fileBytes >> 20} MB`, from);
    return readDocument(bytes, file);
  };
}

function readProject(
  file: ImportFile,
  host: ImportHost,
): { content: LdtkProject; parts: LdtkPart[] } {
  const open = fileReader(host);
  const given = readDocument(file.bytes, file.path);
  // A level's file lies in a folder that is named after its project, which has the definitions.
  const isLevel = !given.has('defs') && given.has('layerInstances');
  const root = isLevel ? open(`../${file.folder.replace(/^.*\//s, '')}.ldtk`, file.path) : given;
  checkVersion(root);
  const defs = root.child('defs') ?? root.fail('"defs" is missing');
  const worlds = isLevel
    ? [{ name: nameOf(given, 'Level'), origin: file.origin, layout: 'Linear', levels: [given] }]
    : worldsOf(root, file);

  const leftOut = new LeftOut();
  const layers = requiredList(defs, 'layers').toReversed();
  const defaultGrid = root.whole('defaultGridSize', 1, LIMITS.tileSize, 16);
  const ownCell = cellSize(layers, defaultGrid);
  const cell = file.keepsTileSize ? file.tileSize : ownCell;
  const tilesets = new Tilesets(defs, host, leftOut);
  const definitions = new Definitions(defs, cell, tilesets, leftOut);
  const context = {
    ...{ cell, defaultGrid, definitions, tilesets, leftOut },
    layers: new Map(layers.map((layer) => [layer.number('uid'), layer])),
    values: new IntGridValues(),
    budget: new ChunkBudget(),
  };

  const floors: LdtkFloor[] = [];
  const parts: LdtkPart[][] = [];
  worlds
    .map((world) => placeLevels(world, context))
    .forEach((placed, world) => {
      for (const [depth, levels] of [...groupBy(placed, (level) => level.depth)].sort(
        ([a], [b]) => a - b,
      )) {
        const reader = new FloorReader(context);
        for (const { node, box, area } of levels) {
          const isApart = !node.has('layerInstances') && node.has('externalRelPath');
          const level = isApart ? open(node.text('externalRelPath'), node.file) : node;
          within(`level "${nameOf(node, '')}"`, level, () => reader.addLevel(level, box, area));
        }
        const { parts: own, ...floor } = reader.finish(floors.length);
        floors.push({ world, depth, ...floor });
        parts.push(own);
      }
    });
  tilesets.addSheets();

  const content = {
    cell,
    ownCell,
    worlds: worlds.map(({ name, origin }) => ({ name, origin })),
    floors,
    tiles: tilesets.tiles,
    sources: context.values.sources,
    enums: definitions.enums(),
    kinds: definitions.kinds,
    levelFields: definitions.levelFields,
    hasRules: layers.some((layer) => layer.list('autoRuleGroups').length > 0),
    cells: context.budget.cells,
    leftOut: leftOut.lines(),
  };
  return { content, parts: parts.flat() };
}

/** Reads a project, or one of its level files. Whatever is wrong with it shows here, before any edit. */
export function readLdtk(
  file: ImportFile,
  host: ImportHost,
): { content: LdtkProject; parts: LdtkPart[] } {
  try {
    return readProject(file, host);
  } catch (error) {
    throw error instanceof InputError ? inFile(file.path, error) : error;
  }
}
