import { Particles } from '@shared/particles/particles';
import { ParticlePainter } from '../../../draw/particles';
import type { Editor } from '../../../editor/editor';
import type { MapFrame } from '../../../editor/map/camera';

/** From further out, particles are too small to read and too many to draw. */
const SMALLEST_CELL = 8;
/** Each frame draws the whole map, so they move at half the usual rate. */
const FRAME_MS = 25;

/**
 * Gives a function that draws the emitters in a view at a time, and says when to again, in ms.
 * It calls `paintLight` once, before those that glow.
 */
export function emitterPainter(
  context: CanvasRenderingContext2D,
  editor: Editor,
): (frame: MapFrame, time: number, paintLight: () => void) => number {
  const particles = new Particles();
  const painter = new ParticlePainter();
  return ({ z, area, left, top, cellPixels }, time, paintLight) => {
    const { entities, settings } = editor.world;
    const detail = Math.min(cellPixels, settings.tileSize);
    const shows = (id: string): boolean => !entities.get(id)?.hidden;
    if (cellPixels < SMALLEST_CELL || !particles.gather(editor, z, area, time, detail, shows)) {
      paintLight();
      return Infinity;
    }
    const corner = { x: left * cellPixels, y: top * cellPixels };
    const { pool, firstGlowing } = particles;
    painter.paint(context, pool, cellPixels / detail, corner, 0, firstGlowing);
    paintLight();
    painter.paint(context, pool, cellPixels / detail, corner, firstGlowing);
    return FRAME_MS;
  };
}
