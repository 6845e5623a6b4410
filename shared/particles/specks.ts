import type { Effect } from '../assets/effect';
import { spriteImage, wholeSprite, type Sprite } from '../assets/sprite';
import { createImage, pixelsOf } from '../image/image';
import { rgba, rgbOf } from '../image/pixel';
import { clamp } from '../math/numbers';
import { colorAt, valueAt } from './curves';

/** A life is drawn in this many pictures, each made once. */
export const STEPS = 32;
/** In pixels. It bounds the memory that an effect's pictures take. */
const LONGEST_SIDE = 256;
/** Takes the corners off a dot of three pixels. */
const DOT_INSET = 0.1;

/** A particle's picture at one step of its life: sized, coloured and faded. */
export interface Speck {
  readonly id: number;
  readonly sprite: Sprite;
  readonly width: number;
  readonly height: number;
  /** With the colours multiplied by the alpha, which makes blending quick. */
  readonly premultiplied: Int32Array;
}

let lastId = 0;

type Shape = (x: number, y: number) => number;

function dot(side: number): Shape {
  const middle = (side - 1) / 2;
  return (x, y) => (Math.hypot(x - middle, y - middle) <= side / 2 - DOT_INSET ? -1 : 0);
}

function stretched(sprite: Sprite, width: number, height: number): Shape {
  const image = spriteImage(sprite);
  const pixels = pixelsOf(image);
  const [across, down] = [image.width / width, image.height / height];
  return (x, y) =>
    pixels[Math.floor((y + 0.5) * down) * image.width + Math.floor((x + 0.5) * across)]!;
}

/** `cellPixels` is the size of a tile. Null where nothing would show. */
export function makeSpeck(
  effect: Effect,
  step: number,
  cellPixels: number,
  art?: Sprite,
): Speck | null {
  const at = step / (STEPS - 1);
  const wanted = effect.size * valueAt(effect.sizes, at) * cellPixels;
  const opacity = valueAt(effect.opacities, at);
  if (wanted <= 0 || opacity <= 0) return null;
  const side = clamp(Math.round(wanted), 1, LONGEST_SIDE);
  const longer = art ? Math.max(art.frameWidth, art.frameHeight) : 1;
  const fitted = (length = 1): number => Math.max(1, Math.round((side * length) / longer));
  const [width, height] = [fitted(art?.frameWidth), fitted(art?.frameHeight)];
  const shape = art ? stretched(art, width, height) : dot(side);
  const tint = rgbOf(colorAt(effect.colors, at));
  const image = createImage(width, height);
  const straight = pixelsOf(image);
  const premultiplied = new Int32Array(width * height);
  for (let i = 0; i < straight.length; i++) {
    const pixel = shape(i % width, Math.floor(i / width));
    const alpha = Math.round((pixel >>> 24) * opacity);
    if (alpha === 0) continue;
    const tinted = (strength: number): number => {
      const channel = (shift: number): number =>
        Math.round((((pixel >> shift) & 255) * ((tint >> shift) & 255) * strength) / 255 ** 2);
      return rgba(channel(0), channel(8), channel(16), alpha);
    };
    straight[i] = tinted(255);
    premultiplied[i] = tinted(alpha);
  }
  return { id: ++lastId, sprite: wholeSprite(image), width, height, premultiplied };
}
