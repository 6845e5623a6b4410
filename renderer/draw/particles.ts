import type { Point } from '@shared/math/geometry';
import { Film } from '@shared/particles/film';
import type { ParticlePool } from '@shared/particles/pool';
import { imageDataOf, type Context2D } from './canvas';

/** Puts any number of particles on a canvas with one copy. */
export class ParticlePainter {
  private readonly film = new Film();
  private readonly stage = new OffscreenCanvas(1, 1);

  /** Each of the pool's pixels covers `zoom` of the canvas's. `corner` is the canvas's own place in those. */
  paint(
    context: Context2D,
    pool: ParticlePool,
    zoom: number,
    corner: Point,
    first = 0,
    end = pool.count,
  ): void {
    if (first === end) return;
    const { film, stage } = this;
    film.expose(pool, first, end);
    const { image, used } = film;
    if (stage.width !== image.width || stage.height !== image.height)
      Object.assign(stage, { width: image.width, height: image.height });
    const { x, y, width, height } = used;
    stage.getContext('2d')!.putImageData(imageDataOf(image), 0, 0, x, y, width, height);
    const left = (pool.window.x + x) * zoom - corner.x;
    const top = (pool.window.y + y) * zoom - corner.y;
    context.imageSmoothingEnabled = false;
    context.drawImage(stage, x, y, width, height, left, top, width * zoom, height * zoom);
  }
}
