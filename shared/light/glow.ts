// The shape of one light: its falloff, its cone, its shadows, and the walls that catch it.
import { getOrCreate } from '../collections';
import { facingOf } from '../math/angle';
import type { Point, Rect } from '../math/geometry';
import { wrap } from '../math/numbers';
import { shiningPoint, WALL, type Blockers } from './blockers';
import { DIRECTIONS, rayOf, Shadows } from './shadows';
import type { Lamp } from './sources';

/** From 0 to 255, for each texel of a rectangle of texels. */
export interface Glow extends Rect {
  readonly levels: Uint8Array;
}

/** What is the same for every light of one radius, by texel of the square round it. */
interface Disc {
  readonly side: number;
  readonly rays: Uint16Array;
  /** In tiles. */
  readonly distances: Float32Array;
  readonly levels: Uint8Array;
}

/** In degrees: how wide the edge of a cone is. */
const CONE_SOFTNESS = 16;
/** In tiles. A cone still lights what bears it. */
const HALO = 1.5;
/** In tiles: how far light goes onto a wall from below, where its face shows, from above and from a side. */
const CATCH = { face: 3, rim: 0.6, side: 1.3 };
/** A wall takes the light of the ground this far before it, where a soft edge does not dim it. */
const WALL_FOOT = 0.2;
/** A drag of a radius passes through many. */
const MOST_DISCS = 32;

const discs = new Map<string, Disc>();
const FACINGS = DIRECTIONS.map(({ x, y }) => facingOf(x, y));

function smooth(share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

function discOf(radius: number, detail: number): Disc {
  if (discs.size > MOST_DISCS) discs.clear();
  return getOrCreate(discs, `${radius} ${detail}`, () => {
    const side = 2 * Math.ceil(radius * detail);
    const rays = new Uint16Array(side * side);
    const distances = new Float32Array(side * side);
    const levels = new Uint8Array(side * side);
    for (let at = 0; at < levels.length; at++) {
      const x = ((at % side) + 0.5 - side / 2) / detail;
      const y = (Math.floor(at / side) + 0.5 - side / 2) / detail;
      const far = Math.min(1, (x * x + y * y) / (radius * radius));
      rays[at] = rayOf(x, y);
      distances[at] = Math.sqrt(x * x + y * y);
      levels[at] = Math.round((255 * (1 - far) * (1 - far)) / (1 + 2 * far));
    }
    return { side, rays, distances, levels };
  });
}

function inCone({ rays, distances, levels }: Disc, facing: number, cone: number): Uint8Array {
  const shares = new Float32Array(FACINGS.length);
  FACINGS.forEach((way, ray) => {
    const off = Math.abs(wrap(way - facing + 180, 360) - 180);
    shares[ray] = smooth(0.5 + (cone / 2 - off) / CONE_SOFTNESS);
  });
  const coned = new Uint8Array(levels.length);
  for (let at = 0; at < levels.length; at++) {
    const halo = distances[at]! < HALO ? 0.7 * smooth(1 - distances[at]! / HALO) : 0;
    coned[at] = levels[at]! * (halo + (1 - halo) * shares[rays[at]!]!) + 0.5;
  }
  return coned;
}

/** How much of the light from a side, -1, 0 or 1, reaches so far across a wall's cell. */
function caught(side: number, into: number, before: number, after: number): number {
  return side === 0 ? 1 : smooth(side < 0 ? 1 - into / before : 1 - (1 - into) / after);
}

/** Gives the walls, which lie in their own shadow, the light of the open ground beside them. */
function lightWalls(
  glow: Glow,
  unshaded: Uint8Array,
  detail: number,
  blockers: Blockers,
  shadows: Shadows,
): void {
  const { cells, width, height } = blockers;
  const { levels, width: side } = glow;
  const lightSide = (left: number, top: number, dx: number, dy: number): void => {
    for (let step = 0; step < detail; step++) {
      const along = (step + 0.5) / detail;
      const x = (left - side / 2) / detail + (dx ? 0.5 + dx * (0.5 + WALL_FOOT) : along);
      const y = (top - side / 2) / detail + (dy ? 0.5 + dy * (0.5 + WALL_FOOT) : along);
      const share = shadows.share(rayOf(x, y), Math.sqrt(x * x + y * y));
      for (let depth = 0; share > 0 && depth < detail; depth++) {
        const column = dx ? depth : step;
        const row = dx ? step : depth;
        if (Math.min(left + column, top + row) < 0 || Math.max(left + column, top + row) >= side)
          continue;
        const at = (top + row) * side + left + column;
        const across = caught(dx, (column + 0.5) / detail, CATCH.side, CATCH.side);
        const down = caught(dy, (row + 0.5) / detail, CATCH.rim, CATCH.face);
        levels[at] = Math.max(levels[at]!, unshaded[at]! * share * across * down + 0.5);
      }
    }
  };
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const at = y * width + x;
      if (cells[at] !== WALL) continue;
      for (let way = 0; way < 9; way++) {
        const dx = (way % 3) - 1;
        const dy = Math.floor(way / 3) - 1;
        if (cells[at + dy * width + dx] === WALL) continue;
        // A corner counts only where two walls meet in it.
        if (dx && dy && (cells[at + dx] !== WALL || cells[at + dy * width] !== WALL)) continue;
        lightSide((blockers.x + x) * detail - glow.x, (blockers.y + y) * detail - glow.y, dx, dy);
      }
    }
  }
}

/** The corner of a texel that a light is placed on, which keeps it in its own cell. */
export function texelOf({ x, y }: Point, detail: number): Point {
  return { x: Math.floor(x * detail), y: Math.floor(y * detail) };
}

/** `detail` is texels a tile. With no blockers, or from deep in a wall, it casts no shadows. */
export function glowOf(lamp: Lamp, detail: number, blockers: Blockers | undefined): Glow {
  const { radius, cone } = lamp.light;
  const open = blockers && shiningPoint(blockers, lamp, lamp.facing);
  const { x, y } = texelOf(open ?? lamp, detail);
  const disc = discOf(radius, detail);
  const { side, rays, distances } = disc;
  const area = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  const unshaded = cone < 360 ? inCone(disc, lamp.facing, cone) : disc.levels;
  if (!open) return { ...area, levels: unshaded };
  const shadows = new Shadows(blockers, { x: x / detail, y: y / detail }, radius);
  const glow = { ...area, levels: shadows.shade(unshaded, rays, distances) };
  lightWalls(glow, unshaded, detail, blockers, shadows);
  return glow;
}
