import { getOrCreate } from '../../collections';
import { InputError } from '../../errors';
import { flipOfGid, GID_MASK } from '../../formats/tiled/gid';
import type { TiledObject, TiledValue } from '../../formats/tiled/model';
import { tidy } from '../../formats/tiled/points';
import { Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import { FACING_DOWN, toRadians } from '../../math/angle';
import type { Point, Size } from '../../math/geometry';
import { wrap } from '../../math/numbers';
import { Flip } from '../../world/tiles';
import type { Catalog, GidResolver, TileRef } from './catalog';
import { objectLabel, type ReadContext } from './context';
import { readReferred } from './document';
import { classOf, readProperties } from './properties';

/** Over all of a map's objects. A template multiplies its own by its instances. */
const MOST_VALUES = 2 ** 22;
/** In tiles. A project can store no smaller side. */
const SMALLEST_AREA = 1 / 64;

/** An object, and the tilesets that its `gid` counts in. */
interface Source {
  readonly node: Node;
  readonly resolve: GidResolver;
}

interface Shape {
  /** In pixels from the object's own position, before it is turned. */
  readonly centre: Point;
  readonly fields: [string, TiledValue][];
  readonly tile?: number;
  /** Of a plain rectangle, in tiles. */
  readonly size?: Size;
}

/** How the map's pixels lie on the floor. */
export interface MapGrid {
  readonly tileSize: Size;
  /** The cell of the map's top left corner. */
  readonly origin: Point;
}

function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Which point of its picture a tile object's position is, in shares of the picture's size. */
function anchorOf(alignment: string): Point {
  if (alignment === '' || alignment === 'unspecified') return { x: 0, y: 1 };
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}

export class ObjectReader {
  private readonly templates = new Map<string, Source>();
  private values = 0;

  constructor(
    private readonly context: ReadContext,
    private readonly catalog: Catalog,
    private readonly resolve: GidResolver,
    private readonly grid: MapGrid,
  ) {}

  /** `offset` is that of the object's layer, in pixels. */
  read(own: Node, offset: Point): TiledObject {
    const template = own.has('template') ? this.template(own) : undefined;
    const node = new Node({ ...template?.node.raw, ...own.raw }, own.file);
    const identity = { id: own.number('id', 0), name: node.text('name') };
    const label = objectLabel(identity);
    const gid = node.whole('gid', 0, 2 ** 32 - 1, 0);
    const resolve = template && !own.has('gid') ? template.resolve : this.resolve;
    try {
      const ref = gid & GID_MASK ? resolve(gid & GID_MASK) : undefined;
      const shape = ref
        ? this.tileShape(node, ref, flipOfGid(gid), label)
        : this.shape(node, label);
      const layers = [ref?.tileset.detailsOf(ref.id), template?.node, own].flatMap((n) => n ?? []);
      const properties = new Map(layers.flatMap((layer) => [...readProperties(layer)]));
      const area = shape.size && { size: shape.size, properties: new Map(properties) };
      for (const [name, value] of shape.fields)
        properties.set(properties.has(name) ? `object_${name}` : name, value);
      this.count(properties.values());
      if (!node.flag('visible', true)) this.context.leftOut.add('the hiding of objects', label);
      const rotation = node.number('rotation', 0);
      return {
        ...identity,
        ...this.place(own, turned(shape.centre, rotation), offset),
        className: layers.map(classOf).findLast(Boolean) ?? '',
        facing: tidy(wrap(FACING_DOWN - rotation, 360)),
        tile: shape.tile,
        area,
        properties,
      };
    } catch (error) {
      if (!(error instanceof InputError) || error.file !== undefined) throw error;
      throw new InputError(`${label}${gid ? `: tile id ${gid & GID_MASK}` : ''}: ${error.reason}`);
    }
  }

  private count(values: Iterable<TiledValue>): void {
    for (const { type, value } of values) this.values += type === 'path' ? value.length + 1 : 1;
    if (this.values > MOST_VALUES)
      throw new InputError(`the objects have more than ${MOST_VALUES} properties and points`);
  }

  private template(instance: Node): Source {
    const { host } = this.context;
    const file = host.locate(instance.text('template'), instance.file);
    return getOrCreate(this.templates, file, () => {
      const root = readReferred(host, file, 'template');
      const tileset = root.child('tileset');
      return {
        node: root.child('object') ?? root.fail('holds no object'),
        resolve: this.catalog.resolver(tileset ? [tileset] : []),
      };
    });
  }

  private inTiles({ x, y }: Point): Point {
    const { width, height } = this.grid.tileSize;
    const point = { x: tidy(x / width), y: tidy(y / height) };
    if (Math.max(Math.abs(point.x), Math.abs(point.y)) <= LIMITS.coordinate / 2) return point;
    throw new InputError(`it reaches beyond the limit of ±${LIMITS.coordinate / 2} cells`);
  }

  private place(node: Node, centre: Point, offset: Point): Point {
    const { origin } = this.grid;
    const { x, y } = this.inTiles({
      x: node.number('x', 0) + centre.x + offset.x,
      y: node.number('y', 0) + centre.y + offset.y,
    });
    return { x: tidy(x + origin.x), y: tidy(y + origin.y) };
  }

  private tileShape(node: Node, ref: TileRef, flip: number, label: string): Shape {
    const tile = this.catalog.indexOf(ref, (flip & Flip.X) !== 0);
    const frame = this.catalog.tiles[tile]!.frames[0]!;
    const width = node.number('width', 0) || frame.width;
    const height = node.number('height', 0) || frame.height;
    const { leftOut } = this.context;
    const isScaled = width !== frame.width || height !== frame.height;
    if (isScaled) leftOut.add('the scaling of pictures on objects', label);
    if (flip & ~Flip.X || node.number('rotation', 0) % 360 !== 0)
      leftOut.add('the rotation or vertical flip of pictures on objects', label);
    const { offset, node: tileset } = ref.tileset;
    const anchor = anchorOf(tileset.text('objectalignment'));
    return {
      centre: { x: (0.5 - anchor.x) * width + offset.x, y: (0.5 - anchor.y) * height + offset.y },
      fields: isScaled ? this.sizeFields(width, height) : [],
      tile,
    };
  }

  private shape(node: Node, label: string): Shape {
    if (node.has('polyline') || node.has('polygon')) return this.lineShape(node);
    const [width, height] = [node.number('width', 0), node.number('height', 0)];
    const { tileSize } = this.grid;
    const isCell = width === tileSize.width && height === tileSize.height;
    const fields = isCell || (width === 0 && height === 0) ? [] : this.sizeFields(width, height);
    const round = ['ellipse', 'capsule'].find((shape) => node.flag(shape));
    if (round) fields.push(['shape', { type: 'text', value: round }]);
    const text = node.child('text');
    if (text) {
      fields.push(['text', { type: 'text', value: text.text('text') }]);
      this.context.leftOut.add('the font and layout of text, which is kept as a field', label);
    }
    const { x, y } = this.inTiles({ x: width, y: height });
    const isArea = !round && !text && Math.min(x, y) >= SMALLEST_AREA;
    return {
      centre: { x: width / 2, y: height / 2 },
      fields,
      size: isArea ? { width: x, height: y } : undefined,
    };
  }

  /** The entity stands on the first point, and its field holds the rest. */
  private lineShape(node: Node): Shape {
    const isOpen = node.has('polyline');
    const [centre = { x: 0, y: 0 }, ...rest] = node
      .list(isOpen ? 'polyline' : 'polygon')
      .map((point) => ({ x: point.number('x'), y: point.number('y') }));
    const rotation = node.number('rotation', 0);
    const value = rest.map(({ x, y }) =>
      this.inTiles(turned({ x: x - centre.x, y: y - centre.y }, rotation)),
    );
    return { centre, fields: [[isOpen ? 'path' : 'polygon', { type: 'path', value }]] };
  }

  private sizeFields(width: number, height: number): Shape['fields'] {
    const { x, y } = this.inTiles({ x: width, y: height });
    return [
      ['width', { type: 'number', value: x }],
      ['height', { type: 'number', value: y }],
    ];
  }
}
