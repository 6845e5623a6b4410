import type { MapFrame } from '../../../editor/map/camera';

/** The artwork, or what lies over it. */
export interface Picture {
  /** Returns when it wants to be drawn again, in ms. */
  draw(context: CanvasRenderingContext2D, frame: MapFrame): number;
  stop(): void;
}
