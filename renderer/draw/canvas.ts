import { getOrCreate } from '@shared/collections';
import { pixelRect, type DrawItem } from '@shared/draw/drawList';
import { paintToImage } from '@shared/draw/software';
import { createImage, type Image } from '@shared/image/image';
import type { Point } from '@shared/math/geometry';
import { Flip } from '@shared/world/tiles';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const canvases = new WeakMap<Image, OffscreenCanvas>();

export function imageDataOf({ data, width, height }: Image): ImageData {
  const bytes = new Uint8ClampedArray(
    data.buffer as ArrayBuffer,
    data.byteOffset,
    width * height * 4,
  );
  return new ImageData(bytes, width, height);
}

/** A drawable copy of an image, kept for as long as the image is. */
export function canvasOf(image: Image): OffscreenCanvas {
  return getOrCreate(canvases, image, () => {
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext('2d')!.putImageData(imageDataOf(image), 0, 0);
    return canvas;
  });
}

function paintItem(context: Context2D, item: DrawItem): void {
  const { sprite, flip } = item;
  const source = canvasOf(sprite.image);
  const { x, y, width, height } = pixelRect(item);
  const draw = (left: number, top: number, across: number, down: number): void =>
    context.drawImage(
      source,
      sprite.x,
      sprite.y,
      sprite.width,
      sprite.height,
      left,
      top,
      across,
      down,
    );
  if (flip === Flip.None) return draw(x, y, width, height);
  context.save();
  context.translate(x + width / 2, y + height / 2);
  context.scale(flip & Flip.X ? -1 : 1, flip & Flip.Y ? -1 : 1);
  if (flip & Flip.Diagonal) {
    context.transform(0, 1, 1, 0, 0, 0);
    draw(-height / 2, -width / 2, height, width);
  } else draw(-width / 2, -height / 2, width, height);
  context.restore();
}

/** The Canvas 2D back end. The context's unit must be one world pixel. */
export function paintToCanvas(context: Context2D, items: Iterable<DrawItem>): void {
  const alpha = context.globalAlpha;
  context.imageSmoothingEnabled = false;
  for (const item of items) {
    if (item.sprite.width === 0) continue;
    context.globalAlpha = alpha * item.opacity;
    paintItem(context, item);
  }
  context.globalAlpha = alpha;
}

/**
 * Replaces a canvas's picture with items at under their size, about `origin`. It samples them in
 * software, since a drawable copy of a large image would take as much memory again.
 */
export function paintReduced(
  context: Context2D,
  items: readonly DrawItem[],
  by: number,
  origin: Point,
): void {
  const { width, height } = context.canvas;
  if (width * height === 0) return;
  const image = createImage(width, height);
  const reduced = items.map((item) => ({
    ...item,
    x: item.x * by,
    y: item.y * by,
    scale: item.scale * by,
  }));
  paintToImage(image, { x: -origin.x, y: -origin.y }, reduced);
  context.putImageData(imageDataOf(image), 0, 0);
}
