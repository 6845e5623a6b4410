import { spriteImage, wholeSprite, type Sprite } from '../assets/sprite';
import { getOrCreate } from '../collections';

/** A drag in a colour picker passes through hundreds. */
const MOST_TINTS = 16;
const tinted = new WeakMap<Sprite, Map<string, Sprite>>();

/** A copy with its colours multiplied by `#rrggbb`, so that no back end need know of tints. */
export function tintSprite(sprite: Sprite, tint: string | undefined): Sprite {
  if (tint === undefined) return sprite;
  const copies = getOrCreate(tinted, sprite, () => new Map<string, Sprite>());
  if (copies.size > MOST_TINTS) copies.clear();
  return getOrCreate(copies, tint, () => {
    const factors = [...[1, 3, 5].map((at) => parseInt(tint.slice(at, at + 2), 16)), 255];
    const image = spriteImage(sprite);
    const data = image.data.map((value, i) => Math.round((value * factors[i & 3]!) / 255));
    return wholeSprite({ ...image, data });
  });
}
