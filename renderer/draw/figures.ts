import { DrawList, frameRect, inDepthOrder, pixelRect, type DrawItem } from '@shared/draw/drawList';
import { drawTileLayer, type LayerFilter } from '@shared/draw/floor';
import { PLACEHOLDER } from '@shared/draw/placeholder';
import { overlaps, type Point } from '@shared/math/geometry';
import { layersByDepth } from '@shared/world/floor';
import { paintToCanvas, type Context2D } from './canvas';

/** The floor that figures stand on, as it is already painted. */
interface Footing extends Pick<DrawList, 'scene' | 'time'> {
  readonly z: number;
  readonly shows: LayerFilter;
  /** The position, in tiles, that the figures' places and depths count from. */
  readonly origin: Point;
}

function bottomOf(item: DrawItem): number {
  const { y, height } = frameRect(item);
  return y + height;
}

/** The tiles that hide part of a figure, each once. */
function tilesInFront(
  figures: readonly DrawItem[],
  { scene, time, z, shows, origin }: Footing,
): DrawItem[] {
  const size = scene.world.settings.tileSize;
  const list = new DrawList(scene, time);
  const raised = layersByDepth(scene.world.floor(z)).filter((layer) => layer.depth && shows(layer));
  return raised.flatMap((layer) => {
    const found = new Map<string, DrawItem>();
    for (const figure of figures) {
      const box = pixelRect(figure);
      const [x, y] = [origin.x + box.x / size, origin.y + box.y / size];
      drawTileLayer(list, z, layer, { x, y, width: box.width / size, height: box.height / size });
      for (const item of list.items.splice(0)) {
        // The floor may still show art whose pixels are being read again.
        if (item.sprite === PLACEHOLDER) continue;
        const depth = item.depth! - origin.y;
        const tile = { ...item, x: item.x - origin.x * size, y: item.y - origin.y * size, depth };
        if (depth > figure.depth! && overlaps(box, pixelRect(tile)))
          found.set(`${item.x} ${item.y}`, tile);
      }
    }
    return [...found.values()].sort((a, b) => bottomOf(a) - bottomOf(b) || a.x - b.x);
  });
}

const sheets = new WeakMap<Context2D, OffscreenCanvasRenderingContext2D>();

/** A clear canvas of the same size, with the same transform. */
function sheetFor(context: Context2D): OffscreenCanvasRenderingContext2D {
  const { width, height } = context.canvas;
  let sheet = sheets.get(context);
  if (sheet?.canvas.width !== width || sheet.canvas.height !== height)
    sheets.set(context, (sheet = new OffscreenCanvas(width, height).getContext('2d')!));
  sheet.reset();
  sheet.setTransform(context.getTransform());
  return sheet;
}

/**
 * Paints actors over a floor that already shows all of its layers, so that every layer stays cached.
 * The tiles in front of them are painted again, but only onto the actors' own pixels.
 */
export function paintFigures(
  context: Context2D,
  figures: readonly DrawItem[],
  footing: Footing,
): void {
  const tiles = new Set(tilesInFront(figures, footing));
  if (tiles.size === 0) return paintToCanvas(context, figures);
  const sheet = sheetFor(context);
  for (const item of inDepthOrder([...tiles, ...figures])) {
    sheet.globalCompositeOperation = tiles.has(item) ? 'source-atop' : 'source-over';
    paintToCanvas(sheet, [item]);
  }
  context.save();
  context.resetTransform();
  context.drawImage(sheet.canvas, 0, 0);
  context.restore();
}
