import type { Editor } from '../../../editor/editor';
import type { MapFrame } from '../../../editor/map/camera';
import { ClipArt } from '../../../editor/map/clipArt';
import { COLORS } from '../../../editor/map/colors';
import { drawEntityMarks } from '../../../editor/map/entityMarks';
import { mapOverlays } from '../../../editor/map/overlays';
import { Pen } from '../../../editor/map/pen';
import { painterStore } from '../../../editor/map/state';
import { toolHost } from '../../../editor/map/toolHost';
import { drawGuides, useGuides } from './guides';
import { drawOnDemand } from './surface';

function drawAddedOverlays(
  editor: Editor,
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
  for (const overlay of mapOverlays(editor).all) {
    context.save();
    context.setTransform(cellPixels, 0, 0, cellPixels, -left * cellPixels, -top * cellPixels);
    overlay(context, { z, area: cells, pixel: ratio / cellPixels });
    context.restore();
  }
}

/** Keeps guides, the selection and the tool's preview on a canvas. Returns a function that stops it. */
export function showOverlay(canvas: HTMLCanvasElement, editor: Editor): () => void {
  const context = canvas.getContext('2d')!;
  const { redraw, stop } = drawOnDemand(editor, canvas, showOverlay, (frame) => {
    const pen = new Pen(context, frame, clipArt);
    const { selection } = painterStore.get(editor);
    context.clearRect(0, 0, frame.width, frame.height);
    drawGuides(editor, pen, editor.world);
    if (selection) pen.region(selection, COLORS.selection);
    drawEntityMarks(editor, pen, editor.world);
    drawAddedOverlays(editor, context, frame);
    toolHost(editor).preview(pen);
    canvas.style.cursor = toolHost(editor).cursor;
    return Infinity;
  });
  const clipArt: ClipArt = new ClipArt(editor, redraw);

  const stops = [
    painterStore.watch(editor, redraw),
    toolHost(editor).changed.subscribe(redraw),
    useGuides.subscribe(redraw),
    mapOverlays(editor).changed.subscribe(redraw),
    editor.world.changed.subscribe(redraw),
    editor.sprites.changed.subscribe(redraw),
    () => clipArt.dispose(),
    stop,
  ];
  return () => stops.forEach((each) => each());
}
