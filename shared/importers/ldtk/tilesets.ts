import { DEFAULT_FRAME_DURATION, type SheetGrid, type SourceFrame } from '../../assets/asset';
import { cellStartingAt, gridShape } from '../../assets/tileset';
import { getOrCreate } from '../../collections';
import { InputError } from '../../errors';
import type { IncomingTile } from '../../importing/addTiles';
import type { ImportHost } from '../../importing/importer';
import type { LeftOut } from '../../importing/leftOut';
import { Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import { intersection, type Point, type Rect, type Size } from '../../math/geometry';
import { nameOf, pixelsOf, valuesOf } from './document';

const MOST_TILES = 2 ** 17;

export interface Atlas extends Size {
  readonly name: string;
  readonly file: string;
  readonly grid: SheetGrid;
}

function frameOf(file: string, { width, height }: Size): SourceFrame {
  return {
    file,
    width,
    height,
    pivot: { x: width / 2, y: height / 2 },
    duration: DEFAULT_FRAME_DURATION,
  };
}

/** Numbers the pictures that a project cuts from its tilesets. An image is read when it is first needed. */
export class Tilesets {
  readonly tiles: IncomingTile[] = [];
  private readonly definitions: ReadonlyMap<number, Node>;
  private readonly atlases = new Map<Node, Atlas>();
  private readonly indices = new Map<string, number>();

  constructor(
    defs: Node,
    private readonly host: ImportHost,
    private readonly leftOut: LeftOut,
  ) {
    this.definitions = new Map(defs.list('tilesets').map((node) => [node.number('uid'), node]));
  }

  /** Undefined for one that has no file, as LDtk's own icons have none. */
  atlas(uid: number): Atlas | undefined {
    const node = this.definitions.get(uid);
    if (!node) throw new InputError(`tileset ${uid} is not defined`);
    if (node.text('relPath') !== '') return getOrCreate(this.atlases, node, () => this.open(node));
    this.leftOut.add(
      "pictures from tilesets with no file, such as LDtk's own icons",
      `"${nameOf(node, 'tileset')}"`,
    );
    return undefined;
  }

  /** `shift` is how far it lies from its cell. Undefined for a rectangle that is outside the image. */
  indexOf(atlas: Atlas, area: Rect, shift: Point = { x: 0, y: 0 }): number | undefined {
    const { name, file, grid } = atlas;
    const key = [area.x, area.y, area.width, area.height, shift.x, shift.y, file].join();
    const known = this.indices.get(key);
    if (known !== undefined) return known;
    const rect = intersection(area, { ...atlas, x: 0, y: 0 });
    if (!rect) {
      this.leftOut.add('tiles that lie outside their image', `"${name}"`);
      return undefined;
    }
    if (this.tiles.length >= MOST_TILES)
      throw new InputError(`there are more than ${MOST_TILES} different tiles`);
    const { x, y } = cellStartingAt(grid, rect);
    const isWhole = rect.width === area.width && rect.height === area.height;
    const isShifted = shift.x !== 0 || shift.y !== 0;
    const inset = { x: rect.x - area.x, y: rect.y - area.y };
    this.indices.set(key, this.tiles.length);
    this.tiles.push({
      name: `${name}_${Math.floor(y) * gridShape(atlas, grid).columns + Math.floor(x)}${isShifted ? '_shifted' : ''}`,
      frames: [{ ...frameOf(file, area), rect, ...(!isWhole && { inset }) }],
      ...(isShifted && { tileOffset: shift }),
    });
    return this.tiles.length - 1;
  }

  /** The picture of a `TilesetRect`. Files from before LDtk 1.0 have the rectangle as a list. */
  pictureOf(node: Node | undefined): number | undefined {
    const atlas = node && this.atlas(node.number('tilesetUid'));
    if (!atlas) return undefined;
    const [x, y, w, h] = valuesOf(node, 'srcRect');
    const rect = new Node({ x, y, w, h, ...node.raw }, node.file);
    const side = (key: string): number => rect.whole(key, 1, LIMITS.imageSide);
    return this.indexOf(atlas, {
      x: pixelsOf(rect, 'x'),
      y: pixelsOf(rect, 'y'),
      width: side('w'),
      height: side('h'),
    });
  }

  /** Adds each sheet whole, to paint with. One that nothing uses may be missing. */
  addSheets(): void {
    for (const [uid, node] of this.definitions) {
      if (node.text('relPath') === '') continue;
      const label = `"${nameOf(node, 'tileset')}"`;
      const isTagged = node.list('enumTags').some((tag) => valuesOf(tag, 'tileIds').length > 0);
      if (isTagged || node.list('customData').length > 0)
        this.leftOut.add('the enum tags and custom data of tiles', label);
      try {
        const { name, file, grid, ...size } = this.atlas(uid)!;
        this.tiles.push({ name, frames: [frameOf(file, size)], grid });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.leftOut.add('unused tilesets that cannot be read', `${label} (${error.reason})`);
      }
    }
  }

  private open(node: Node): Atlas {
    const side = node.whole('tileGridSize', 1, LIMITS.imageSide);
    const gap = (key: string): number => node.whole(key, 0, LIMITS.imageSide, 0);
    const grid = { width: side, height: side, margin: gap('padding'), spacing: gap('spacing') };
    const file = this.host.locate(node.text('relPath'), node.file);
    const { width, height } = this.host.pages(file)[0]!;
    return { name: nameOf(node, 'tileset'), file, width, height, grid };
  }
}
