import type { Point } from '../math/geometry';
import { POST, WALL, type Blockers } from './blockers';

/** A power of two. They are spaced evenly round a diamond, which needs no trigonometry. */
const RAYS = 512;
const QUARTER = RAYS / 4;
/** A point is tried against these rays beside its own, so an edge softens with distance. */
const SPREAD = [-4, -2, 0, 2, 4];
/** In tiles. */
const POST_RADIUS = 0.36;
/** A post's shadow starts this far behind its middle and deepens over as much again, so its art stays lit. */
const POST_FADE = 0.45;

export const DIRECTIONS: readonly Point[] = Array.from({ length: RAYS }, (_, ray) => {
  const turn = (ray + 0.5) / QUARTER;
  const x = Math.abs(turn - 2) - 1;
  const y = (1 - Math.abs(x)) * (turn < 2 ? 1 : -1);
  return { x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
});

/** The ray that passes a point, which is given from the light. */
export function rayOf(x: number, y: number): number {
  const across = x / (Math.abs(x) + Math.abs(y) || 1);
  return ((y >= 0 ? 1 - across : 3 + across) * QUARTER) & (RAYS - 1);
}

/** How far a light gets in each direction. */
export class Shadows {
  private readonly walls = new Float32Array(RAYS);
  private readonly posts = new Float32Array(RAYS);
  /** Nearer than the one all is lit, and beyond the other nothing. */
  private readonly lit = new Float32Array(RAYS);
  private readonly dark = new Float32Array(RAYS);

  constructor(blockers: Blockers, from: Point, radius: number) {
    const { walls, posts } = this;
    for (let ray = 0; ray < RAYS; ray++) this.cast(ray, blockers, from, radius);
    for (let ray = 0; ray < RAYS; ray++) {
      let lit = Infinity;
      let dark = 0;
      for (let tap = 0; tap < SPREAD.length; tap++) {
        const other = (ray + SPREAD[tap]!) & (RAYS - 1);
        lit = Math.min(lit, walls[other]!, posts[other]!);
        dark = Math.max(dark, Math.min(walls[other]!, posts[other]! + POST_FADE));
      }
      this.lit[ray] = lit;
      this.dark[ray] = dark;
    }
  }

  /** Levels, each at a distance along a ray, as the shadows leave them. */
  shade(levels: Uint8Array, rays: Uint16Array, distances: Float32Array): Uint8Array {
    const { lit } = this;
    const shaded = levels.slice();
    for (let at = 0; at < levels.length; at++)
      if (distances[at]! > lit[rays[at]!]! && levels[at] !== 0)
        shaded[at] = levels[at]! * this.share(rays[at]!, distances[at]!) + 0.5;
    return shaded;
  }

  /** The share of the light that gets so far along a ray. */
  share(ray: number, distance: number): number {
    if (distance <= this.lit[ray]!) return 1;
    if (distance > this.dark[ray]!) return 0;
    let sum = 0;
    for (let tap = 0; tap < SPREAD.length; tap++) {
      const other = (ray + SPREAD[tap]!) & (RAYS - 1);
      if (distance > this.walls[other]!) continue;
      sum += Math.min(1, Math.max(0, 1 - (distance - this.posts[other]!) / POST_FADE));
    }
    return sum / SPREAD.length;
  }

  /** Walks from cell to cell. */
  private cast(ray: number, blockers: Blockers, from: Point, radius: number): void {
    const { x: dx, y: dy } = DIRECTIONS[ray]!;
    const perColumn = 1 / Math.abs(dx);
    const perRow = 1 / Math.abs(dy);
    let x = Math.floor(from.x);
    let y = Math.floor(from.y);
    let toColumn = (dx > 0 ? x + 1 - from.x : from.x - x) * perColumn;
    let toRow = (dy > 0 ? y + 1 - from.y : from.y - y) * perRow;
    this.walls[ray] = this.posts[ray] = Infinity;
    for (let gone: number; (gone = Math.min(toColumn, toRow)) < radius;) {
      if (toColumn < toRow) {
        x += dx > 0 ? 1 : -1;
        toColumn += perColumn;
      } else {
        y += dy > 0 ? 1 : -1;
        toRow += perRow;
      }
      const cell = blockers.cells[(y - blockers.y) * blockers.width + x - blockers.x];
      if (cell === WALL) return void (this.walls[ray] = gone);
      if (cell !== POST) continue;
      const postX = x + 0.5 - from.x;
      const postY = y + 0.5 - from.y;
      if (Math.abs(postX * dy - postY * dx) < POST_RADIUS)
        this.posts[ray] = Math.min(this.posts[ray]!, postX * dx + postY * dy + POST_FADE);
    }
  }
}
