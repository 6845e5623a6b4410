import { isMapBusy, REST_MS } from '../../../draw/frameBudget';
import type { Editor } from '../../../editor/editor';
import { mapFrame, type MapFrame } from '../../../editor/map/camera';
import { painterStore } from '../../../editor/map/state';
import { artworkPicture } from './artwork';
import { overlayPicture } from './overlay';
import type { Picture } from './picture';

/** `redraw` asks for one draw at the next frame, however often it is called. */
type PictureMaker = (editor: Editor, canvas: HTMLCanvasElement, redraw: () => void) => Picture;

/** A picture on a canvas of its own. */
class Sheet {
  isStale = true;
  private readonly picture: Picture;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly editor: Editor,
    readonly context: CanvasRenderingContext2D,
    private readonly make: PictureMaker,
    private readonly requestFrame: () => void,
  ) {
    this.picture = make(editor, context.canvas, this.redraw);
  }

  readonly redraw = (): void => {
    this.isStale = true;
    this.requestFrame();
  };

  /** Its art is kept under its maker, which outlasts the canvas, so that the map comes back whole. */
  draw(frame: MapFrame, target = this.context, latest = Infinity): void {
    const { canvas } = target;
    this.isStale = false;
    clearTimeout(this.timer);
    if (canvas.width !== frame.width) canvas.width = frame.width;
    if (canvas.height !== frame.height) canvas.height = frame.height;
    target.save();
    const againIn = Math.min(
      latest,
      this.editor.sprites.budget.showing(this.make, () => this.picture.draw(target, frame)),
    );
    target.restore();
    if (againIn === 0) this.redraw();
    else if (againIn < Infinity) this.timer = setTimeout(this.redraw, againIn);
  }

  stop(): void {
    this.picture.stop();
    clearTimeout(this.timer);
  }
}

/**
 * Draws the map on demand, and returns a function that stops it. The overlay has its own canvas, so that
 * the pointer does not redraw the artwork. While a drag changes both they share one, which spares
 * clearing, copying and blending the other in each frame.
 */
export function showMap(
  editor: Editor,
  canvases: Record<'artwork' | 'overlay', HTMLCanvasElement>,
): () => void {
  let request: number | undefined;
  let isShared = false;
  const requestFrame = (): void => void (request ??= requestAnimationFrame(run));
  const opaque = canvases.artwork.getContext('2d', { alpha: false })!;
  const artwork = new Sheet(editor, opaque, artworkPicture, requestFrame);
  const overlay = new Sheet(
    editor,
    canvases.overlay.getContext('2d')!,
    overlayPicture,
    requestFrame,
  );

  function run(): void {
    request = undefined;
    const frame = mapFrame(editor);
    if (frame.width === 0) return;
    const wasShared = isShared;
    isShared = isMapBusy() && (wasShared || (artwork.isStale && overlay.isStale));
    if (isShared !== wasShared) canvases.overlay.style.opacity = isShared ? '0' : '';
    if (wasShared || artwork.isStale) artwork.draw(frame);
    if (isShared) {
      overlay.draw(frame, opaque, REST_MS);
      canvases.artwork.ariaBusy = 'true';
    } else if (wasShared || overlay.isStale) {
      overlay.context.clearRect(0, 0, frame.width, frame.height);
      overlay.draw(frame);
    }
  }

  requestFrame();
  return () => {
    artwork.stop();
    overlay.stop();
    if (request !== undefined) cancelAnimationFrame(request);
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
