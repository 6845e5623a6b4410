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
import type { Picture } from './picture';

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

/** Guides, the selection and the tool's preview. */
export function overlayPicture(
  editor: Editor,
  canvas: HTMLCanvasElement,
  redraw: () => void,
): Picture {
  const clipArt = new ClipArt(editor, redraw);
  const draw: Picture['draw'] = (context, frame) => {
    const pen = new Pen(context, frame, clipArt);
    const { selection } = painterStore.get(editor);
    drawGuides(editor, pen, editor.world);
    if (selection) pen.region(selection, COLORS.selection);
    drawEntityMarks(editor, pen, editor.world);
    drawAddedOverlays(editor, context, frame);
    toolHost(editor).preview(pen);
    canvas.style.cursor = toolHost(editor).cursor;
    return Infinity;
  };

  const stops = [
    painterStore.watch(editor, redraw),
    toolHost(editor).changed.subscribe(redraw),
    useGuides.subscribe(redraw),
    mapOverlays(editor).changed.subscribe(redraw),
    editor.world.changed.subscribe(redraw),
    editor.sprites.changed.subscribe(redraw),
    () => clipArt.dispose(),
  ];
  return { draw, stop: () => stops.forEach((each) => each()) };
}
