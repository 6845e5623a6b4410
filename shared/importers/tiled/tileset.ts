import { DEFAULT_FRAME_DURATION, type SourceFrame } from '../../assets/asset';
import { cutFrame } from '../../assets/cutFrame';
import { gridShape } from '../../assets/tileset';
import { GID_MASK } from '../../formats/tiled/gid';
import { MARKS, type TiledTile } from '../../formats/tiled/model';
import { visibleBounds } from '../../image/image';
import { isRaw, Node, type Raw } from '../../importing/node';
import { LIMITS } from '../../limits';
import type { Point, Rect, Size } from '../../math/geometry';
import { stemOf, StrayTile, type ReadContext } from './context';

/** Before Tiled 1.2, JSON kept tiles and their properties in dictionaries by id. */
function tileNodes(tileset: Node): Node[] {
  if (!isRaw(tileset.get('tiles')) && !tileset.has('tileproperties')) return tileset.list('tiles');
  const [tiles, properties, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map((key) =>
    tileset.child(key),
  );
  return Object.keys({ ...tiles?.raw, ...properties?.raw }).map((id) => {
    const more: Raw = { id, properties: properties?.get(id), propertytypes: types?.get(id) };
    return new Node({ ...tiles?.child(id)?.raw, ...more }, tileset.file);
  });
}

/** The Mana World's maps state an animation in properties, with delays in hundredths of a second. */
export const OLD_ANIMATION = /^animation-(frame|delay)\d+$/;

function colorKeyOf(owner: Node): Pick<SourceFrame, 'colorKey'> {
  const digits = /^#?(?:[0-9a-f]{2})?([0-9a-f]{6})$/i.exec(owner.text('transparentcolor'))?.[1];
  return digits ? { colorKey: `#${digits.toLowerCase()}` } : {};
}

export function frameOf(
  owner: Node,
  file: string,
  { width, height }: Size,
  rect?: Rect,
): SourceFrame {
  const pivot = { x: width / 2, y: height / 2 };
  const frame = { file, width, height, pivot, duration: DEFAULT_FRAME_DURATION };
  return { ...frame, ...(rect && { rect }), ...colorKeyOf(owner) };
}

interface Sheet {
  readonly count: number;
  readonly whole: Pick<TiledTile, 'frames' | 'grid'>;
  frame(id: number): SourceFrame;
}

/** A sheet or a collection of images. An image is read when a tile first needs it. */
export class Tileset {
  readonly name: string;
  readonly offset: Point;
  /** What it says of some tiles, besides their pictures. */
  readonly details: ReadonlyMap<number, Node>;
  /** The tiles from this id on are an export's own making, and come only where they are used. */
  readonly ownCount: number;
  private loadedSheet?: Sheet;

  constructor(
    readonly node: Node,
    private readonly context: ReadContext,
  ) {
    this.name = node.text('name') || stemOf(node.text('image') || node.file);
    const shift = (axis: string): number =>
      node.child('tileoffset')?.whole(axis, -LIMITS.imageSide, LIMITS.imageSide, 0) ?? 0;
    this.offset = { x: shift('x'), y: shift('y') };
    this.details = new Map(tileNodes(node).map((tile) => [tile.whole('id', 0, GID_MASK), tile]));
    const own = context.types.read(node).get(MARKS.ownTiles);
    this.ownCount = own?.type === 'number' ? own.value : Infinity;
    if (node.text('tilerendersize') === 'grid')
      context.leftOut.add('scaling tiles to the grid', `tileset "${this.name}"`);
  }

  tile(id: number): TiledTile {
    const own = this.picture(id);
    const frames = this.animationOf(id).map((frame) => ({
      ...this.picture(frame.whole('tileid', 0, GID_MASK)),
      duration: Math.max(0, frame.number('duration', 0)),
    }));
    const isWholeImage = own.rect === undefined;
    return {
      name: isWholeImage ? stemOf(own.file) : `${this.name}_${id}`,
      frames: frames.length > 0 ? frames : [own],
      ...((this.offset.x !== 0 || this.offset.y !== 0) && { tileOffset: this.offset }),
    };
  }

  /** The cells of its sheet, if it has one. */
  cellCount(): number {
    return this.node.has('image') ? this.sheet().count : 0;
  }

  /** All of its sheet as one asset. */
  whole(): TiledTile {
    const isShifted = this.offset.x !== 0 || this.offset.y !== 0;
    return {
      name: this.name,
      ...this.sheet().whole,
      ...(isShifted && { tileOffset: this.offset }),
    };
  }

  /** The tiles that are worth having to paint with. Beside the whole sheet, only animations are. */
  spareIds(besideWhole: boolean): number[] {
    const detailed = [...this.details.keys()].filter((id) => id < this.ownCount);
    if (!this.node.has('image')) return detailed;
    if (besideWhole) return detailed.filter((id) => this.animationOf(id).length > 0);
    const { count, frame } = this.sheet();
    const shows = (cell: SourceFrame): boolean =>
      visibleBounds(cutFrame([this.context.host.pages(cell.file)[0]!], cell)) !== undefined;
    const ids = Array.from({ length: Math.min(count, this.ownCount) }, (_, id) => id);
    return ids.filter((id) => this.details.has(id) || shows(frame(id)));
  }

  private animationOf(id: number): Node[] {
    const details = this.details.get(id);
    const frames = details?.list('animation') ?? [];
    if (!details || frames.length > 0) return frames;
    const stated = this.context.types.read(details);
    for (let n = 0; stated.has(`animation-frame${n}`) && stated.has(`animation-delay${n}`); n++) {
      const [tileid, delay] = ['frame', 'delay'].map(
        (part) => Number(stated.get(`animation-${part}${n}`)!.value) || 0,
      );
      frames.push(new Node({ tileid, duration: delay! * 10 }, details.file));
    }
    return frames;
  }

  private picture(id: number): SourceFrame {
    if (this.node.has('image')) {
      const { count, frame } = this.sheet();
      if (id < count) return frame(id);
      throw new StrayTile(`it is past the end of tileset "${this.name}" (${count} tiles)`);
    }
    const tile = this.details.get(id);
    if (!tile?.has('image')) throw new StrayTile(`tileset "${this.name}" has no tile ${id}`);
    const { file, width, height } = this.imageOf(tile);
    const [x, y] = [tile.whole('x', 0, width - 1, 0), tile.whole('y', 0, height - 1, 0)];
    const side = (key: string, most: number): number =>
      Math.min(most, tile.whole(key, 0, LIMITS.imageSide, 0) || most);
    const rect = { x, y, width: side('width', width - x), height: side('height', height - y) };
    const isWhole = rect.width === width && rect.height === height;
    return frameOf(tile, file, rect, isWhole ? undefined : rect);
  }

  private imageOf(owner: Node): Size & { readonly file: string } {
    const { host } = this.context;
    const source = owner.text('image');
    if (source === '' || source.startsWith('data:'))
      owner.fail(`tileset "${this.name}" has an embedded image; save the image as a file`);
    const file = host.locate(source, owner.file);
    const { width, height } = host.pages(file)[0]!;
    return { file, width, height };
  }

  private sheet(): Sheet {
    return (this.loadedSheet ??= this.measureSheet());
  }

  /** As in Tiled, the image decides how many columns there are, whatever the file says. */
  private measureSheet(): Sheet {
    const { node } = this;
    const image = this.imageOf(node);
    const width = node.whole('tilewidth', 1, LIMITS.imageSide);
    const height = node.whole('tileheight', 1, LIMITS.imageSide);
    const margin = node.whole('margin', 0, LIMITS.imageSide, 0);
    const spacing = node.whole('spacing', 0, LIMITS.imageSide, 0);
    const grid = { width, height, margin, spacing };
    const { columns, rows } = gridShape(image, grid);
    const frame = (id: number): SourceFrame => {
      const x = margin + (id % columns) * (width + spacing);
      const y = margin + Math.floor(id / columns) * (height + spacing);
      return frameOf(node, image.file, { width, height }, { x, y, width, height });
    };
    return {
      count: columns * rows,
      frame,
      whole: { frames: [frameOf(node, image.file, image)], grid },
    };
  }
}
