import { frameIndexAt, type Asset } from '../assets/asset';
import { isTrimmed, type Sprite } from '../assets/sprite';
import type { Point, Rect } from '../math/geometry';
import type { Entity, Picture } from '../world/entity';
import type { Layer } from '../world/floor';
import { STARTER_TILE_SIZE } from '../world/settings';
import type { Scene } from '../world/source';
import { Flip } from '../world/tiles';
import { isColorArt } from './colorArt';
import { warpSprite } from './picture';
import { PLACEHOLDER } from './placeholder';
import { tintSprite } from './tint';

/** What an item shows. `x` and `y` are a cell. */
export type DrawSource =
  | (Point & { readonly type: 'terrain'; readonly terrain: number })
  | (Point & { readonly type: 'tile'; readonly layer: Layer })
  | { readonly type: 'entity'; readonly entity: Entity }
  | { readonly type: 'hero' };

/** `x` and `y` are the top left of the flipped, untrimmed frame, in world pixels. */
export interface DrawItem extends Point {
  readonly sprite: Sprite;
  readonly flip: number;
  readonly opacity: number;
  readonly scale: number;
  /** For what is sorted by y: where it stands, in tiles. Without it, it is part of the ground. */
  readonly depth?: number;
  /** It belongs over the light. Such items come last. */
  readonly glows?: boolean;
  /** Absent for the placeholder of a type that has no art. */
  readonly asset?: Asset;
  readonly source?: DrawSource;
}

type Placing = Pick<DrawItem, 'depth' | 'source'>;

/** Back to front. Items of one depth keep their order. */
export function inDepthOrder(items: readonly DrawItem[]): DrawItem[] {
  const depthOf = ({ depth }: DrawItem): number => depth ?? -Number.MAX_VALUE;
  return items.toSorted((a, b) => depthOf(a) - depthOf(b));
}

/** What to draw, back to front. The painter, the game and `render` all build one. */
export class DrawList {
  readonly items: DrawItem[] = [];
  /** Assets that were drawn as a placeholder because their pixels are not here. */
  readonly waiting = new Set<Asset>();
  /** The cells that were read, which a pack may not have loaded yet. */
  readonly read: { readonly z: number; readonly area: Rect }[] = [];
  /** Whether the list would differ at another time. */
  animated = false;
  /** Where the tiles begin that actors can pass behind, if the floor that was drawn last has any. */
  raisedFrom: number | undefined;

  /** `time` is the animation clock, in milliseconds. */
  constructor(
    readonly scene: Scene,
    readonly time = 0,
  ) {}

  /** Hangs art from the bottom left corner of a cell, which is given in pixels. */
  addTile(
    asset: Asset | undefined,
    left: number,
    bottom: number,
    flip = 0,
    opacity = 1,
    { tint, depth, source }: Placing & { readonly tint?: string } = {},
  ): void {
    const plain = this.spriteOf(asset, asset ? frameIndexAt(asset, this.time) : 0);
    const scale = this.scaleOf(asset, plain) * (plain.reduction ?? 1);
    const sprite = tintSprite(plain, tint);
    const height = flip & Flip.Diagonal ? sprite.frameWidth : sprite.frameHeight;
    const y = bottom - height * scale;
    this.items.push({ sprite, x: left, y, flip, opacity, scale, depth, asset, source });
  }

  /** Puts the art's pivot on a point, which is given in pixels. */
  addAtPivot(
    asset: Asset | undefined,
    at: Point,
    opacity = 1,
    time = this.time,
    { depth, source }: Placing = {},
  ): void {
    const frame = asset ? frameIndexAt(asset, time) : 0;
    const sprite = this.spriteOf(asset, frame);
    const scale = this.scaleOf(asset, sprite);
    const middle = { x: sprite.frameWidth / 2, y: sprite.frameHeight / 2 };
    const pivot = asset && sprite !== PLACEHOLDER ? asset.frames[frame]!.pivot : middle;
    const [x, y] = [at.x - pivot.x * scale, at.y - pivot.y * scale];
    const enlarged = scale * (sprite.reduction ?? 1);
    this.items.push({
      sprite,
      x,
      y,
      flip: Flip.None,
      opacity,
      scale: enlarged,
      depth,
      asset,
      source,
    });
  }

  /** Centres the art on a point, which is given in pixels. */
  addPicture(
    asset: Asset | undefined,
    at: Point,
    picture: Picture,
    opacity: number,
    time: number,
    placing: Placing,
  ): void {
    const plain = this.spriteOf(asset, asset ? frameIndexAt(asset, time) : 0);
    if (plain === PLACEHOLDER || plain.reduction)
      return this.addAtPivot(asset, at, opacity, time, placing);
    const sprite = warpSprite(tintSprite(plain, picture.tint), picture);
    this.items.push({
      sprite,
      x: at.x - sprite.frameWidth / 2,
      y: at.y - sprite.frameHeight / 2,
      flip: Flip.None,
      opacity: opacity * (picture.opacity ?? 1),
      scale: 1,
      depth: picture.depth === 'over' ? Number.MAX_VALUE : placing.depth,
      asset,
      source: placing.source,
    });
  }

  /** Puts the actors that were just added among the tiles that they can pass behind. */
  sortRaised(): void {
    if (this.raisedFrom === undefined) return;
    for (const item of inDepthOrder(this.items.splice(this.raisedFrom))) this.items.push(item);
  }

  protected spriteOf(asset: Asset | undefined, frame: number): Sprite {
    if (!asset) return PLACEHOLDER;
    if (isColorArt(asset)) return asset.sprite;
    if (asset.frames.length > 1) this.animated = true;
    const sprite = this.scene.sprites.sprite(asset, frame);
    if (!sprite) this.waiting.add(asset);
    // A trimmed sprite would round otherwise than the whole frame does, which a tinted copy is.
    const rounds = sprite && !Number.isInteger(this.scaleOf(asset, sprite)) && isTrimmed(sprite);
    return rounds ? tintSprite(sprite, '#ffffff') : (sprite ?? PLACEHOLDER);
  }

  /** Stand-in art follows the project's tile size; an artist's pixels are never scaled. */
  private scaleOf(asset: Asset | undefined, sprite: Sprite): number {
    const standsIn = sprite === PLACEHOLDER || asset?.starter;
    return standsIn ? this.scene.world.settings.tileSize / STARTER_TILE_SIZE : 1;
  }
}

/** The world pixels that an item's untrimmed frame covers. */
export function frameRect({ sprite, x, y, flip, scale }: DrawItem): Rect {
  const swapped = flip & Flip.Diagonal;
  const width = (swapped ? sprite.frameHeight : sprite.frameWidth) * scale;
  return { x, y, width, height: (swapped ? sprite.frameWidth : sprite.frameHeight) * scale };
}

/** The world pixels that an item's trimmed rectangle covers. */
export function pixelRect(item: DrawItem): Rect {
  const { sprite, flip, scale } = item;
  const frame = frameRect(item);
  const swapped = flip & Flip.Diagonal;
  const width = (swapped ? sprite.height : sprite.width) * scale;
  const height = (swapped ? sprite.width : sprite.height) * scale;
  const left = (swapped ? sprite.top : sprite.left) * scale;
  const top = (swapped ? sprite.left : sprite.top) * scale;
  return {
    x: frame.x + (flip & Flip.X ? frame.width - left - width : left),
    y: frame.y + (flip & Flip.Y ? frame.height - top - height : top),
    width,
    height,
  };
}

/** Builds a list, and builds it again once the cells and the art that it asked for have loaded. */
export async function buildLoaded(
  scene: Scene,
  build: (list: DrawList) => void,
  time = 0,
): Promise<DrawList> {
  const { world, sprites } = scene;
  const built = (): DrawList => {
    const list = new DrawList(scene, time);
    build(list);
    return list;
  };
  await world.loadEntities();
  let list = built();
  const absent = list.read.filter(({ z, area }) => !world.ready(z, area));
  if (absent.length > 0) {
    await Promise.all(list.read.map(({ z, area }) => world.load(z, area)));
    list = built();
  }
  if (list.waiting.size === 0) return list;
  await Promise.allSettled([...list.waiting].map((asset) => sprites.load(asset)));
  return built();
}
