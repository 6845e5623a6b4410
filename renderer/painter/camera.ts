import { contentRegion } from '@shared/edit/clip';
import { LIMITS } from '@shared/limits';
import { grow, type Point, type Rect, type Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import { gridBounds } from '@shared/world/chunk';
import { currentProject } from '../document/store';
import type { Placement } from '../draw/groundTile';
import { usePainter, type Camera } from './state';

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

function tileSize(): number {
  return currentProject().settings.tileSize;
}

/** Every zoom that is crisp on this display, from the smallest up. */
function zoomSteps(): number[] {
  const scales = [...ENLARGEMENTS];
  while ((scales[0]! / 2) * tileSize() >= SMALLEST_CELL_PIXELS) scales.unshift(scales[0]! / 2);
  return scales.map((scale) => scale / devicePixelRatio);
}

function stepOf(zoom: number): number {
  const distances = zoomSteps().map((step) => Math.abs(Math.log(step / zoom)));
  return distances.indexOf(Math.min(...distances));
}

export function mapFrame(): MapFrame {
  const { camera, viewport, z } = usePainter.getState();
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(viewport.width * ratio), Math.round(viewport.height * ratio)];
  const cellPixels = Math.fround(camera.zoom * ratio) * tileSize();
  const left = Math.round(camera.x * cellPixels - width / 2) / cellPixels;
  const top = Math.round(camera.y * cellPixels - height / 2) / cellPixels;
  const area = { x: left, y: top, width: width / cellPixels, height: height / cellPixels };
  return { z, left, top, cellPixels, width, height, ratio, area };
}

/** The position in tiles of a point of the view, which is given in CSS pixels. */
export function positionAt({ x, y }: Point): Point {
  const { left, top, cellPixels, ratio } = mapFrame();
  return { x: left + (x * ratio) / cellPixels, y: top + (y * ratio) / cellPixels };
}

/** Keeps the camera inside the world, and at a crisp zoom. */
export function moveCamera(changes: Partial<Camera>): void {
  const { x, y, zoom } = { ...usePainter.getState().camera, ...changes };
  const limited = (value: number): number => clamp(value, -LIMITS.coordinate, LIMITS.coordinate);
  usePainter.setState({
    camera: { x: limited(x), y: limited(y), zoom: zoomSteps()[stepOf(zoom)]! },
  });
}

/** In CSS pixels. */
export function panBy(across: number, down: number): void {
  const { x, y, zoom } = usePainter.getState().camera;
  moveCamera({ x: x + across / (zoom * tileSize()), y: y + down / (zoom * tileSize()) });
}

/** Zooms in or out by steps. The position `anchor` stays where it is on the screen. */
export function zoomBy(steps: number, anchor?: Point): void {
  const { camera } = usePainter.getState();
  const all = zoomSteps();
  const zoom = all[clamp(stepOf(camera.zoom) + steps, 0, all.length - 1)]!;
  const { x, y } = anchor ?? camera;
  const share = camera.zoom / zoom;
  moveCamera({ x: x + (camera.x - x) * share, y: y + (camera.y - y) * share, zoom });
}

/** Shows all of the current floor. Where it is too wide even for the smallest zoom, shows `fallback`. */
export function zoomToFit(fallback?: Point): void {
  const { viewport, z } = usePainter.getState();
  const content = gridBounds(contentRegion(currentProject(), z));
  const { x, y, width, height } = content
    ? grow(content, 0.5)
    : { x: 0, y: 0, ...currentProject().settings.screen };
  const cell = Math.min(viewport.width / width, viewport.height / height, LARGEST_FITTED_CELL);
  const steps = zoomSteps();
  const zoom = steps.findLast((step) => step * tileSize() <= cell);
  if (zoom) moveCamera({ x: x + width / 2, y: y + height / 2, zoom });
  else moveCamera(fallback ? { x: fallback.x, y: fallback.y } : { zoom: steps[0] });
}
