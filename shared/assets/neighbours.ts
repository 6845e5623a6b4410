import type { Query } from './query';
import type { TagValues } from './tags';

/** Clockwise from north. In a neighbourhood mask, bit `i` is set where side `i` is open. */
export const SIDES = [
  { tag: 'north', dx: 0, dy: -1 },
  { tag: 'north_east', dx: 1, dy: -1 },
  { tag: 'east', dx: 1, dy: 0 },
  { tag: 'south_east', dx: 1, dy: 1 },
  { tag: 'south', dx: 0, dy: 1 },
  { tag: 'south_west', dx: -1, dy: 1 },
  { tag: 'west', dx: -1, dy: 0 },
  { tag: 'north_west', dx: -1, dy: -1 },
] as const;

export const EDGE_BITS = 0b01010101;

const TERRAIN_WEIGHTS = {
  // A quarter turn outweighs all else, since a ledge that looks the wrong way misleads.
  facing: 4,
  theme: 200,
  ...Object.fromEntries(SIDES.map(({ tag }, side) => [tag, side % 2 === 0 ? 16 : 1])),
};

/** Opens each corner that lies beside an open edge, which leaves 47 different masks. */
export function normalizeMask(mask: number): number {
  const edges = mask & EDGE_BITS;
  return (mask | (edges << 1) | (edges >> 1) | (edges << 7)) & 0xff;
}

export function neighbourTags(mask: number): TagValues {
  const open = normalizeMask(mask);
  return Object.fromEntries(
    SIDES.map(({ tag }, side) => [tag, open & (1 << side) ? 'open' : 'closed']),
  );
}

export function terrainQuery(
  type: string,
  mask: number,
  theme: string | undefined,
  facing?: number,
): Query {
  const tags = {
    ...(theme !== undefined && { theme }),
    ...(facing !== undefined && { facing }),
    ...neighbourTags(mask),
  };
  return { type, tags, weights: TERRAIN_WEIGHTS };
}
