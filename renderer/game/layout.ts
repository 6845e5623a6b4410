import type { Size } from '@shared/math/geometry';
import type { Settings } from '@shared/world/settings';

/** The view that the game is designed for. One screen of cells fits in it. */
const LOGICAL_VIEW: Size = { width: 960, height: 540 };
/** A whole scale is preferred if it keeps this much of the size that would fit. */
const WHOLE_SCALE_SHARE = 0.8;
/** Below this scale, the canvas shrinks with the picture. */
const SMALLEST_FULL_CANVAS = 0.75;

export interface Layout {
  /** The canvas, in its own pixels. */
  readonly canvas: Size;
  /** Canvas pixels for each pixel of art. */
  readonly zoom: number;
  /** The canvas on the display, in device pixels. */
  readonly shown: Size;
  /** Whether each pixel of art covers a whole number of device pixels. */
  readonly whole: boolean;
}

function preferWhole(scale: number): number {
  return Math.floor(scale) >= scale * WHOLE_SCALE_SHARE ? Math.floor(scale) : scale;
}

function fit(picture: Size, box: Size): number {
  return preferWhole(Math.min(box.width / picture.width, box.height / picture.height));
}

function scaled({ width, height }: Size, scale: number): Size {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  return { width: side(width), height: side(height) };
}

/**
 * Fits the logical view into a box of device pixels. Where no whole scale suits, the canvas is drawn
 * at the next one up and smoothed down, which keeps the pixels even and their edges sharp.
 */
export function layoutOf({ screen, tileSize, game }: Settings, box: Size): Layout {
  const logicalZoom = fit(scaled(screen, tileSize), LOGICAL_VIEW);
  // Going screen by screen, any more than the screen would show the rooms next door.
  const art =
    game.camera === 'screen' ? scaled(screen, tileSize) : scaled(LOGICAL_VIEW, 1 / logicalZoom);
  const scale = fit(art, box);
  const whole = Number.isInteger(scale);
  const enlarged = whole ? Math.min(scale, Math.ceil(logicalZoom)) : Math.ceil(scale);
  const zoom = scale < SMALLEST_FULL_CANVAS ? scale : enlarged;
  return { canvas: scaled(art, zoom), zoom, shown: scaled(art, scale), whole };
}
