import { frameIndexAt, hasSource, sourcesOf, type Asset } from '@shared/assets/asset';
import type { Image } from '@shared/image/image';
import { union, type Rect } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { CHUNK_SIZE } from '@shared/world/chunk';
import { imageDataOf, type Context2D } from './canvas';
import type { Detail } from './detail';
import type { GroundList } from './groundPiece';

const MAX_STALE_AREAS = 48;
/** Art smaller than this, in pixels a cell, stands still. */
const SMALLEST_MOVING = 8;
/** The side of what is rebuilt at a time where each cell is one colour: in cells, and in pixels. */
const COLOR_PIECE_CELLS = 64;
const [SMALLEST_COLOR_PIECE, LARGEST_COLOR_PIECE] = [4, 64];
/** In pixels. Art that overlaps and blends makes a whole chunk too slow for one piece. */
const MOST_PIECE_ROWS = 64;
/** In cells. Art that hangs over a piece's edge is drawn again for each piece, so large ones cost less. */
const LARGE_PIECE = 2 * CHUNK_SIZE;
const OVERHEAD_BYTES = 1024;

/** The part of `rect` inside `within`, grown to multiples of `unit`. */
function clip(rect: Rect, within: Rect, unit: number): Rect | undefined {
  const x = Math.max(within.x, Math.floor(rect.x / unit) * unit);
  const y = Math.max(within.y, Math.floor(rect.y / unit) * unit);
  const right = Math.min(within.x + within.width, Math.ceil((rect.x + rect.width) / unit) * unit);
  const bottom = Math.min(
    within.y + within.height,
    Math.ceil((rect.y + rect.height) / unit) * unit,
  );
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : undefined;
}

/** Where a bitmap goes: the cell position at the target's top left, and target pixels a cell. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly cellPixels: number;
}

/** One cached bitmap of a floor, and the parts of it that are out of date. */
export class GroundTile {
  /** The animation time that the bitmap shows. */
  time = 0;
  readonly moving = new Set<Asset>();
  /** The source files of the art that it shows. */
  readonly files = new Set<string>();
  private movingArea?: Rect;
  private stale: Rect[];
  /** From this index up, the stale areas are those of edits. */
  private editsFrom = Infinity;
  private context?: OffscreenCanvasRenderingContext2D;

  constructor(
    readonly floorId: string,
    readonly detail: Detail,
    readonly area: Rect,
  ) {
    this.stale = [area];
  }

  get bytes(): number {
    return OVERHEAD_BYTES + (this.context ? this.side ** 2 * 4 : 0);
  }

  get isStale(): boolean {
    return this.stale.length > 0;
  }

  get hasEdits(): boolean {
    return this.stale.length > this.editsFrom;
  }

  invalidate(area: Rect = this.area, isEdit = false): void {
    const { hasSprites, cellPixels } = this.detail;
    const part = clip(area, this.area, hasSprites ? 1 : Math.max(CHUNK_SIZE, 1 / cellPixels));
    if (!part) return;
    const isWhole = part.width === this.area.width && part.height === this.area.height;
    const isFull = this.stale.length >= MAX_STALE_AREAS;
    if (isWhole || isFull) this.stale = [this.area];
    else this.stale.push(part);
    this.editsFrom = isEdit && !isFull ? Math.min(this.editsFrom, this.stale.length - 1) : Infinity;
  }

  /** Moves the animation on, once the last frame is fully drawn. */
  advance(time: number): void {
    if (this.moving.size === 0) this.time = this.detail.cellPixels < SMALLEST_MOVING ? 0 : time;
    if (!this.movingArea || this.isStale) return;
    const differs = (asset: Asset): boolean =>
      frameIndexAt(asset, time) !== frameIndexAt(asset, this.time);
    if (![...this.moving].some(differs)) return;
    this.invalidate(this.movingArea);
    this.moving.clear();
    this.movingArea = undefined;
    this.time = time;
  }

  /** The next area to rebuild: unless `isLarge`, one that takes well under a frame. The latest edit is first. */
  nextPiece(isLarge = false): Rect | undefined {
    const { hasSprites, cellPixels } = this.detail;
    const spriteSide = isLarge ? LARGE_PIECE : CHUNK_SIZE;
    const side = hasSprites
      ? spriteSide
      : clamp(COLOR_PIECE_CELLS * cellPixels, SMALLEST_COLOR_PIECE, LARGEST_COLOR_PIECE) /
        cellPixels;
    const rows = isLarge ? side : Math.min(side, Math.ceil(MOST_PIECE_ROWS / cellPixels));
    const area = this.stale.pop();
    if (!area) return undefined;
    const [width, height] = [Math.min(side, area.width), Math.min(rows, area.height)];
    if (height < area.height)
      this.stale.push({ ...area, y: area.y + height, height: area.height - height });
    if (width < area.width)
      this.stale.push({ ...area, x: area.x + width, width: area.width - width, height });
    const piece = { ...area, width, height };
    this.stale.push(piece);
    return piece;
  }

  /** Takes the picture of the area that `nextPiece` gave. */
  finishPiece(image: Image | undefined): void {
    const piece = this.stale.pop()!;
    if (!this.hasEdits) this.editsFrom = Infinity;
    const { cellPixels } = this.detail;
    const [x, y] = [(piece.x - this.area.x) * cellPixels, (piece.y - this.area.y) * cellPixels];
    if (image) this.surface().putImageData(imageDataOf(image), x, y);
    else this.context?.clearRect(x, y, piece.width * cellPixels, piece.height * cellPixels);
  }

  /** Takes note of the art that its latest pieces were drawn with. */
  noteArt(list: GroundList): void {
    for (const { frames } of list.used.keys())
      for (const { file } of frames.filter(hasSource).flatMap(sourcesOf)) this.files.add(file);
    if (!list.movingArea || this.detail.cellPixels < SMALLEST_MOVING) return;
    this.movingArea = union(this.movingArea, list.movingArea);
    for (const asset of list.used.keys()) if (asset.frames.length > 1) this.moving.add(asset);
  }

  /** Starts from the picture at another level, so that a zoom shows something at once. */
  borrow(other: GroundTile): void {
    const { x: left, y: top } = this.area;
    if (other.context)
      other.draw(this.surface(), { left, top, cellPixels: this.detail.cellPixels });
  }

  /** Both edges are rounded alike, so that neighbours meet with no seam at any scale. */
  draw(target: Context2D, { left, top, cellPixels }: Placement): void {
    if (!this.context) return;
    const { x, y, width, height } = this.area;
    const [fromX, toX] = [
      Math.round((x - left) * cellPixels),
      Math.round((x + width - left) * cellPixels),
    ];
    const [fromY, toY] = [
      Math.round((y - top) * cellPixels),
      Math.round((y + height - top) * cellPixels),
    ];
    target.imageSmoothingEnabled = cellPixels < this.detail.cellPixels;
    target.drawImage(this.context.canvas, fromX, fromY, toX - fromX, toY - fromY);
  }

  /** Frees the pixels now, rather than when the collector comes by. */
  release(): void {
    if (this.context) this.context.canvas.width = 0;
    this.context = undefined;
  }

  /** In pixels. */
  private get side(): number {
    return this.area.width * this.detail.cellPixels;
  }

  private surface(): OffscreenCanvasRenderingContext2D {
    return (this.context ??= new OffscreenCanvas(this.side, this.side).getContext('2d')!);
  }
}
