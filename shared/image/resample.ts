import type { Rect } from '../math/geometry';
import { createImage, type Image } from './image';

/** A box filter that weighs colours by their alpha, so that clear pixels do not darken edges. */
export function resample(from: Image, area: Rect, width: number, height: number): Image {
  const to = createImage(width, height);
  const [stepX, stepY] = [area.width / width, area.height / height];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const left = area.x + Math.floor((pixel % width) * stepX);
    const top = area.y + Math.floor(Math.floor(pixel / width) * stepY);
    const right = Math.min(area.x + area.width, left + Math.ceil(stepX));
    const bottom = Math.min(area.y + area.height, top + Math.ceil(stepY));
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
