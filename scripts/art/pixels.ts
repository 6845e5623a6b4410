import { wholeSprite } from '@shared/assets/sprite';
import { paintToImage } from '@shared/draw/software';
import { createImage, type Image } from '@shared/image/image';
import { hashCell } from '@shared/math/random';
import { INK, LETTERS, type Color, type Ramp } from './palette';

export const TILE = 16;

/** The colour of each pixel; none where it is clear. */
export type Shader = (x: number, y: number) => Color | undefined;
/** An image, and where its top left goes. */
export type Placed = readonly [image: Image, x: number, y: number];

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A repeatable number in [0, 1) for a pixel. */
export function noise(seed: number, x: number, y: number): number {
  return hashCell(seed, x, y) / 2 ** 32;
}

export function paint(width: number, height: number, shader: Shader): Image {
  const image = createImage(width, height);
  const view = new DataView(image.data.buffer);
  for (let i = 0; i < width * height; i++) {
    const color = shader(i % width, Math.floor(i / width));
    if (color) view.setUint32(i * 4, parseInt(color.slice(1).padEnd(8, 'f'), 16));
  }
  return image;
}

export function colorAt(image: Image, x: number, y: number): Color | undefined {
  if (x < 0 || y < 0 || x >= image.width || y >= image.height) return undefined;
  const rgba = new DataView(image.data.buffer).getUint32((y * image.width + x) * 4);
  return rgba & 255 ? `#${rgba.toString(16).padStart(8, '0')}` : undefined;
}

export function rowsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Draws rows of characters: `.` is clear, a digit is a step of `ramp`, a letter is in `LETTERS`. */
export function grid(text: string, ramp: Ramp = []): Image {
  const rows = rowsOf(text);
  return paint(Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => {
    const symbol = rows[y]![x] ?? '.';
    const color = LETTERS.get(symbol) ?? ramp[Number(symbol)];
    if (!color && symbol !== '.') throw new Error(`no colour for "${symbol}" in ${rows[y]}`);
    return color;
  });
}

/** Lays images over each other, the first at the back. */
export function compose(width: number, height: number, ...layers: (Image | Placed)[]): Image {
  const image = createImage(width, height);
  const items = layers.map((layer) => {
    const [source, x, y] = 'data' in layer ? [layer, 0, 0] : layer;
    return { sprite: wholeSprite(source), x, y, flip: 0, opacity: 1, scale: 1 };
  });
  paintToImage(image, { x: 0, y: 0 }, items);
  return image;
}

export function tile(...layers: (Image | Placed)[]): Image {
  return compose(TILE, TILE, ...layers);
}

export function mirror(image: Image): Image {
  return paint(image.width, image.height, (x, y) => colorAt(image, image.width - 1 - x, y));
}

/** Slides each row to the right by its own amount. */
export function shear(image: Image, shift: (y: number) => number): Image {
  return paint(image.width, image.height, (x, y) => colorAt(image, x - Math.round(shift(y)), y));
}

/** Draws a line round the shape, within the image and never over the pixels of `spared`. */
export function outline(image: Image, spared?: Image): Image {
  return paint(image.width, image.height, (x, y) => {
    const touches = [-1, 1].some((by) => colorAt(image, x + by, y) ?? colorAt(image, x, y + by));
    const inked = touches && !(spared && colorAt(spared, x, y));
    return colorAt(image, x, y) ?? (inked ? INK : undefined);
  });
}

/** The image with a line round it, and so a pixel larger on each side. */
export function inked(image: Image): Image {
  return outline(compose(image.width + 2, image.height + 2, [image, 1, 1]));
}

/** Fills an ellipse. The shader's coordinates run from -1 to 1 across it. */
export function ellipse(width: number, height: number, shader: Shader): Image {
  return paint(width, height, (x, y) => {
    const [u, v] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    return u * u + v * v <= 1 ? shader(u, v) : undefined;
  });
}

/** How lit a ball is at a point of its disc, from 0 to 1. */
export function ballLight(u: number, v: number): number {
  return Math.max(0, 1 - Math.hypot(u + 0.3, v + 0.5) / 1.5);
}
