import { sameValue, uniqueNamer } from '../../collections';
import { inFile, InputError } from '../../errors';
import { LayerDigest } from '../../formats/tiled/digest';
import {
  ENTITIES_LAYER,
  MARKS,
  STAIRS_LAYER,
  type Slab,
  type Stray,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
  type TiledRoom,
  type TiledTile,
} from '../../formats/tiled/model';
import type { ImportFile, ImportHost } from '../../importing/importer';
import { LeftOut } from '../../importing/leftOut';
import type { Node } from '../../importing/node';
import { MissingFile } from '../../importing/problem';
import { LIMITS } from '../../limits';
import { samePoint, type Point, type Size } from '../../math/geometry';
import { clamp } from '../../math/numbers';
import { CHUNK_CELLS } from '../../world/chunk';
import { Catalog } from './catalog';
import { CellReader } from './cells';
import { attempt, COLOR, stemOf, type ReadContext } from './context';
import { readDocument, readReferred, typeOf } from './document';
import { readGame } from './game';
import { cutImageLayer } from './imageLayer';
import { leavesOf, marksOf, withDepths, type FoldedLayer, type Stratum } from './layers';
import { ObjectReader, type MapGrid } from './objects';
import { standInOrder } from './order';
import { PropertyTypes } from './properties';
import { sourcesOf } from './sources';
import { Templates } from './templates';
import { TraitReader } from './traits';
import { placementsOf, type Placement } from './world';

/** In one map, and over all of a world's. */
const MOST_LAYERS = 1024;
const MOST_WORLD_LAYERS = 2 ** 16;
const MOST_MARKED_STRAYS = 100;

const EDITS_LOSS = `edits to layers that the export works out (edit "${ENTITIES_LAYER}", the terrain's layers or a hidden source layer instead)`;

function tileSizeOf(root: Node): Size {
  const orientation = root.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    const name = orientation === 'staggered' ? 'staggered isometric' : orientation;
    root.fail(`${name} maps are not supported; only orthogonal ones are`);
  }
  return {
    width: root.whole('tilewidth', 1, LIMITS.tileSize),
    height: root.whole('tileheight', 1, LIMITS.tileSize),
  };
}

function isLarger({ frames }: TiledTile, cell: Size): boolean {
  return frames.some(({ width, height }) => width > cell.width || height > cell.height);
}

type Identity = Pick<TiledMap, 'name' | 'floor' | 'mapName' | 'game'>;

/** Reads one map, or a world's maps side by side, with one list of tiles. */
class MapReader {
  readonly catalog: Catalog;
  readonly cells: CellReader;
  private readonly traits: TraitReader;
  private readonly objectReader: ObjectReader;
  private readonly rooms: TiledRoom[] = [];
  private readonly layers: TiledLayer[] = [];
  private readonly objects: TiledObject[] = [];
  private readonly placedTiles = new Set<number>();
  private readonly strays: Stray[] = [];
  private strayCount = 0;
  private background?: string;

  constructor(
    private readonly context: ReadContext,
    private readonly tileSize: Size,
  ) {
    this.catalog = new Catalog(context);
    this.cells = new CellReader(context.host);
    const templates = new Templates(context.host, this.catalog);
    this.traits = new TraitReader(context, this.catalog, templates, tileSize);
    this.objectReader = new ObjectReader(context, this.catalog, templates, this.traits);
  }

  /** Without a placement, it is a map by itself. */
  add(root: Node, placement?: Placement): Identity {
    const { types, leftOut } = this.context;
    const properties = types.withClass(root);
    const marks = marksOf(properties, root.file);
    const name = stemOf(root.file);
    const tileSize = tileSizeOf(root);
    if (!sameValue(tileSize, this.tileSize))
      leftOut.add("tile sizes other than that of the world's first map", name);
    const far = LIMITS.coordinate / 2;
    const origin = placement
      ? this.cornerOf(placement, root)
      : {
          x: marks.whole(MARKS.originX, -far, far, 0),
          y: marks.whole(MARKS.originY, -far, far, 0),
        };
    const side = (key: 'width' | 'height'): number =>
      clamp(
        Math.ceil(
          root.flag('infinite') ? (placement?.[key] ?? 0) / tileSize[key] : root.number(key, 0),
        ),
        0,
        2 ** 20,
      );
    const size = { width: side('width'), height: side('height') };
    const room =
      this.rooms.push({
        name,
        properties,
        area: size.width * size.height > 0 ? { ...origin, ...size } : undefined,
      }) - 1;
    const [, alpha, color] = COLOR.exec(root.text('backgroundcolor')) ?? [];
    const background = color && alpha !== '00' ? `#${color.toLowerCase()}` : undefined;
    if (background && background !== (this.background ??= background))
      leftOut.add("background colours other than the world's first", name);

    const resolve = this.catalog.resolver(root.list('tilesets'));
    const isExport = !placement && marks.has(MARKS.floor);
    const strata = this.readLayers(
      root,
      { tileSize, origin, room, resolve },
      size,
      placement !== undefined,
    );
    const ordered = isExport ? strata : withDepths(strata, leftOut);
    const objects = ordered.filter((each) => Array.isArray(each)).flat();
    for (const object of isExport ? objects : standInOrder(objects, this.catalog.tiles, tileSize))
      this.objects.push(object);
    for (const each of ordered)
      if (!Array.isArray(each)) this.layers.push({ ...each, isGround: each.isGround && !isExport });
    if (!isExport) return { name };
    return {
      name: marks.text(MARKS.name),
      floor: marks.whole(MARKS.floor, -LIMITS.floor, LIMITS.floor),
      mapName: marks.text(MARKS.map) || undefined,
      game: readGame(marks, (gid) => this.catalog.indexOf(resolve(gid)), leftOut),
    };
  }

  finish(identity: Identity & Pick<TiledMap, 'origin' | 'isWorld'>): TiledMap {
    const {
      catalog,
      rooms,
      layers,
      objects,
      placedTiles,
      strays,
      strayCount,
      tileSize,
      background,
    } = this;
    const { types, leftOut } = this.context;
    catalog.addSpares();
    const map = {
      ...identity,
      ...this.traits.readAll(),
      ...{ rooms, layers, objects, placedTiles, strays, strayCount, tileSize, background },
      tiles: catalog.tiles,
      classes: new Map(objects.map(({ className }) => [className, types.defaults(className)])),
      cells: this.cells.slabs.reduce((sum, { keys }) => sum + keys.length * CHUNK_CELLS, 0),
    };
    return { ...map, sources: sourcesOf(map, this.traits.named), leftOut: leftOut.lines() };
  }

  private cornerOf({ name, x, y }: Placement, root: Node): Point {
    const exact = { x: x / this.tileSize.width, y: y / this.tileSize.height };
    if (!(Math.max(Math.abs(exact.x), Math.abs(exact.y)) <= LIMITS.coordinate / 4))
      root.fail(`its world puts it beyond the limit of ±${LIMITS.coordinate / 4} cells`);
    const corner = { x: Math.round(exact.x) + 0, y: Math.round(exact.y) + 0 };
    if (!samePoint(corner, exact))
      this.context.leftOut.add(
        'the places of maps that lie between cells, which are rounded',
        name,
      );
    return corner;
  }

  private markStray(at: Point, reason: () => string): void {
    if (this.strayCount++ < MOST_MARKED_STRAYS) this.strays.push({ ...at, reason: reason() });
  }

  private readLayers(
    root: Node,
    grid: Omit<MapGrid, 'onStray'>,
    size: Size,
    inWorld: boolean,
  ): Stratum[] {
    const { catalog, cells, context } = this;
    const { leftOut } = context;
    const { tileSize, origin, resolve } = grid;
    const order = root.text('renderorder', 'right-down');
    const where = inWorld ? `${stemOf(root.file)}: ` : '';
    let label = '';
    this.objectReader.startMap({
      ...grid,
      onStray: (at, reason) => this.markStray(at, () => where + reason()),
    });
    cells.startMap({
      isInfinite: root.flag('infinite'),
      origin,
      onStray: (at, reason) => this.markStray(at, () => `${where}layer ${label}: ${reason()}`),
      indexOfGid: (gid) => {
        const index = catalog.indexOf(resolve(gid));
        if (order !== 'right-down' && isLarger(catalog.tiles[index]!, tileSize))
          leftOut.add(`the render order ${order}; large tiles overlap as in right-down`);
        this.placedTiles.add(index);
        return index;
      },
    });
    const strata: Stratum[] = [];
    const uniqueKey = uniqueNamer([]);
    let [count, hasTiles] = [0, false];
    for (const [node, layer] of leavesOf(root, context)) {
      const type = node.text('type');
      label = `"${layer.path}"`;
      if (layer.properties.has(MARKS.role)) {
        if (this.isEdited(node, layer)) leftOut.add(EDITS_LOSS, where + label);
      } else if (type === 'objectgroup') {
        const read = node.list('objects').map((object) => ({
          y: object.number('y', 0),
          object: this.objectReader.read(object, layer),
        }));
        if (node.text('draworder') !== 'index') read.sort((a, b) => a.y - b.y);
        if (read.length > 0) strata.push(read.map(({ object }) => object));
        else if (layer.properties.size > 0)
          leftOut.add('the properties of object layers that are empty', label);
      } else if (type === 'tilelayer' || type === 'imagelayer') {
        if (++count > MOST_LAYERS) root.fail(`has more than ${MOST_LAYERS} tile layers`);
        if (count + this.layers.length > MOST_WORLD_LAYERS)
          root.fail(`its world has more than ${MOST_WORLD_LAYERS} layers`);
        const isGround = type === 'tilelayer';
        if (isGround) this.readCells(node, label);
        else this.readImage(node, layer, grid, size);
        const key = uniqueKey(!inWorld && node.has('id') ? node.text('id') : layer.path);
        strata.push({
          ...layer,
          key,
          room: grid.room,
          isGround,
          isBottom: isGround && !hasTiles,
          sources: isGround ? layer.sources : [],
        });
        hasTiles ||= isGround;
      } else leftOut.add('layers of an unknown type', label);
    }
    const filled = strata
      .filter((each) => Array.isArray(each))
      .filter(([first]) => first!.layer !== STAIRS_LAYER);
    for (const [first] of filled.length > 1 ? filled : [])
      leftOut.add('the grouping of objects into layers', `"${first!.layer}"`);
    return strata;
  }

  /** Whether a layer that an export worked out differs from what was written. */
  private isEdited(node: Node, { properties, offset }: FoldedLayer): boolean {
    const written = properties.get(MARKS.digest)?.value;
    if (written === undefined) return false;
    const digest = new LayerDigest();
    try {
      if (node.text('type') === 'tilelayer') this.cells.sum(node, digest);
      for (const object of node.list('objects')) {
        const at = (key: string): number => object.number(key, 0);
        digest.addObject({
          ...{ x: at('x'), y: at('y'), width: at('width'), height: at('height') },
          ...{ gid: at('gid'), rotation: at('rotation') },
        });
      }
    } catch (error) {
      // Nothing of it is kept, so its damage is no reason to refuse the map.
      if (error instanceof InputError) return true;
      throw error;
    }
    return digest.text(offset) !== written;
  }

  private readCells(node: Node, label: string): void {
    try {
      this.cells.read(node);
    } catch (error) {
      const isOwn = error instanceof InputError && (error.file ?? node.file) === node.file;
      throw isOwn && !(error instanceof MissingFile)
        ? new InputError(`layer ${label}: ${error.reason}`, node.file)
        : error;
    }
  }

  private readImage(
    node: Node,
    layer: FoldedLayer,
    { tileSize, origin }: Pick<MapGrid, 'tileSize' | 'origin'>,
    size: Size,
  ): void {
    this.cells.startLayer();
    if (node.text('image') === '') return;
    attempt(this.context.leftOut, 'images that cannot be laid out', () =>
      cutImageLayer(
        node,
        layer,
        tileSize,
        size,
        this.context,
        (tile) => this.catalog.add(tile),
        (x, y, tile) => {
          this.placedTiles.add(tile);
          this.cells.put(origin.x + x, origin.y + y, tile);
        },
      ),
    );
  }
}

function readRoot(
  root: Node,
  origin: string,
  host: ImportHost,
): { content: TiledMap; parts: Slab[] } {
  const leftOut = new LeftOut();
  const context = { host, leftOut, types: new PropertyTypes(root.file, host, leftOut) };
  const type = typeOf(root.raw);
  let identity: Identity = { name: stemOf(root.file) };
  let reader: MapReader | undefined;
  if (type === 'map') identity = (reader = new MapReader(context, tileSizeOf(root))).add(root);
  for (const placement of type === 'world' ? placementsOf(root, host) : []) {
    const map = readReferred(host, host.locate(placement.name, root.file), 'map');
    try {
      (reader ??= new MapReader(context, tileSizeOf(map))).add(map, placement);
    } catch (error) {
      throw error instanceof InputError ? inFile(map.file, error) : error;
    }
  }
  if (!reader) {
    const side = (key: string): number => root.whole(key, 0, LIMITS.imageSide, 0) || 1;
    reader = new MapReader(context, { width: side('tilewidth'), height: side('tileheight') });
    // By itself, a tileset whose pictures cannot be read is an error, and not a loss.
    const tileset = reader.catalog.open(root);
    const [id] = tileset.details.keys();
    if (tileset.cellCount() === 0) tileset.tile(id ?? 0);
  }
  return {
    content: reader.finish({ ...identity, origin, isWorld: type === 'world' }),
    parts: reader.cells.slabs,
  };
}

/** Reads a map, a world or a tileset with all that it refers to. Whatever is wrong shows here, before any edit. */
export function readMap(
  { path, bytes, origin }: Pick<ImportFile, 'path' | 'bytes' | 'origin'>,
  host: ImportHost,
): { content: TiledMap; parts: Slab[] } {
  try {
    return readRoot(readDocument(bytes, path, 'map', 'world', 'tileset'), origin, host);
  } catch (error) {
    throw error instanceof InputError ? inFile(path, error) : error;
  }
}
