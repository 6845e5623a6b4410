import { createImage, pixelsOf, type Image } from '../image/image';
import type { Rect } from '../math/geometry';
import type { ParticlePool } from './pool';

/** A clear image with a pool's particles on it, so that a canvas takes them all in one call. */
export class Film {
  /** Its top left is that of the pool's window, and it is at least as large. */
  image: Image = createImage(1, 1);
  /** The pixels that hold anything. */
  used: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private pixels: Int32Array = new Int32Array(1);

  /** Takes the pool's particles from `first` up to `end`. */
  expose(pool: ParticlePool, first = 0, end = pool.count): void {
    this.clear(pool.window);
    const { pixels } = this;
    const { lefts, tops, specks } = pool;
    const span = this.image.width | 0;
    const right = pool.window.width | 0;
    const bottom = pool.window.height | 0;
    let [minX, minY, maxX, maxY] = [right, bottom, 0, 0];
    for (let i = first; i < end; i++) {
      const { width, height, premultiplied } = specks[i]!;
      const left = lefts[i]!;
      const top = tops[i]!;
      const fromX = Math.max(left, 0);
      const fromY = Math.max(top, 0);
      const toX = Math.min(left + width, right);
      const toY = Math.min(top + height, bottom);
      minX = Math.min(minX, fromX);
      minY = Math.min(minY, fromY);
      maxX = Math.max(maxX, toX);
      maxY = Math.max(maxY, toY);
      for (let y = fromY; y < toY; y++) {
        let from = ((y - top) * width + fromX - left) | 0;
        for (let at = y * span + fromX, last = y * span + toX; at < last; at++) {
          const over = premultiplied[from++]!;
          if (over === 0) continue;
          const under = pixels[at]!;
          const rest = 256 - (over >>> 24);
          // Two channels in each multiplication.
          const redBlue = (Math.imul(under & 0xff00ff, rest) >>> 8) & 0xff00ff;
          const greenAlpha = Math.imul((under >>> 8) & 0xff00ff, rest) & 0xff00ff00;
          pixels[at] = over + (redBlue | greenAlpha);
        }
      }
    }
    this.used = {
      x: minX,
      y: minY,
      width: Math.max(0, maxX - minX),
      height: Math.max(0, maxY - minY),
    };
    this.straighten();
  }

  private clear({ width, height }: Rect): void {
    const { image, used } = this;
    if (width <= image.width && height <= image.height)
      return void this.pixels.fill(0, used.y * image.width, (used.y + used.height) * image.width);
    this.image = createImage(Math.max(width, image.width), Math.max(height, image.height));
    const { buffer, byteOffset, length } = pixelsOf(this.image);
    this.pixels = new Int32Array(buffer, byteOffset, length);
  }

  /** Divides the colours by their alpha again, as an image holds them. */
  private straighten(): void {
    const { pixels, used } = this;
    const span = this.image.width;
    for (let y = used.y; y < used.y + used.height; y++) {
      for (let at = y * span + used.x, end = at + used.width; at < end; at++) {
        const pixel = pixels[at]!;
        const alpha = pixel >>> 24;
        if (alpha === 0 || alpha === 255) continue;
        const gain = (0xff0000 / alpha) | 0;
        const red = ((pixel & 255) * gain + 0x8000) >>> 16;
        const green = (((pixel >> 8) & 255) * gain + 0x8000) >>> 16;
        const blue = (((pixel >> 16) & 255) * gain + 0x8000) >>> 16;
        pixels[at] = red | (green << 8) | (blue << 16) | (alpha << 24);
      }
    }
  }
}
