import { MOST_SAMPLES, type SampledArea } from '@shared/check/reachPlan';
import type { Report } from '@shared/check/report';
import { createImage, pixelsOf, type Image } from '@shared/image/image';
import { encloses, grow, type Rect } from '@shared/math/geometry';
import { CHUNK_SIZE } from '@shared/world/chunk';
import { canvasOf } from '../../draw/canvas';
import { editorPart, type Editor } from '../../editor/editor';
import { mapOverlays, type OverlayView } from '../../editor/map/overlays';
import { invoke } from '../../platform/ipc';
import { reportError } from '../../ui/toasts';
import { MAP_COLORS } from './colors';

/** By `Reach`. */
const PIXELS = new Uint32Array(
  Uint8Array.from([0, 0, 0, 0, ...MAP_COLORS.reached, ...MAP_COLORS.unreached]).buffer,
);

interface Part extends SampledArea {
  readonly report: Report;
}

/** The last tint to come stays on show until the one that was asked for does. */
const tints = editorPart((): { asked?: Part; shown?: Part & { readonly image: Image } } => ({}));

function strideFor({ width, height }: Rect): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / MOST_SAMPLES)));
}

/** A little more than is in sight, on the boundaries of chunks and pixels, so that most pans reuse it. */
function areaRound(view: Rect, stride: number): Rect {
  const unit = Math.max(CHUNK_SIZE, stride);
  const { x, y, width, height } = grow(view, 32 * stride);
  const [left, top] = [x, y].map((edge) => Math.floor(edge / unit) * unit) as [number, number];
  const span = (length: number): number => Math.ceil(length / unit) * unit;
  return { x: left, y: top, width: span(x + width - left), height: span(y + height - top) };
}

async function fetchTint(editor: Editor, part: Part): Promise<void> {
  const { z, area, stride } = (tints(editor).asked = part);
  const plan = await invoke('check.reach', { z, area, stride });
  if (!plan) return;
  const image = createImage(area.width / stride, area.height / stride);
  const pixels = pixelsOf(image);
  for (let i = 0; i < plan.length; i++) pixels[i] = PIXELS[plan[i]!]!;
  tints(editor).shown = { ...part, image };
  mapOverlays(editor).changed.emit();
}

/** Tints open cells green where the hero can get to them, and red where he cannot. */
export function drawReach(
  editor: Editor,
  context: CanvasRenderingContext2D,
  { z, area }: OverlayView,
  report: Report,
): void {
  const { asked, shown } = tints(editor);
  const stride = strideFor(area);
  const isAsked =
    asked?.report === report &&
    asked.z === z &&
    asked.stride === stride &&
    encloses(asked.area, area);
  if (!isAsked)
    fetchTint(editor, { report, z, stride, area: areaRound(area, stride) }).catch(reportError);
  if (shown?.z !== z || shown.report.mapId !== report.mapId) return;
  const { x, y, width, height } = shown.area;
  context.imageSmoothingEnabled = false;
  context.drawImage(canvasOf(shown.image), x, y, width, height);
}
