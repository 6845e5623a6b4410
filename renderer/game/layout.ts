import type { Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';
import type { Settings } from '@shared/world/settings';

/** The view that the game is designed for. One screen of cells fits in it. */
const LOGICAL_VIEW: Size = { width: 960, height: 540 };
/** A whole scale is preferred if it keeps this much of the size that would fit. */
const WHOLE_SCALE_SHARE = 0.8;
/** Below this scale, the canvas shrinks with the picture. */
const SMALLEST_FULL_CANVAS = 0.75;

/** A view that fills its box is at most so many times as long as it is broad. */
const LONGEST_SHAPE = 2.5;
/** An upright box shows at least this share of a screen's width. */
const NARROWEST_SHARE = 0.6;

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

/** The pixels of art that the game is designed to show, and their scale in the logical view. */
function designOf({ screen, tileSize, game }: Settings): { art: Size; logicalZoom: number } {
  const logicalZoom = fit(scaled(screen, tileSize), LOGICAL_VIEW);
  // Going screen by screen, any more than the screen would show the rooms next door.
  const art =
    game.camera === 'screen' ? scaled(screen, tileSize) : scaled(LOGICAL_VIEW, 1 / logicalZoom);
  return { art, logicalZoom };
}

/**
 * Where no whole scale suits, the canvas is drawn at the next one up and smoothed down, which keeps
 * the pixels even and their edges sharp.
 */
function layoutAt(art: Size, scale: number, logicalZoom: number): Layout {
  const whole = Number.isInteger(scale);
  const enlarged = whole ? Math.min(scale, Math.ceil(logicalZoom)) : Math.ceil(scale);
  const zoom = scale < SMALLEST_FULL_CANVAS ? scale : enlarged;
  return { canvas: scaled(art, zoom), zoom, shown: scaled(art, scale), whole };
}

/** Fits the logical view into a box of device pixels. */
export function layoutOf(settings: Settings, box: Size): Layout {
  const { art, logicalZoom } = designOf(settings);
  return layoutAt(art, fit(art, box), logicalZoom);
}

/**
 * Shows about as much of the world as the logical view, in the shape of the box. Going screen by
 * screen, an upright box shows a part of the screen's width, and the camera pans across it.
 */
export function fillingLayout(settings: Settings, box: Size): Layout {
  const { art, logicalZoom } = designOf(settings);
  if (settings.game.camera === 'screen') {
    if (box.width >= box.height) return layoutOf(settings, box);
    const scale = fit({ ...art, width: art.width * NARROWEST_SHARE }, box);
    const width = Math.min(art.width, Math.floor(box.width / scale));
    return layoutAt({ ...art, width }, scale, logicalZoom);
  }
  const width = clamp(box.width, 1, box.height * LONGEST_SHAPE);
  const height = clamp(box.height, 1, box.width * LONGEST_SHAPE);
  const scale = preferWhole(Math.sqrt((width * height) / (art.width * art.height)));
  const seen = { width: Math.floor(width / scale), height: Math.floor(height / scale) };
  return layoutAt(seen, scale, logicalZoom);
}
