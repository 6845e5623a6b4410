// The shape of one light: its falloff, its cone, its shadows, and the walls that catch it.
import { directionOf, toRadians } from '../math/angle';
import { cellsUnder, grow, scaled, type Point, type Rect } from '../math/geometry';
import { blockerAt, shiningPoint, WALL, type Blockers } from './blockers';
import { Shadows } from './shadows';
import type { Lamp } from './sources';

/** From 0 to 255, for each texel of a rectangle of texels. */
export interface Glow extends Rect {
  readonly levels: Uint8Array;
}

/** In degrees: a cone's edge fades over twice this. */
const CONE_SOFTNESS = 7;
/** In tiles. A cone still lights what bears it. */
const HALO = 1.5;
/** In tiles: how far light goes onto a wall from below, where its face shows, from above and from a side. */
const CATCH = { face: 3, rim: 0.6, side: 1.3 };
/** A wall takes the light of the ground this far before it, where a soft edge does not dim it. */
const WALL_FOOT = 0.2;

function smooth(share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/** How much of the light from one side reaches each texel across a wall's cell. */
function caught(side: number, detail: number, before: number, after: number): number[] {
  return Array.from({ length: detail }, (_, texel) => {
    const into = (texel + 0.5) / detail;
    return side === 0 ? 1 : smooth(side < 0 ? 1 - into / before : 1 - (1 - into) / after);
  });
}

/** Puts in the place of each wall's shadow the light of the open ground beside it. */
function lightWalls(
  shares: Float32Array,
  cells: Rect,
  detail: number,
  blockers: Blockers,
  shareAt: (x: number, y: number) => number,
): void {
  const stride = cells.width * detail;
  const across = [-1, 0, 1].map((side) => caught(side, detail, CATCH.side, CATCH.side));
  const down = [-1, 0, 1].map((side) => caught(side, detail, CATCH.rim, CATCH.face));
  const foot = (side: number, texel: number): number =>
    side === 0 ? (texel + 0.5) / detail : 0.5 + side * (0.5 + WALL_FOOT);
  const isWall = (x: number, y: number): boolean => blockerAt(blockers, { x, y }) === WALL;
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      if (!isWall(x, y)) continue;
      const corner = (y - cells.y) * detail * stride + (x - cells.x) * detail;
      for (let row = 0; row < detail; row++)
        shares.fill(0, corner + row * stride, corner + row * stride + detail);
      for (let side = 0; side < 9; side++) {
        const dx = (side % 3) - 1;
        const dy = Math.floor(side / 3) - 1;
        // A corner counts only where walls meet in it.
        if (isWall(x + dx, y + dy) || (dx && dy && !(isWall(x + dx, y) && isWall(x, y + dy))))
          continue;
        for (let step = 0; step < detail; step++) {
          const share = shareAt(x + foot(dx, step), y + foot(dy, step));
          for (let depth = 0; share > 0 && depth < detail; depth++) {
            const column = dx === 0 ? step : depth;
            const row = dx === 0 ? depth : step;
            const at = corner + row * stride + column;
            shares[at] = Math.max(
              shares[at]!,
              share * across[dx + 1]![column]! * down[dy + 1]![row]!,
            );
          }
        }
      }
    }
  }
}

function visibility(
  cells: Rect,
  detail: number,
  blockers: Blockers,
  from: Point,
  radius: number,
): Float32Array {
  const shadows = new Shadows(blockers, from, radius);
  const [width, height] = [cells.width * detail, cells.height * detail];
  const shares = new Float32Array(width * height);
  for (let row = 0, at = 0; row < height; row++) {
    const y = cells.y + (row + 0.5) / detail - from.y;
    for (let column = 0; column < width; column++, at++) {
      const x = cells.x + (column + 0.5) / detail - from.x;
      const distance = Math.sqrt(x * x + y * y);
      if (distance < radius) shares[at] = shadows.share(x, y, distance);
    }
  }
  lightWalls(shares, cells, detail, blockers, (x, y) => {
    const [dx, dy] = [x - from.x, y - from.y];
    return shadows.share(dx, dy, Math.sqrt(dx * dx + dy * dy));
  });
  return shares;
}

/** `detail` is texels a tile. With no blockers, or from deep in a wall, it casts no shadows. */
export function glowOf(lamp: Lamp, detail: number, blockers: Blockers | undefined): Glow {
  const { radius, cone } = lamp.light;
  const open = blockers && shiningPoint(blockers, lamp, lamp.facing);
  const { x: fromX, y: fromY } = open ?? lamp;
  const cells = cellsUnder(grow({ x: fromX, y: fromY, width: 0, height: 0 }, radius));
  const texels = cellsUnder(scaled(cells, detail));
  const shares = open && visibility(cells, detail, blockers, open, radius);
  const ahead = directionOf(lamp.facing);
  const edge = (by: number): number =>
    Math.cos(toRadians(Math.min(180, Math.max(0, cone / 2 + by))));
  const [outer, inner] = [edge(CONE_SOFTNESS), edge(-CONE_SOFTNESS)];
  const { width, height } = texels;
  const levels = new Uint8Array(width * height);
  for (let row = 0, at = 0; row < height; row++) {
    const y = (texels.y + row + 0.5) / detail - fromY;
    for (let column = 0; column < width; column++, at++) {
      let share = shares ? shares[at]! : 1;
      if (share === 0) continue;
      const x = (texels.x + column + 0.5) / detail - fromX;
      const far = (x * x + y * y) / (radius * radius);
      if (far >= 1) continue;
      if (cone < 360) {
        const distance = Math.sqrt(x * x + y * y) || 1e-6;
        const aim = (x * ahead.x + y * ahead.y) / distance;
        const halo = 0.7 * smooth(1 - distance / HALO);
        share *= halo + (1 - halo) * smooth((aim - outer) / (inner - outer));
      }
      levels[at] = (255 * share * (1 - far) * (1 - far)) / (1 + 2 * far) + 0.5;
    }
  }
  return { ...texels, levels };
}
