import { blend, pixelsOf, type Image } from '../image/image';
import type { Point } from '../math/geometry';
import { Flip } from '../world/tiles';
import { pixelRect, type DrawItem } from './drawList';

const OPAQUE = 255 << 24;

/** `blend` over an opaque pixel, which is the usual case, with red and blue in one multiplication. */
function blendOnOpaque(over: number, alpha: number, under: number): number {
  const rest = 255 - alpha;
  let redBlue =
    (Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, rest) + 0x800080) | 0;
  let green = (over & 0xff00) * alpha + (under & 0xff00) * rest + 0x8000;
  // Adding a 256th and dropping a byte divides by 255, rounded.
  redBlue = ((redBlue + ((redBlue >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff;
  green = ((green + ((green >>> 8) & 0xff00)) >>> 8) & 0xff00;
  return redBlue | green | OPAQUE;
}

const pixelViews = new WeakMap<Image, Int32Array>();

function viewOf(image: Image): Int32Array {
  let view = pixelViews.get(image);
  if (!view) {
    const { buffer, byteOffset, length } = pixelsOf(image);
    pixelViews.set(image, (view = new Int32Array(buffer, byteOffset, length)));
  }
  return view;
}

function paintItem(target: Image, origin: Point, item: DrawItem): void {
  const { sprite, flip, opacity, scale } = item;
  const place = pixelRect(item);
  const left = Math.round(place.x - origin.x);
  const top = Math.round(place.y - origin.y);
  const width = Math.round(place.width);
  const height = Math.round(place.height);
  const source = viewOf(sprite.image);
  const pixels = viewOf(target);
  const stepX = flip & Flip.Diagonal ? sprite.image.width : 1;
  const stepY = flip & Flip.Diagonal ? 1 : sprite.image.width;
  const corner = sprite.y * sprite.image.width + sprite.x;
  const endX = Math.min(width, target.width - left);
  const endY = Math.min(height, target.height - top);
  for (let y = Math.max(0, -top); y < endY; y++) {
    const row = corner + (((flip & Flip.Y ? height - 1 - y : y) / scale) | 0) * stepY;
    const start = (top + y) * target.width + left;
    for (let x = Math.max(0, -left); x < endX; x++) {
      const column = flip & Flip.X ? width - 1 - x : x;
      const pixel = source[row + (scale === 1 ? column : (column / scale) | 0) * stepX]!;
      const alpha = pixel >>> 24;
      if (alpha === 0) continue;
      const at = start + x;
      if (opacity < 1) pixels[at] = blend(pixel, alpha * opacity, pixels[at]!);
      else if (alpha === 255) pixels[at] = pixel;
      else if (pixels[at]! >> 24 === -1) pixels[at] = blendOnOpaque(pixel, alpha, pixels[at]!);
      else pixels[at] = blend(pixel, alpha, pixels[at]!);
    }
  }
}

/** The software back end. `origin` is the world pixel at the target's top left. */
export function paintToImage(target: Image, origin: Point, items: Iterable<DrawItem>): void {
  for (const item of items) if (item.opacity > 0) paintItem(target, origin, item);
}
