import type { TagValues } from '@shared/assets/tags';
import type { Image } from '@shared/image/image';
import type { Drawing, Sheet } from '../drawing';
import { EARTH, HALF_SHADE, SHADE, SLATE, tone, type Ramp } from '../palette';
import { grid, noise, paint, tile, TILE, type Placed } from '../pixels';

type Slab = readonly [x: number, y: number, width: number, height: number];

/** Flagstones with a joint on their right and below, and a worn corner or two. */
export function paving(ramp: Ramp, seed: number, ...slabs: Slab[]): Image {
  return tile(
    ...slabs.map(([left, top, width, height]): Placed => {
      const body = noise(seed, left, top) < 0.3 ? 2 : 3;
      const slab = paint(width, height, (x, y) => {
        const [right, bottom] = [width - 1 - x, height - 1 - y];
        if (right === 0 || bottom === 0) return tone(ramp, 1);
        if (x + y === 0 || right + bottom === 2) return tone(ramp, 2);
        if (y === 0 && x < width * 0.7) return tone(ramp, body + 1);
        const scuffed = noise(seed, (left + x) >> 1, top + y) < 0.05;
        return tone(ramp, scuffed ? 5 - body : body);
      });
      return [slab, left, top];
    }),
  );
}

const WHOLE: Slab = [0, 0, 16, 16];
const FLAGSTONES = [
  paving(SLATE, 1, WHOLE),
  paving(SLATE, 2, [0, 0, 16, 8], [0, 8, 8, 8], [8, 8, 8, 8]),
  paving(SLATE, 3, [0, 0, 8, 16], [8, 0, 8, 8], [8, 8, 8, 8]),
  paving(SLATE, 4, WHOLE),
  paving(SLATE, 5, [0, 0, 16, 8], [0, 8, 16, 8]),
  paving(SLATE, 6, [0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 16, 8]),
  paving(SLATE, 7, WHOLE),
  tile(paving(SLATE, 8, WHOLE), [grid('....1 ...14 .114. 14... 1....', SLATE), 9, 10]),
];

function dirt(seed: number, ...details: Placed[]): Image {
  const ground = paint(TILE, TILE, (x, y) => {
    const grain = noise(seed, Math.floor((x + y * 2) / 3), y);
    return tone(EARTH, grain < 0.08 ? 2 : grain > 0.97 ? 4 : 3);
  });
  return tile(ground, ...details);
}

const PEBBLE = grid('.55. 4444 1221', EARTH);
const GRIT = grid('54 21', EARTH);
const DIP = grid('..2222.. .222222. 22222224 .442224. ...444..', EARTH);
const DIRT = [
  dirt(1),
  dirt(2, [GRIT, 10, 9]),
  dirt(3, [DIP, 5, 8]),
  dirt(4),
  dirt(5, [PEBBLE, 4, 10], [GRIT, 10, 6]),
  dirt(6),
  dirt(7, [DIP, 2, 3]),
  dirt(8, [grid('h...h .h.h. .ihi.'), 7, 8]),
];

/**
 * The five ways that walls can shade a cell. Each names the same three tags and no other, so that
 * exactly one of them wins in any neighbourhood.
 */
const SHADOWS = [
  { suffix: '', north: false, west: false, corner: false, variants: 8 },
  { suffix: '_n', north: true, west: false, corner: true, variants: 4 },
  { suffix: '_w', north: false, west: true, corner: true, variants: 3 },
  { suffix: '_n_w', north: true, west: true, corner: true, variants: 1 },
  { suffix: '_nw', north: false, west: false, corner: true, variants: 1 },
];

function shadedFloors(name: string, tags: TagValues, grounds: readonly Image[]): Sheet {
  const side = (open: boolean): string => (open ? 'open' : 'closed');
  return SHADOWS.map(({ suffix, north, west, corner, variants }) => {
    const shadow = paint(TILE, TILE, (x, y) => {
      const under = (width: number, height: number): boolean =>
        (north && y < height) || (west && x < width) || (corner && x < width && y < height);
      return under(2, 2) ? SHADE : under(3, 4) ? HALF_SHADE : undefined;
    });
    return grounds.slice(0, variants).map((ground, index): Drawing => ({
      name: `${name}${suffix}${index ? `_${index + 1}` : ''}`,
      type: 'floor',
      tags: { ...tags, north: side(north), west: side(west), north_west: side(corner) },
      frames: [tile(ground, shadow)],
    }));
  });
}

export const CRYPT_FLOORS = shadedFloors('crypt_floor', { theme: 'crypt' }, FLAGSTONES);
export const CAVE_FLOORS = shadedFloors('cave_floor', { theme: 'cave' }, DIRT);
export const PLAIN_FLOORS = shadedFloors('floor', {}, FLAGSTONES.slice(0, 1));
