import type { Asset } from '@shared/assets/asset';
import type { Sprite } from '@shared/assets/sprite';
import { DrawList, type DrawItem } from '@shared/draw/drawList';
import { drawFloor, type LayerFilter } from '@shared/draw/floor';
import { paintToImage } from '@shared/draw/software';
import type { Image } from '@shared/image/image';
import { union, type Rect } from '@shared/math/geometry';
import { isShown } from '@shared/world/floor';
import { CellColors } from './cellColors';
import type { Detail } from './detail';
import { shrinkSprite } from './shrink';

/** A draw list for pieces of one floor. It also notes which art they used, and where that art moves. */
export class GroundList extends DrawList {
  /** Each with its sprite, since all of a list is of one moment. */
  readonly used = new Map<Asset, Sprite>();
  /** In cells. */
  movingArea: Rect | undefined;
  colors: CellColors | undefined;

  protected override spriteOf(asset: Asset | undefined, frame: number): Sprite {
    const sprite = (asset && this.used.get(asset)) ?? super.spriteOf(asset, frame);
    if (asset) this.used.set(asset, sprite);
    return sprite;
  }

  override addTile(...tile: Parameters<DrawList['addTile']>): void {
    super.addTile(...tile);
    const [asset, left, bottom] = tile;
    if (!asset || asset.frames.length === 1) return;
    const { tileSize } = this.scene.world.settings;
    const { scale } = this.items.at(-1)!;
    const side = scale * asset.frames.reduce((most, f) => Math.max(most, f.width, f.height), 0);
    const [x, y] = [Math.floor(left / tileSize), Math.floor((bottom - side) / tileSize)];
    const width = Math.ceil((left + side) / tileSize) - x;
    this.movingArea = union(this.movingArea, {
      x,
      y,
      width,
      height: Math.ceil(bottom / tileSize) - y,
    });
  }
}

function shrinkItem(item: DrawItem, by: number): DrawItem {
  const { x, y } = item;
  const sprite = shrinkSprite(item.sprite, item.scale * by);
  return { sprite, x: x * by, y: y * by, flip: item.flip, opacity: item.opacity, scale: 1 };
}

let pieceBytes = new Uint8Array(0);

/** All pieces share one buffer. A new one for each would soon set off a full garbage collection. */
function blankPiece(width: number, height: number): Image {
  const size = width * height * 4;
  if (pieceBytes.length < size) pieceBytes = new Uint8Array(size);
  return { width, height, data: pieceBytes.subarray(0, size).fill(0) };
}

/** The ground of an area of cells at a level of detail, if there is any. Valid until the next call. */
export function renderPiece(
  list: GroundList,
  z: number,
  area: Rect,
  detail: Detail,
  shows: LayerFilter = isShown,
): Image | undefined {
  const { cellPixels } = detail;
  list.items.length = 0;
  if (detail.hasSprites) drawFloor(list, z, area, shows);
  if (detail.hasSprites && list.items.length === 0) return undefined;
  const image = blankPiece(area.width * cellPixels, area.height * cellPixels);
  if (!detail.hasSprites)
    return (list.colors ??= new CellColors(list, z, shows)).paint(image, area) ? image : undefined;
  const by = cellPixels / list.scene.world.settings.tileSize;
  const items = by === 1 ? list.items : list.items.map((item) => shrinkItem(item, by));
  paintToImage(image, { x: area.x * cellPixels, y: area.y * cellPixels }, items);
  return image;
}
