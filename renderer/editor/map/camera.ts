import { contentRegion } from '@shared/edit/clip';
import { LIMITS } from '@shared/limits';
import { grow, type Point, type Rect, type Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { gridBounds } from '@shared/world/chunk';
import type { Placement } from '../../draw/groundTile';
import type { Editor } from '../editor';
import { painterStore, type Camera } from './state';

/** In device pixels for each pixel of art. Whole numbers and halvings keep pixels square. */
const ENLARGEMENTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const SMALLEST_CELL_PIXELS = 1 / 16;
/** A fitted floor is enlarged no further than this, in CSS pixels a cell. */
const LARGEST_FITTED_CELL = 48;

/** The map in device pixels. The corner lies on a whole pixel, so that art does not shimmer. */
export interface MapFrame extends Placement, Size {
  readonly z: number;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
  /** In tiles. */
  readonly area: Rect;
}

function tileSize(editor: Editor): number {
  return editor.world.settings.tileSize;
}

/** Every zoom that is crisp on this display, from the smallest up. */
function zoomSteps(editor: Editor): number[] {
  const scales = [...ENLARGEMENTS];
  while ((scales[0]! / 2) * tileSize(editor) >= SMALLEST_CELL_PIXELS)
    scales.unshift(scales[0]! / 2);
  return scales.map((scale) => scale / devicePixelRatio);
}

function stepOf(editor: Editor, zoom: number): number {
  const distances = zoomSteps(editor).map((step) => Math.abs(Math.log(step / zoom)));
  return distances.indexOf(Math.min(...distances));
}

export function mapFrame(editor: Editor): MapFrame {
  const { camera, viewport, z } = painterStore.get(editor);
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(viewport.width * ratio), Math.round(viewport.height * ratio)];
  const cellPixels = Math.fround(camera.zoom * ratio) * tileSize(editor);
  const left = Math.round(camera.x * cellPixels - width / 2) / cellPixels;
  const top = Math.round(camera.y * cellPixels - height / 2) / cellPixels;
  const area = { x: left, y: top, width: width / cellPixels, height: height / cellPixels };
  return { z, left, top, cellPixels, width, height, ratio, area };
}

/** The position in tiles of a point of the view, which is given in CSS pixels. */
export function positionAt(editor: Editor, { x, y }: Point): Point {
  const { left, top, cellPixels, ratio } = mapFrame(editor);
  return { x: left + (x * ratio) / cellPixels, y: top + (y * ratio) / cellPixels };
}

/** Keeps the camera inside the world, and at a crisp zoom. */
export function moveCamera(editor: Editor, changes: Partial<Camera>): void {
  const { x, y, zoom } = { ...painterStore.get(editor).camera, ...changes };
  const limited = (value: number): number => clamp(value, -LIMITS.coordinate, LIMITS.coordinate);
  painterStore.set(editor, {
    camera: { x: limited(x), y: limited(y), zoom: zoomSteps(editor)[stepOf(editor, zoom)]! },
  });
}

/** In CSS pixels. */
export function panBy(editor: Editor, across: number, down: number): void {
  const { x, y, zoom } = painterStore.get(editor).camera;
  moveCamera(editor, {
    x: x + across / (zoom * tileSize(editor)),
    y: y + down / (zoom * tileSize(editor)),
  });
}

/** Zooms in or out by steps. The position `anchor` stays where it is on the screen. */
export function zoomBy(editor: Editor, steps: number, anchor?: Point): void {
  const { camera } = painterStore.get(editor);
  const all = zoomSteps(editor);
  const zoom = all[clamp(stepOf(editor, camera.zoom) + steps, 0, all.length - 1)]!;
  const { x, y } = anchor ?? camera;
  const share = camera.zoom / zoom;
  moveCamera(editor, { x: x + (camera.x - x) * share, y: y + (camera.y - y) * share, zoom });
}

/** Shows all of the current floor. Where it is too wide even for the smallest zoom, shows `fallback`. */
export function zoomToFit(editor: Editor, fallback?: Point): void {
  const { viewport, z } = painterStore.get(editor);
  const content = gridBounds(contentRegion(editor.world, z));
  const { x, y, width, height } = content
    ? grow(content, 0.5)
    : { x: 0, y: 0, ...editor.world.settings.screen };
  const cell = Math.min(viewport.width / width, viewport.height / height, LARGEST_FITTED_CELL);
  const steps = zoomSteps(editor);
  const zoom = steps.findLast((step) => step * tileSize(editor) <= cell);
  if (zoom) moveCamera(editor, { x: x + width / 2, y: y + height / 2, zoom });
  else moveCamera(editor, fallback ? { x: fallback.x, y: fallback.y } : { zoom: steps[0] });
}
