import { Emitter, type Unsubscribe } from '@shared/emitter';
import type { Rect } from '@shared/math/geometry';

export interface OverlayView {
  readonly z: number;
  /** The cells in sight. */
  readonly area: Rect;
  /** One CSS pixel, in tiles. */
  readonly pixel: number;
}

/** Draws over the map. The context's unit is one tile, and its state is restored afterwards. */
export type MapOverlay = (context: CanvasRenderingContext2D, view: OverlayView) => void;

export const mapOverlays = new Set<MapOverlay>();
/** Emit to have the overlays drawn again. The artwork under them is not. */
export const overlaysChanged = new Emitter();

export function addMapOverlay(overlay: MapOverlay): Unsubscribe {
  mapOverlays.add(overlay);
  overlaysChanged.emit();
  return () => {
    mapOverlays.delete(overlay);
    overlaysChanged.emit();
  };
}
