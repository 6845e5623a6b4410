import type { Editor } from '../../../editor/editor';
import { mapFrame, type MapFrame } from '../../../editor/map/camera';
import { painterStore } from '../../../editor/map/state';

export interface Surface {
  /** Asks for one draw at the next frame, however often it is called. */
  readonly redraw: () => void;
  stop(): void;
}

/**
 * Keeps a canvas at the map's size, and draws it on demand. `draw` returns when it wants to again, in
 * ms. Its art is kept under `view`, which outlasts the canvas, so that the map comes back whole.
 */
export function drawOnDemand(
  editor: Editor,
  canvas: HTMLCanvasElement,
  view: object,
  draw: (frame: MapFrame) => number,
): Surface {
  let request: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const run = (): void => {
    request = undefined;
    clearTimeout(timer);
    const frame = mapFrame(editor);
    if (frame.width === 0) return;
    if (canvas.width !== frame.width) canvas.width = frame.width;
    if (canvas.height !== frame.height) canvas.height = frame.height;
    const againIn = editor.sprites.budget.showing(view, () => draw(frame));
    if (againIn === 0) redraw();
    else if (againIn < Infinity) timer = setTimeout(redraw, againIn);
  };
  const redraw = (): void => void (request ??= requestAnimationFrame(run));
  redraw();
  return {
    redraw,
    stop() {
      if (request !== undefined) cancelAnimationFrame(request);
      clearTimeout(timer);
    },
  };
}

/** Writes the camera on an element, where tests and scripts read it to find a cell on the screen. */
export function exposeCamera(editor: Editor, { dataset }: HTMLElement): () => void {
  const write = (): void => {
    const { left, top, cellPixels, ratio, z, width } = mapFrame(editor);
    if (width > 0) Object.assign(dataset, { left, top, cellSize: cellPixels / ratio, z });
  };
  write();
  return painterStore.watch(editor, ({ camera, viewport, z }, previous) => {
    if (camera !== previous.camera || viewport !== previous.viewport || z !== previous.z) write();
  });
}
