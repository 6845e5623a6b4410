import { Emitter } from '@shared/emitter';
import type { Rect } from '@shared/math/geometry';
import { editorPart } from '../editor';

export interface OverlayView {
  readonly z: number;
  /** The cells in sight. */
  readonly area: Rect;
  /** One CSS pixel, in tiles. */
  readonly pixel: number;
}

/** Draws over the map. The context's unit is one tile, and its state is restored afterwards. */
export type MapOverlay = (context: CanvasRenderingContext2D, view: OverlayView) => void;

/** Features add to `all`, and emit `changed` to have them drawn again. The artwork is not. */
export const mapOverlays = editorPart(() => ({
  all: new Set<MapOverlay>(),
  changed: new Emitter(),
}));
