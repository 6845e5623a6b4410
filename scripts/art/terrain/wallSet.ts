import { EDGE_BITS, neighbourTags, normalizeMask, SIDES } from '@shared/assets/neighbours';
import type { TagValues } from '@shared/assets/tags';
import type { Image } from '@shared/image/image';
import type { Drawing } from '../drawing';
import type { Color } from '../palette';
import { paint, tile, TILE, times, type Placed } from '../pixels';

/** Where the south side is open, the rows from here down show the wall's front. */
export const FACE_TOP = 7;

export interface WallPixel {
  readonly x: number;
  readonly y: number;
  readonly variant: number;
  /** Whether the pixel at an offset from this one is on the wall's top. */
  readonly onTop: (dx: number, dy: number) => boolean;
  /** Whether it is on any part of the wall. */
  readonly onWall: (dx: number, dy: number) => boolean;
}

export interface WallStyle {
  readonly name: string;
  readonly tags: TagValues;
  readonly shade: (pixel: WallPixel) => Color | undefined;
  /** What lies over each further variant of the straight pieces. */
  readonly across: readonly (readonly Placed[])[];
  readonly along: readonly (readonly Placed[])[];
}

export const MASKS = [...new Set(times(256, normalizeMask))].sort((a, b) => a - b);
const ACROSS = normalizeMask(0b00010001);
const ALONG = normalizeMask(0b01000100);

/** How many pixels away, up to `limit`, the wall's top ends. */
export function rimDistance({ onTop }: WallPixel, limit: number): number {
  for (let reach = 1; reach < limit; reach++) {
    const around = SIDES.every(({ dx, dy }) => onTop(dx * reach, dy * reach));
    if (!around) return reach;
  }
  return limit;
}

function drawWall(style: WallStyle, mask: number, variant: number): Image {
  const isWall = (x: number, y: number): boolean => {
    const side = SIDES.findIndex(({ dx, dy }) => dx === x >> 4 && dy === y >> 4);
    return side < 0 || !(mask & (1 << side));
  };
  const isTop = (x: number, y: number): boolean =>
    isWall(x, y) && ((y & 15) < FACE_TOP || isWall(x, y + TILE));
  return paint(TILE, TILE, (x, y) =>
    style.shade({
      x,
      y,
      variant,
      onTop: (dx, dy) => isTop(x + dx, y + dy),
      onWall: (dx, dy) => isWall(x + dx, y + dy),
    }),
  );
}

/** Lists the open edges, and the open corners that no edge implies: `n_s`, `w_se`, `solid`. */
export function maskName(mask: number): string {
  const named = mask & (EDGE_BITS | ~normalizeMask(mask & EDGE_BITS));
  const sides = SIDES.filter((_, side) => named & (1 << side));
  return sides.map(({ tag }) => tag.replace(/(\w)[a-z]*_?/g, '$1')).join('_') || 'solid';
}

/** All 47 pieces, then the variants that tie with the two straight ones. */
export function wallSet(style: WallStyle): Drawing[] {
  const piece = (mask: number, variant = 0, details: readonly Placed[] = []): Drawing => ({
    name: `${style.name}_${maskName(mask)}${variant ? `_${variant + 1}` : ''}`,
    type: 'wall',
    tags: { ...style.tags, ...neighbourTags(mask) },
    frames: [tile(drawWall(style, mask, variant), ...details)],
  });
  return [
    ...MASKS.map((mask) => piece(mask)),
    ...style.across.map((details, index) => piece(ACROSS, index + 1, details)),
    ...style.along.map((details, index) => piece(ALONG, index + 1, details)),
  ];
}
