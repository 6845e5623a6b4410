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

function paintItem(target: Image, pixels: Int32Array, origin: Point, item: DrawItem): void {
  const { sprite, flip, opacity, scale } = item;
  const place = pixelRect(item);
  // `| 0` tells the engine that the loops count in whole numbers.
  const left = Math.round(place.x - origin.x) | 0;
  const top = Math.round(place.y - origin.y) | 0;
  const width = Math.round(place.width) | 0;
  const height = Math.round(place.height) | 0;
  const span = target.width | 0;
  const endX = Math.min(width, span - left);
  const endY = Math.min(height, target.height - top) | 0;
  if (endX <= 0 || endY <= 0 || left + width <= 0 || top + height <= 0) return;
  const source = viewOf(sprite.image);
  const [isPlain, isFaint] = [scale === 1, opacity < 1];
  const stride = sprite.image.width | 0;
  const stepX = flip & Flip.Diagonal ? stride : 1;
  const stepY = flip & Flip.Diagonal ? 1 : stride;
  const corner = (sprite.y * stride + sprite.x) | 0;
  const isMirrored = (flip & Flip.X) !== 0;
  for (let y = top < 0 ? -top : 0; y < endY; y++) {
    const line = flip & Flip.Y ? height - 1 - y : y;
    const row = corner + (isPlain ? line : (line / scale) | 0) * stepY;
    const start = (top + y) * span + left;
    for (let x = left < 0 ? -left : 0; x < endX; x++) {
      const column = isMirrored ? width - 1 - x : x;
      const pixel = source[row + (isPlain ? column : (column / scale) | 0) * stepX]!;
      const alpha = pixel >>> 24;
      if (alpha === 0) continue;
      const at = start + x;
      if (isFaint) pixels[at] = blend(pixel, alpha * opacity, pixels[at]!);
      else if (alpha === 255) pixels[at] = pixel;
      else if (pixels[at]! >> 24 === -1) pixels[at] = blendOnOpaque(pixel, alpha, pixels[at]!);
      else pixels[at] = blend(pixel, alpha, pixels[at]!);
    }
  }
}

/** The software back end. `origin` is the world pixel at the target's top left. */
export function paintToImage(target: Image, origin: Point, items: Iterable<DrawItem>): void {
  const pixels = viewOf(target);
  for (const item of items) if (item.opacity > 0) paintItem(target, pixels, origin, item);
}
