import { pixelsOf, type Image } from '../image/image';
import type { Rect } from '../math/geometry';
import { EXTRUDE } from './format';

/** Copies an area's rows end to end. A colour under alpha 0 is dropped, so that equal art is equal. */
export function copyVisible(image: Image, area: Rect, to: Uint8Array): void {
  const source = new Int32Array(image.data.buffer, image.data.byteOffset, image.data.length >> 2);
  const target = new Int32Array(to.buffer, to.byteOffset, area.width * area.height);
  for (let y = 0, at = 0; y < area.height; y++) {
    const start = (area.y + y) * image.width + area.x;
    for (let from = start, end = start + area.width; from < end; from++) {
      const pixel = source[from]!;
      target[at++] = pixel >> 24 === 0 ? 0 : pixel;
    }
  }
}

/** Puts a picture on a page and repeats its edges around it, so that filtering meets no neighbour. */
export function extrudeOnto(page: Image, picture: Image, x: number, y: number): void {
  const source = pixelsOf(picture);
  const target = pixelsOf(page);
  const { width, height } = picture;
  for (let row = -EXTRUDE; row < height + EXTRUDE; row++) {
    const from = Math.max(0, Math.min(height - 1, row)) * width;
    const start = (y + row) * page.width + x;
    for (let i = 0; i < width; i++) target[start + i] = source[from + i]!;
    for (let step = 1; step <= EXTRUDE; step++) {
      target[start - step] = source[from]!;
      target[start + width - 1 + step] = source[from + width - 1]!;
    }
  }
}
