import { turnedSize } from '../../draw/picture';
import { InputError } from '../../errors';
import { flipOfGid, GID_MASK } from '../../formats/tiled/gid';
import { MARKS, type Outline, type TiledObject, type TiledValue } from '../../formats/tiled/model';
import { tidy, turned } from '../../formats/tiled/points';
import type { Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import { FACING_DOWN } from '../../math/angle';
import type { Point, Size } from '../../math/geometry';
import { clamp, wrap } from '../../math/numbers';
import type { Picture } from '../../world/entity';
import { Flip } from '../../world/tiles';
import { Catalog, type GidResolver, type TileRef } from './catalog';
import { objectLabel, StrayTile, type ReadContext } from './context';
import type { FoldedLayer } from './layers';
import { mapOutline, outlineOf, rectOutline } from './outlines';
import { classOf } from './properties';
import { Templates } from './templates';
import { OLD_ANIMATION } from './tileset';
import { sourceKeys, TraitReader } from './traits';

/** Over all of a map's objects. A template multiplies its own by its instances. */
const MOST_VALUES = 2 ** 22;
/** Over the pictures that are stretched or turned, each of which is drawn from a copy. */
const MOST_WARPED_PIXELS = 2 ** 26;
/** In tiles. A project can store no smaller side. */
const SMALLEST_AREA = 1 / 64;

interface Shape extends Pick<TiledObject, 'tile' | 'picture'> {
  /** In pixels from the object's own position, before it is turned. */
  readonly centre: Point;
  readonly fields: [string, TiledValue][];
  /** Of a rectangle or an ellipse, in tiles. */
  readonly size?: Size;
  /** Of a tile object, in pixels from its centre, before it is turned. */
  readonly outline?: Outline;
  readonly shapes?: readonly Outline[];
}

/** How one map's pixels lie on the floor. */
export interface MapGrid {
  readonly tileSize: Size;
  /** The cell of the map's top left corner. */
  readonly origin: Point;
  readonly room: number;
  readonly resolve: GidResolver;
  onStray(at: Point, reason: () => string): void;
}

/** Which point of its picture a tile object's position is, in shares of the picture's size. */
function anchorOf(alignment: string): Point {
  if (alignment === '' || alignment === 'unspecified') return { x: 0, y: 1 };
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}

export class ObjectReader {
  private values = 0;
  private warpedPixels = 0;
  private grid!: MapGrid;

  constructor(
    private readonly context: ReadContext,
    private readonly catalog: Catalog,
    private readonly templates: Templates,
    private readonly traits: TraitReader,
  ) {}

  /** Call it for each of a world's maps in turn. */
  startMap(grid: MapGrid): void {
    this.grid = grid;
  }

  read(own: Node, layer: FoldedLayer): TiledObject {
    const { types } = this.context;
    const { node, layers, resolve = this.grid.resolve } = this.templates.resolve(own);
    const identity = { id: own.number('id', 0), name: node.text('name') };
    const label = objectLabel(identity);
    const gid = node.whole('gid', 0, 2 ** 32 - 1, 0);
    const told = (why: string): string =>
      `${label}${gid ? `: tile id ${gid & GID_MASK}` : ''}: ${why}`;
    try {
      const rotation = node.number('rotation', 0);
      const corner = {
        x: own.number('x', 0) + layer.offset.x,
        y: own.number('y', 0) + layer.offset.y,
      };
      const ref = this.tileOf(gid, resolve, (why) =>
        this.grid.onStray(this.place(corner), () => told(why)),
      );
      const shape = ref
        ? this.tileShape(node, ref, flipOfGid(gid), layer, label)
        : this.shape(node, label);
      const placed = (point: Point): Point => {
        const { x, y } = turned(
          { x: shape.centre.x + point.x, y: shape.centre.y + point.y },
          rotation,
        );
        return this.place({ x: corner.x + x, y: corner.y + y });
      };
      const owners = [ref?.tileset.details.get(ref.id) ?? [], layers].flat();
      const className = owners.map(classOf).findLast(Boolean) ?? '';
      const properties = new Map(
        [types.defaults(className), ...owners.map((each) => types.read(each))].flatMap((each) => [
          ...each,
        ]),
      );
      for (const name of ref ? properties.keys() : [])
        if (OLD_ANIMATION.test(name)) properties.delete(name);
      const sources = [...layer.sources, ...sourceKeys(properties, className)];
      for (const [name, value] of layer.properties) properties.set(`layer.${name}`, value);
      const rest = shape.fields.filter(([name]) => name === 'shape' && !properties.has(name));
      const area = shape.size && {
        size: shape.size,
        properties: new Map([...properties, ...rest]),
      };
      // An exported picture's size is no field of its entity.
      for (const [name, value] of ref && properties.has(MARKS.picture) ? [] : shape.fields)
        properties.set(properties.has(name) ? `object_${name}` : name, value);
      const outline = ref ? mapOutline(shape.outline!, placed) : this.outline(node, layer.offset);
      this.count(properties.values(), [outline ?? [], shape.shapes ?? []].flat());
      return {
        ...identity,
        ...placed({ x: 0, y: 0 }),
        room: this.grid.room,
        layer: layer.path,
        className,
        facing: tidy(wrap(FACING_DOWN - rotation, 360)),
        tile: shape.tile,
        picture: shape.picture,
        hidden: !layer.visible || !node.flag('visible', true),
        outline,
        shapes: shape.shapes?.map((each) => mapOutline(each, placed)),
        area,
        properties,
        sources,
      };
    } catch (error) {
      if (!(error instanceof InputError) || error.file !== undefined) throw error;
      throw new InputError(told(error.reason));
    }
  }

  private tileOf(
    gid: number,
    resolve: GidResolver,
    onStray: (why: string) => void,
  ): TileRef | undefined {
    try {
      const ref = gid & GID_MASK ? resolve(gid & GID_MASK) : undefined;
      if (ref) this.catalog.indexOf(ref);
      return ref;
    } catch (error) {
      if (!(error instanceof StrayTile)) throw error;
      return void onStray(error.reason);
    }
  }

  private count(values: Iterable<TiledValue>, outlines: readonly Outline[]): void {
    for (const { value } of values) this.values += Array.isArray(value) ? value.length + 1 : 1;
    for (const { points } of outlines) this.values += points.length;
    if (this.values > MOST_VALUES)
      throw new InputError(`the objects have more than ${MOST_VALUES} properties and points`);
  }

  private inTiles({ x, y }: Point): Point {
    const { width, height } = this.grid.tileSize;
    const point = { x: tidy(x / width), y: tidy(y / height) };
    if (Math.max(Math.abs(point.x), Math.abs(point.y)) <= LIMITS.coordinate / 2) return point;
    throw new InputError(`it reaches beyond the limit of ±${LIMITS.coordinate / 2} cells`);
  }

  private place(pixel: Point): Point {
    const { origin } = this.grid;
    const { x, y } = this.inTiles(pixel);
    return { x: tidy(x + origin.x), y: tidy(y + origin.y) };
  }

  private outline(node: Node, offset: Point): Outline | undefined {
    const outline = outlineOf(node, this.grid.tileSize);
    return (
      outline && mapOutline(outline, ({ x, y }) => this.place({ x: x + offset.x, y: y + offset.y }))
    );
  }

  /** The size and the turn of a picture, as far as the limits allow. */
  private warpOf(frame: Size, size: Size, rotation: number, label: string): Picture {
    const isSized = size.width !== frame.width || size.height !== frame.height;
    if (!isSized && rotation === 0) return {};
    const box = turnedSize(size, rotation);
    const pixels = this.warpedPixels + box.width * box.height;
    const fits = [size.width, size.height].every((side) => side >= 1 && side <= LIMITS.pictureSide);
    if (fits && pixels <= MOST_WARPED_PIXELS) {
      this.warpedPixels = pixels;
      return { ...(isSized && { size }), ...(rotation !== 0 && { rotation }) };
    }
    this.context.leftOut.add('the scaling and rotation of pictures that are over the limit', label);
    return {};
  }

  private tileShape(
    node: Node,
    ref: TileRef,
    flips: number,
    layer: FoldedLayer,
    label: string,
  ): Shape {
    const tile = this.catalog.indexOf(ref);
    const frame = this.catalog.tiles[tile]!.frames[0]!;
    const width = node.number('width', 0) || frame.width;
    const height = node.number('height', 0) || frame.height;
    const [across, down] = [width / frame.width, height / frame.height];
    const flip = flips & (Flip.X | Flip.Y);
    if (flips !== flip) this.context.leftOut.add('the diagonal flip of pictures on objects', label);
    const isShown = layer.visible && node.flag('visible', true);
    const opacity = isShown ? tidy(layer.opacity * clamp(node.number('opacity', 1), 0, 1)) : 0;
    const picture = {
      ...this.warpOf(frame, { width, height }, tidy(wrap(node.number('rotation', 0), 360)), label),
      ...(flip !== 0 && { flip }),
      ...(opacity < 1 && { opacity }),
      ...(layer.tint && { tint: layer.tint }),
    };
    const { offset, node: tileset } = ref.tileset;
    const anchor = anchorOf(tileset.text('objectalignment'));
    const fromCentre = ({ x, y }: Point): Point => ({
      x: (x * across - width / 2) * (flip & Flip.X ? -1 : 1),
      y: (y * down - height / 2) * (flip & Flip.Y ? -1 : 1),
    });
    return {
      centre: {
        x: (0.5 - anchor.x) * width + offset.x * across,
        y: (0.5 - anchor.y) * height + offset.y * down,
      },
      fields: across !== 1 || down !== 1 ? this.sizeFields(width, height) : [],
      outline: rectOutline({ x: -width / 2, y: -height / 2, width, height }),
      shapes: this.traits.shapesOf(ref).map((each) => mapOutline(each, fromCentre)),
      tile,
      picture,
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
    const isArea = !text && Math.min(x, y) >= SMALLEST_AREA;
    const isUpended = wrap(node.number('rotation', 0), 180) === 90;
    return {
      centre: { x: width / 2, y: height / 2 },
      fields,
      size: isArea ? { width: isUpended ? y : x, height: isUpended ? x : y } : undefined,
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
