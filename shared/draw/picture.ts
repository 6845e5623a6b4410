import { spriteImage, wholeSprite, type Sprite } from '../assets/sprite';
import { getOrCreate } from '../collections';
import { createImage, pixelsOf } from '../image/image';
import { LIMITS } from '../limits';
import { toRadians } from '../math/angle';
import type { Size } from '../math/geometry';
import type { Entity, Picture } from '../world/entity';
import type { WorldSource } from '../world/source';
import { Flip } from '../world/tiles';

const warped = new WeakMap<Picture, WeakMap<Sprite, Sprite>>();

/** The size of the upright box round a rectangle that is turned. */
export function turnedSize({ width, height }: Size, degrees = 0): Size {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of(toRadians(degrees))));
  return { width: width * cos! + height * sin!, height: width * sin! + height * cos! };
}

/** A copy that is flipped, stretched and turned, so that no back end need know how. */
export function warpSprite(sprite: Sprite, picture: Picture): Sprite {
  const { flip = 0, rotation = 0 } = picture;
  if (!picture.size && !flip && !rotation) return sprite;
  return getOrCreate(
    getOrCreate(warped, picture, () => new WeakMap<Sprite, Sprite>()),
    sprite,
    () => {
      const source = spriteImage(sprite);
      const { width, height } = picture.size ?? source;
      const box = turnedSize({ width, height }, rotation);
      const side = (length: number): number => Math.max(1, Math.ceil(length - 0.01));
      const image = createImage(side(box.width), side(box.height));
      const [from, to] = [pixelsOf(source), pixelsOf(image)];
      const [cos, sin] = [Math.cos(toRadians(rotation)), Math.sin(toRadians(rotation))];
      const across = (source.width / width) * (flip & Flip.X ? -1 : 1);
      const down = (source.height / height) * (flip & Flip.Y ? -1 : 1);
      for (let i = 0; i < to.length; i++) {
        const x = (i % image.width) + 0.5 - image.width / 2;
        const y = Math.floor(i / image.width) + 0.5 - image.height / 2;
        const column = Math.floor((x * cos + y * sin) * across + source.width / 2);
        const row = Math.floor((y * cos - x * sin) * down + source.height / 2);
        if (column >= 0 && column < source.width && row >= 0 && row < source.height)
          to[i] = from[row * source.width + column]!;
      }
      return wholeSprite(image);
    },
  );
}

/** Where something at `y` is sorted among the actors. */
export function depthOf(y: number, picture: Picture | undefined): number {
  return (
    y + (picture?.stands ?? 0) + (picture?.depth ? { under: -FAR, over: FAR }[picture.depth] : 0)
  );
}

/** Beyond any cell. */
const FAR = 8 * LIMITS.coordinate;

/** How far from an entity its picture can show, in tiles. 0 where it has none. */
export function pictureReach(
  { library, settings }: WorldSource,
  { asset, picture }: Entity,
): number {
  const size = picture && (picture.size ?? library.get(asset ?? '')?.frames[0]);
  return size ? Math.hypot(size.width, size.height) / 2 / settings.tileSize : 0;
}
