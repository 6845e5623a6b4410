import type { OpenDocument } from '../../document/store';
import type { MapFrame } from '../camera';
import { mapOverlays, overlaysChanged } from '../overlays';
import { session } from '../session';
import { usePainter } from '../state';
import { ClipArt } from './clipArt';
import { COLORS } from './colors';
import { drawEntityMarks } from './entityMarks';
import { drawGuides } from './guides';
import { Pen } from './pen';
import { drawOnDemand } from './surface';

function drawAddedOverlays(
  context: CanvasRenderingContext2D,
  { z, left, top, cellPixels, ratio, area }: MapFrame,
): void {
  const [x, y] = [Math.floor(left), Math.floor(top)];
  const cells = {
    x,
    y,
    width: Math.ceil(left + area.width) - x,
    height: Math.ceil(top + area.height) - y,
  };
  for (const overlay of mapOverlays) {
    context.save();
    context.setTransform(cellPixels, 0, 0, cellPixels, -left * cellPixels, -top * cellPixels);
    overlay(context, { z, area: cells, pixel: ratio / cellPixels });
    context.restore();
  }
}

/** Keeps guides, the selection and the tool's preview on a canvas. Returns a function that stops it. */
export function showOverlay(canvas: HTMLCanvasElement, document: OpenDocument): () => void {
  const context = canvas.getContext('2d')!;
  const { redraw, stop } = drawOnDemand(canvas, (frame) => {
    const pen = new Pen(context, frame, clipArt);
    const { selection } = usePainter.getState();
    context.clearRect(0, 0, frame.width, frame.height);
    drawAddedOverlays(context, frame);
    drawGuides(pen, document.world);
    if (selection) pen.region(selection, COLORS.selection);
    drawEntityMarks(pen, document.world);
    session.preview(pen);
    canvas.style.cursor = session.cursor;
    return Infinity;
  });
  const clipArt: ClipArt = new ClipArt(document, redraw);

  const stops = [
    usePainter.subscribe(redraw),
    session.changed.subscribe(redraw),
    overlaysChanged.subscribe(redraw),
    document.world.changed.subscribe(redraw),
    document.sprites.changed.subscribe(redraw),
    () => clipArt.dispose(),
    stop,
  ];
  return () => stops.forEach((each) => each());
}
