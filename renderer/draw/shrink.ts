import { spriteImage, wholeSprite, type Sprite } from '@shared/assets/sprite';
import { getOrCreate } from '@shared/collections';
import { createImage, type Image } from '@shared/image/image';

/** A box filter that weighs colours by their alpha, so that clear pixels do not darken edges. */
function resample(from: Image, width: number, height: number): Image {
  const to = createImage(width, height);
  const [stepX, stepY] = [from.width / width, from.height / height];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const left = Math.floor((pixel % width) * stepX);
    const top = Math.floor(Math.floor(pixel / width) * stepY);
    const right = Math.min(from.width, left + Math.ceil(stepX));
    const bottom = Math.min(from.height, top + Math.ceil(stepY));
    let [red, green, blue, cover] = [0, 0, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let i = (y * from.width + left) * 4; i < (y * from.width + right) * 4; i += 4) {
        const alpha = from.data[i + 3]!;
        red += from.data[i]! * alpha;
        green += from.data[i + 1]! * alpha;
        blue += from.data[i + 2]! * alpha;
        cover += alpha;
      }
    }
    const alpha = cover / ((right - left) * (bottom - top));
    if (cover > 0) to.data.set([red / cover, green / cover, blue / cover, alpha], pixel * 4);
  }
  return to;
}

const shrunk = new WeakMap<Sprite, Map<number, Sprite>>();

/** The whole frame at another scale, at least one pixel in size. */
export function shrinkSprite(sprite: Sprite, scale: number): Sprite {
  const sizes = getOrCreate(shrunk, sprite, () => new Map<number, Sprite>());
  return getOrCreate(sizes, scale, () => {
    const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
    const image = spriteImage(sprite);
    return wholeSprite(resample(image, side(image.width), side(image.height)));
  });
}
