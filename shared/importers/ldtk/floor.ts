import { getOrCreate, groupBy } from '../../collections';
import type { KeyedLayer } from '../../importing/importedFloor';
import type { LeftOut } from '../../importing/leftOut';
import type { Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import { overlaps, type Point, type Rect, type Size } from '../../math/geometry';
import { clamp } from '../../math/numbers';
import { tileCell } from '../../world/tiles';
import type { Definitions, PointMapper } from './definitions';
import { colorOf, nameOf, pairOf, pixelsOf, requiredList, within } from './document';
import { intGridReader, IntGridValues } from './intGrid';
import type { LdtkEntity, LdtkFloor, LdtkKind, LdtkLevel, LdtkPart } from './model';
import { Plane, TileStack, type ChunkBudget } from './planes';
import type { Tilesets } from './tilesets';

const MOST_LAYERS = 1024;

/** What all of a project's levels share. */
export interface Context {
  /** In pixels. */
  readonly cell: number;
  /** The size of the grid that a level's own points are on. */
  readonly defaultGrid: number;
  /** The definitions, by uid, from the bottom up. */
  readonly layers: ReadonlyMap<number, Node>;
  readonly definitions: Definitions;
  readonly tilesets: Tilesets;
  readonly values: IntGridValues;
  readonly budget: ChunkBudget;
  readonly leftOut: LeftOut;
}

/** One layer of one level. `corner` is in world pixels. */
interface Instance {
  readonly node: Node;
  readonly definition: Node;
  readonly corner: Point;
  readonly grid: number;
}

/** Gathers the levels of one depth. */
export class FloorReader {
  private readonly levels: LdtkLevel[] = [];
  private readonly colors: string[] = [];
  private readonly stacks = new Map<Node, TileStack>();
  private readonly intGrids = new Map<Node, Plane>();
  private readonly peopled = new Set<Node>();

  constructor(private readonly context: Context) {}

  /** `box` is in world pixels, and `area` in cells. */
  addLevel(level: Node, box: Rect, area: Rect): void {
    const { cell, defaultGrid, layers, definitions, leftOut } = this.context;
    const name = nameOf(level, 'Level');
    const key = level.text('iid') || level.text('uid', name);
    if (level.has('bgRelPath')) leftOut.add('background images', `"${name}"`);
    if (box.x % cell !== 0 || box.y % cell !== 0)
      leftOut.add('the exact place of the terrain of levels that lie between cells', `"${name}"`);
    if (this.levels.some((other) => overlaps(other.area, area)))
      leftOut.add('the order of levels that overlap at one depth', `"${name}"`);
    this.colors.push(colorOf(level.get('__bgColor')) ?? '');

    const entities = requiredList(level, 'layerInstances').flatMap((node) =>
      within(`layer "${node.text('__identifier')}"`, node, () => {
        const definition =
          layers.get(node.number('layerDefUid')) ?? node.fail('its definition is missing');
        const corner = {
          x: box.x + pixelsOf(node, '__pxTotalOffsetX', 0),
          y: box.y + pixelsOf(node, '__pxTotalOffsetY', 0),
        };
        const instance = {
          node,
          definition,
          corner,
          grid: node.whole('__gridSize', 1, LIMITS.imageSide),
        };
        if (node.text('__type') === 'IntGrid') this.addIntGrid(instance, box, area);
        this.addTiles(instance);
        return node
          .list('entityInstances')
          .map((entity, index) =>
            within(`entity "${entity.text('__identifier')}"`, entity, () =>
              this.entityOf(entity, instance, `${key} ${definition.number('uid')} ${index}`),
            ),
          );
      }),
    );
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    const fields = definitions.valuesIn(
      level,
      definitions.levelFields,
      this.pointsFrom(middle, box, defaultGrid),
    );
    this.levels.push({ key, name, area, fields, entities });
  }

  /** `index` is its place among the project's floors. */
  finish(
    index: number,
  ): Pick<LdtkFloor, 'background' | 'levels' | 'layers'> & { parts: LdtkPart[] } {
    const { leftOut } = this.context;
    const definitions = [...this.context.layers.values()];
    const actors = definitions.findLastIndex((each) => this.peopled.has(each));
    const layers: KeyedLayer[] = [];
    const parts = definitions.flatMap((each) => [...(this.intGrids.get(each)?.parts(index) ?? [])]);
    definitions.forEach((definition, height) => {
      const name = nameOf(definition, 'Layer');
      const slots = this.stacks.get(definition)?.slots ?? [];
      slots.forEach(({ style, plane }, slot) => {
        parts.push(...plane.parts(index, layers.length));
        layers.push({
          key: `${definition.number('uid')} ${slot}`,
          name: slot === 0 ? name : `${name} ${slot + 1}`,
          ...style,
          locked: false,
          ...(slots.length > 1 && { group: name }),
          ...(actors >= 0 && height > actors && { depth: 'over' }),
        });
      });
      if (layers.length > MOST_LAYERS)
        definition.fail(`its tiles need more than ${MOST_LAYERS} layers`);
    });
    const [background] = [...groupBy(this.colors, (color) => color)].sort(
      (a, b) => b[1].length - a[1].length,
    )[0]!;
    this.levels.forEach(({ name }, at) => {
      if (this.colors[at] !== background)
        leftOut.add('the background colours of single levels (a floor has one)', `"${name}"`);
    });
    return { levels: this.levels, layers, parts, ...(background && { background }) };
  }

  /** Each cell takes the value at its centre, or at the level's edge if that comes first. */
  private addIntGrid({ node, definition, corner, grid }: Instance, box: Rect, area: Rect): void {
    const { cell, values, budget, leftOut } = this.context;
    const valueAt = intGridReader(node);
    const plane = getOrCreate(this.intGrids, definition, () => new Plane(budget));
    if (grid % cell !== 0)
      leftOut.add(
        `the detail of IntGrids that do not fit cells of ${cell} px`,
        `"${nameOf(definition, 'Layer')}"`,
      );
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const across = Math.min((x + 0.5) * cell, box.x + box.width - 0.5);
        const down = Math.min((y + 0.5) * cell, box.y + box.height - 0.5);
        const value = valueAt(across - corner.x, down - corner.y);
        if (value !== 0) plane.set(x, y, 1 + values.indexOf(definition, value));
      }
    }
  }

  /** What a whole layer lies off the grid is its offset. What one tile does is its asset's. */
  private addTiles({ node, definition, corner, grid }: Instance): void {
    const { cell, tilesets, budget, leftOut } = this.context;
    const tiles = [...node.list('autoLayerTiles'), ...node.list('gridTiles')];
    const atlas = tiles.length > 0 && tilesets.atlas(node.number('__tilesetDefUid'));
    if (!atlas) return;
    const label = `"${nameOf(definition, 'Layer')}"`;
    if (definition.number('parallaxFactorX', 0) || definition.number('parallaxFactorY', 0))
      leftOut.add('parallax', label);
    const stack = getOrCreate(this.stacks, definition, () => new TileStack(budget));
    const { width, height } = atlas.grid;
    const pivot = (key: string): number => clamp(definition.number(key, 0), 0, 1) * (grid - width);
    const start = { x: corner.x + pivot('tilePivotX'), y: corner.y + pivot('tilePivotY') };
    const nearest = (pixels: number): number => pixels - Math.round(pixels / cell) * cell + 0;
    const offset = { x: nearest(corner.x), y: nearest(corner.y) };
    const [visible, opacity] = [
      node.flag('visible', true),
      clamp(node.number('__opacity', 1), 0, 1),
    ];
    for (const tile of tiles) {
      const at = pairOf(tile, 'px');
      const area = { x: Math.round(start.x + at.x), y: Math.round(start.y + at.y), width, height };
      // A tile hangs from the bottom left corner of its cell.
      const [left, bottom] = [area.x - offset.x, area.y + height - offset.y];
      const shift = { x: nearest(left), y: nearest(bottom) };
      const source = pairOf(tile, 'src');
      const index = tilesets.indexOf(
        atlas,
        { x: Math.round(source.x), y: Math.round(source.y), width, height },
        shift,
      );
      if (index === undefined) continue;
      const place = { x: (left - shift.x) / cell, y: (bottom - shift.y) / cell - 1 };
      const style = { visible, offset, opacity: opacity * clamp(tile.number('a', 1), 0, 1) };
      if (!stack.add({ cell: place, area, style }, tileCell(index + 1, tile.whole('f', 0, 3, 0))))
        leftOut.add('some tiles, or their order, in very deep stacks', label);
    }
  }

  private entityOf(
    node: Node,
    { definition, corner, grid }: Instance,
    fallbackKey: string,
  ): LdtkEntity {
    const { cell, definitions, tilesets } = this.context;
    this.peopled.add(definition);
    const kind = definitions.kindIndex(node);
    const defined = definitions.kinds[kind]!;
    const size = definitions.sizeOf(node, defined.size);
    const [at, pivot] = [pairOf(node, 'px'), pairOf(node, '__pivot')];
    const centre = {
      x: (corner.x + at.x) / cell + (0.5 - clamp(pivot.x, 0, 1)) * size.width,
      y: (corner.y + at.y) / cell + (0.5 - clamp(pivot.y, 0, 1)) * size.height,
    };
    const tile = tilesets.pictureOf(node.child('__tile'));
    return {
      key: node.text('iid') || fallbackKey,
      kind,
      ...centre,
      size,
      tile,
      drawnSize:
        tile === undefined
          ? undefined
          : this.drawnSize(defined, size, tilesets.tiles[tile]!.frames[0]!),
      fields: definitions.valuesIn(node, defined.fields, this.pointsFrom(centre, corner, grid)),
    };
  }

  private drawnSize({ name, fit }: LdtkKind, size: Size, picture: Size): Size | undefined {
    const { cell, leftOut } = this.context;
    const [across, down] = [
      (size.width * cell) / picture.width,
      (size.height * cell) / picture.height,
    ];
    if (fit.startsWith('FullSize') || (across === 1 && down === 1)) return undefined;
    const least = fit === 'FitInside' ? Math.min(across, down) : undefined;
    if (fit !== 'FitInside' && fit !== 'Stretch')
      leftOut.add(
        "the repeating, cropping and slicing of entities' pictures, which are stretched",
        `"${name}"`,
      );
    const side = (pixels: number): number => clamp(Math.round(pixels), 1, LIMITS.imageSide);
    return {
      width: side(picture.width * (least ?? across)),
      height: side(picture.height * (least ?? down)),
    };
  }

  private pointsFrom(owner: Point, corner: Point, grid: number): PointMapper {
    const along = (line: number, axis: keyof Point): number =>
      clamp(
        (corner[axis] + (line + 0.5) * grid) / this.context.cell - owner[axis],
        -LIMITS.coordinate,
        LIMITS.coordinate,
      );
    return ({ x, y }) => ({ x: along(x, 'x'), y: along(y, 'y') });
  }
}
