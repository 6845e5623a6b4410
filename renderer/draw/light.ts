import type { LightMap } from '@shared/light/lightMap';
import type { Point } from '@shared/math/geometry';
import { imageDataOf, type Context2D } from './canvas';

/** The Canvas 2D back end for light. It keeps one canvas, since the picture changes often. */
export class LightPainter {
  private canvas?: OffscreenCanvas;
  private shown?: LightMap;

  /** `corner` is the canvas's top left, in its own pixels from the world's origin. */
  paint(context: Context2D, map: LightMap, corner: Point, zoom: number): void {
    const { image, area } = map;
    const { width, height } = image;
    const canvas = (this.canvas ??= new OffscreenCanvas(width, height));
    if (map !== this.shown) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      canvas.getContext('2d')!.putImageData(imageDataOf(image), 0, 0);
      this.shown = map;
    }
    context.imageSmoothingEnabled = false;
    context.globalCompositeOperation = 'hard-light';
    const [x, y] = [area.x * zoom - corner.x, area.y * zoom - corner.y];
    context.drawImage(canvas, x, y, area.width * zoom, area.height * zoom);
    context.globalCompositeOperation = 'source-over';
  }
}
