import { pixelsOf, type Image } from '../../image/image';
import { rgba } from '../../image/pixel';
import type { Rect, Size } from '../../math/geometry';

/** Where a sheet has something drawn: 1 a pixel that shows on any page, 0 for the rest. */
export interface PixelMask extends Size {
  readonly marks: Uint8Array;
}

export function pixelMaskOf(pages: readonly Image[], colorKey?: string): PixelMask {
  const { width, height } = pages[0]!;
  const rgb = parseInt(colorKey?.slice(1) ?? '', 16);
  const key = colorKey ? rgba(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, 0) : -1;
  const marks = new Uint8Array(width * height);
  for (const pixels of pages.map(pixelsOf)) {
    for (let i = 0; i < marks.length; i++) {
      if (pixels[i]! >>> 24 !== 0 && (pixels[i]! & 0xffffff) !== key) marks[i] = 1;
    }
  }
  return { width, height, marks };
}

export function hasPixels({ width, marks }: PixelMask, area: Rect): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = y * width + area.x;
    for (let i = start; i < start + area.width; i++) if (marks[i]) return true;
  }
  return false;
}
