import { Chain, Vec2, type Body, type World } from 'planck';
import { grow, overlaps, type Point, type Rect } from '../math/geometry';
import { chunkArea, chunkKeysIn } from '../world/chunk';
import type { Ground } from './ground';
import { traceOutlines, type Outline } from './outline';

interface WallChunk {
  readonly outlines: readonly Outline[];
  readonly body?: Body;
}

/** The points beyond its ends tell a chain that the wall goes on, so that nothing snags on a seam. */
function chainOf({ points, before, after }: Outline, origin: Point): Chain {
  const local = ({ x, y }: Point): Vec2 => new Vec2(x - origin.x, y - origin.y);
  const chain = new Chain(points.map(local), !before);
  if (before) chain.setPrevVertex(local(before));
  if (after) chain.setNextVertex(local(after));
  return chain;
}

function withNeighbours(key: number): Iterable<number> {
  return chunkKeysIn(grow(chunkArea(key), 1));
}

/** The colliders of blocked cells: a static body for each chunk near something that moves. */
export class Walls {
  private readonly chunks = new Map<number, WallChunk>();

  constructor(
    private readonly physics: World,
    private readonly ground: Ground,
  ) {}

  get outlines(): Outline[] {
    return [...this.chunks.values()].flatMap((chunk) => chunk.outlines);
  }

  buildAround(chunk: number): void {
    for (const key of withNeighbours(chunk)) {
      if (!this.chunks.has(key)) this.build(key, this.trace(key));
    }
  }

  /** A changed cell at a chunk's rim also changes the outlines next door. */
  rebuild(changed: readonly number[]): void {
    const near = new Set(changed.flatMap((key) => [...withNeighbours(key)]));
    for (const key of [...near].sort((a, b) => a - b)) {
      const built = this.chunks.get(key);
      if (!built) continue;
      const outlines = this.trace(key);
      if (JSON.stringify(outlines) === JSON.stringify(built.outlines)) continue;
      this.remove(key);
      this.build(key, outlines);
    }
  }

  removeOutside(area: Rect): void {
    for (const key of this.chunks.keys()) if (!overlaps(area, chunkArea(key))) this.remove(key);
  }

  private trace(key: number): Outline[] {
    return traceOutlines(this.ground.blocked, chunkArea(key));
  }

  private build(key: number, outlines: readonly Outline[]): void {
    const { x, y } = chunkArea(key);
    const body = outlines.length > 0 ? this.physics.createBody({ position: { x, y } }) : undefined;
    for (const outline of outlines)
      body?.createFixture(chainOf(outline, { x, y }), { friction: 0 });
    this.chunks.set(key, { outlines, body });
  }

  private remove(key: number): void {
    const body = this.chunks.get(key)?.body;
    if (body) this.physics.destroyBody(body);
    this.chunks.delete(key);
  }
}
