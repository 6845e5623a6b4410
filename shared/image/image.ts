import { InputError } from '../errors';
import { LIMITS } from '../limits';
import type { Point, Rect, Size } from '../math/geometry';

/** Straight (not premultiplied) 8-bit RGBA, top row first. `data` starts on a 4-byte boundary. */
export interface Image extends Size {
  readonly data: Uint8Array;
}

/** One picture of a file. */
export interface Page extends Image {
  /** In milliseconds, in an animated GIF. */
  readonly duration?: number;
  /** Of an Aseprite sprite, each layer that shows here, trimmed. */
  readonly layers?: readonly (Image & Point & { readonly name: string })[];
}

export function checkImageSize(width: number, height: number, frames = 1): void {
  if (!(width >= 1 && height >= 1)) throw new InputError(`the image is ${width}×${height} pixels`);
  if (Math.max(width, height) > LIMITS.imageSide || width * height * frames > LIMITS.imagePixels) {
    throw new InputError(
      `an image of ${width}×${height} pixels${frames > 1 ? ` in ${frames} frames` : ''} is over ` +
        `the limit (${LIMITS.imageSide} a side, ${LIMITS.imagePixels} in all)`,
    );
  }
}

export function createImage(width: number, height: number): Image {
  checkImageSize(width, height);
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** One number a pixel, over the same memory. Alpha is the top byte. */
export function pixelsOf(image: Image): Uint32Array {
  return new Uint32Array(image.data.buffer, image.data.byteOffset, image.width * image.height);
}

/** Copies pixels with no blending. What falls outside either image is left out. */
export function copyPixels(from: Image, area: Rect, to: Image, x: number, y: number): void {
  const first = Math.max(0, -area.x, -x);
  const end = Math.min(area.width, from.width - area.x, to.width - x);
  const endRow = Math.min(area.height, from.height - area.y, to.height - y);
  if (end <= first) return;
  for (let row = Math.max(0, -area.y, -y); row < endRow; row++) {
    const start = ((area.y + row) * from.width + area.x + first) * 4;
    const pixels = from.data.subarray(start, start + (end - first) * 4);
    to.data.set(pixels, ((y + row) * to.width + x + first) * 4);
  }
}

export function cropImage(image: Image, area: Rect): Image {
  const cropped = createImage(area.width, area.height);
  copyPixels(image, area, cropped, 0, 0);
  return cropped;
}

/** The smallest rectangle that holds every visible pixel, if there is one. */
export function visibleBounds(image: Image): Rect | undefined {
  const { width, height, data } = image;
  let [left, right, top, bottom] = [width, -1, -1, -1];
  for (let y = 0; y < height; y++) {
    const alphas = y * width * 4 + 3;
    let first = 0;
    while (first < width && data[alphas + first * 4] === 0) first++;
    if (first === width) continue;
    let last = width - 1;
    while (last > right && data[alphas + last * 4] === 0) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    if (top < 0) top = y;
    bottom = y;
  }
  return top < 0
    ? undefined
    : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Source-over, on straight alpha. */
export function blend(over: number, alpha: number, under: number): number {
  const rest = ((under >>> 24) * (255 - alpha)) / 255;
  const total = alpha + rest;
  const red = ((over & 255) * alpha + (under & 255) * rest) / total + 0.5;
  const green = (((over >> 8) & 255) * alpha + ((under >> 8) & 255) * rest) / total + 0.5;
  const blue = (((over >> 16) & 255) * alpha + ((under >> 16) & 255) * rest) / total + 0.5;
  return red | (green << 8) | (blue << 16) | ((total + 0.5) << 24);
}
