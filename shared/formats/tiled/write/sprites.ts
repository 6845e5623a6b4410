// The art of entities, and the tiles that are sorted with them, as tile objects in the order of drawing.
import type { BakedLayer } from '../../../baking/floors';
import { getOrCreate } from '../../../collections';
import { drawParts, entityParts, inDrawingOrder } from '../../../draw/entities';
import { depthOf } from '../../../draw/picture';
import { footRows } from '../../../draw/standing';
import type { Point, Rect } from '../../../math/geometry';
import { exportedEntities } from '../../../pack/exported';
import { cellReader, chunkArea, chunkKeyAt } from '../../../world/chunk';
import type { Entity } from '../../../world/entity';
import type { WorldSource } from '../../../world/source';
import { tileFlip } from '../../../world/tiles';
import type { Composed, Subject } from './composer';
import { artIn, rowsOf, type TileKit } from './cutting';

/** On one floor. An engine makes a game object of each. */
export const MOST_SORTED_TILES = 2 ** 15;

/** Its rectangles are in world pixels. */
export interface Figure {
  readonly art: string;
  readonly box: Rect;
  readonly visible: Rect;
  /** Where it stands, in tiles. */
  readonly depth: number;
  /** Its entity, or the name of its layer. */
  readonly of: Entity | string;
}

/** Grows in steps of a cell, so that few tilesets hold all the sizes. */
function boxAbout(centre: Point, drawn: Rect, tileSize: number): Rect {
  const step = Math.ceil(tileSize / 2);
  const reach = (middle: number, start: number, length: number): number =>
    Math.max(1, Math.ceil(Math.max(middle - start, start + length - middle) / step)) * step;
  const across = reach(centre.x, drawn.x, drawn.width);
  const down = reach(centre.y, drawn.y, drawn.height);
  return { x: centre.x - across, y: centre.y - down, width: 2 * across, height: 2 * down };
}

function moved(rect: Rect, by: Point): Rect {
  return { ...rect, x: rect.x + by.x, y: rect.y + by.y };
}

export class Figures {
  private readonly known = new Map<string, Composed & { readonly at: Point }>();

  constructor(private readonly kit: TileKit) {}

  /** Back to front. Of those that stand level, tiles come first, as in the game. */
  async onFloor(world: WorldSource, z: number, sorted: readonly BakedLayer[]): Promise<Figure[]> {
    const figures: (Figure | undefined)[] = [];
    for (const layer of sorted) {
      const cellAt = cellReader(layer.grid);
      const feet = new Map<number, ReturnType<typeof footRows>>();
      for (const row of rowsOf([layer.grid])) {
        for (const { x, y, cell } of row) {
          const key = chunkKeyAt(x, y);
          const foot = getOrCreate(feet, key, () => footRows(cellAt, chunkArea(key)))(x, y);
          figures.push(await this.ofTile(layer, { x, y }, cell, foot));
        }
      }
    }
    for (const entity of inDrawingOrder(world, exportedEntities(world, z)))
      figures.push(await this.ofEntity(world, entity));
    return figures.flatMap((figure) => figure ?? []).sort((a, b) => a.depth - b.depth);
  }

  private ofTile(
    { name, offset, opacity, tint }: BakedLayer,
    { x, y }: Point,
    cell: number,
    foot: number,
  ): Promise<Figure | undefined> {
    const { tileSize } = this.kit;
    const art = artIn(this.kit, cell);
    const left = x * tileSize + offset.x + art.offset.x;
    const bottom = (y + 1) * tileSize + offset.y + art.offset.y;
    const middle = (start: number, length: number): number => Math.round(start + length / 2);
    const subject: Subject = {
      assets: [art.asset],
      draw: (list) => list.addTile(art.asset, left, bottom, tileFlip(cell), opacity, { tint }),
      boxAround: (drawn) =>
        boxAbout(
          { x: middle(drawn.x, drawn.width), y: middle(drawn.y, drawn.height) },
          drawn,
          tileSize,
        ),
    };
    const depth = foot + 1 + offset.y / tileSize;
    return this.figure([cell, opacity, tint], { x: left, y: bottom }, subject, depth, name);
  }

  /** The tile is padded so that the entity is at its centre. */
  private async ofEntity(world: WorldSource, entity: Entity): Promise<Figure | undefined> {
    const { tileSize } = this.kit;
    const parts = entityParts(world, entity);
    if (parts.length === 0) return undefined;
    const { picture } = entity;
    const at = { x: entity.x * tileSize, y: entity.y * tileSize };
    const subject: Subject = {
      assets: parts.map(({ asset }) => asset),
      draw: (list) => drawParts(list, parts, entity),
      boxAround: (drawn) => boxAbout({ x: Math.round(at.x), y: Math.round(at.y) }, drawn, tileSize),
    };
    const look = [parts.map(({ asset }) => asset?.id), picture && { ...picture, stands: 0 }];
    return this.figure(look, at, subject, depthOf(entity.y, picture), entity);
  }

  /** One `look` is drawn once for each place within a pixel. Undefined if nothing shows. */
  private async figure(
    look: unknown,
    exact: Point,
    subject: Subject,
    depth: number,
    of: Figure['of'],
  ): Promise<Figure | undefined> {
    const at = { x: Math.round(exact.x), y: Math.round(exact.y) };
    const key = JSON.stringify([look, exact.x - at.x, exact.y - at.y]);
    if (!this.known.has(key))
      this.known.set(key, { ...(await this.kit.composer.compose(subject)), at });
    const first = this.known.get(key)!;
    const box = moved(first.box, { x: at.x - first.at.x, y: at.y - first.at.y });
    return first.visible && { art: first.id, box, visible: moved(first.visible, box), depth, of };
  }
}
