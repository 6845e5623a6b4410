import { spriteImage, wholeSprite, type Sprite } from '@shared/assets/sprite';
import { getOrCreate } from '@shared/collections';
import { resample } from '@shared/image/resample';

const shrunk = new WeakMap<Sprite, Map<number, Sprite>>();

/** The whole frame at another scale, at least one pixel in size. */
export function shrinkSprite(sprite: Sprite, scale: number): Sprite {
  const sizes = getOrCreate(shrunk, sprite, () => new Map<number, Sprite>());
  return getOrCreate(sizes, scale, () => {
    const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
    const image = spriteImage(sprite);
    const { width, height } = image;
    return wholeSprite(resample(image, { x: 0, y: 0, width, height }, side(width), side(height)));
  });
}
