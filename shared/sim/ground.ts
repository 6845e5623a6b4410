import { contains, overlaps, type Point, type Rect } from '../math/geometry';
import {
  cellIndex,
  CHUNK_CELLS,
  chunkArea,
  chunkKeyAt,
  sameCells,
  type Cells,
} from '../world/chunk';
import { TERRAIN } from '../world/floor';
import type { WorldSource } from '../world/source';
import { blocks, isStairs } from '../world/terrain';
import { cellsIn, centreOf, firstCellAlong } from './cells';
import type { ActorState } from './state';
import { distance } from './vectors';

const OPEN = 0;
const STAIRS = 1;
const BLOCKED = 2;

interface GroundChunk {
  terrain: Cells | undefined;
  readonly cells: Uint8Array;
}

/** Which cells of one floor are in the way, by their terrain or by what stands on them. */
export class Ground {
  /** Counts the changes to it. */
  revision = 0;
  private readonly chunks = new Map<number, GroundChunk>();
  private stale = false;
  private lastKey = NaN;
  private lastCells?: Uint8Array;

  constructor(
    private readonly world: WorldSource,
    readonly z: number,
    private readonly solidsIn: (chunk: number) => Iterable<ActorState>,
  ) {}

  readonly blocked = (x: number, y: number): boolean => this.cell(x, y) === BLOCKED;

  readonly stairs = (x: number, y: number): boolean => this.cell(x, y) === STAIRS;

  blockedAt(position: Point): boolean {
    return this.blocked(Math.floor(position.x), Math.floor(position.y));
  }

  clearBetween(from: Point, to: Point): boolean {
    return !firstCellAlong(from, to, this.blocked);
  }

  /** The centre of the nearest cell that is not blocked, within an area. */
  nearestFree(position: Point, area: Rect): Point | undefined {
    const origin = centreOf(position);
    let best: Point | undefined;
    let nearest = Math.max(area.width, area.height);
    for (let ring = 0; ring - 0.5 <= nearest; ring++) {
      for (let dy = -ring; dy <= ring; dy++) {
        for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
          const centre = { x: origin.x + dx, y: origin.y + dy };
          if (!contains(area, centre.x, centre.y) || this.blockedAt(centre)) continue;
          const away = distance(position, centre);
          if (away < nearest) [best, nearest] = [centre, away];
        }
      }
    }
    return best;
  }

  /** Notes that what stands on it has changed. */
  touch(): void {
    this.stale = true;
  }

  /**
   * Takes in edits, and returns the chunks that differ. It compares contents, since a streamed
   * chunk that is read again is a new array, and must not disturb the physics.
   */
  update(): number[] {
    const grid = this.world.grid(this.z, TERRAIN);
    const changed: number[] = [];
    for (const [key, chunk] of this.chunks) {
      if (grid.get(key) === chunk.terrain && !this.stale) continue;
      const { terrain, cells } = this.readChunk(key);
      chunk.terrain = terrain;
      if (sameCells(cells, chunk.cells)) continue;
      chunk.cells.set(cells);
      changed.push(key);
    }
    this.stale = false;
    if (changed.length > 0) this.revision++;
    return changed;
  }

  forgetOutside(area: Rect): void {
    for (const key of this.chunks.keys()) {
      if (!overlaps(area, chunkArea(key))) this.chunks.delete(key);
    }
    this.lastKey = NaN;
  }

  private cell(x: number, y: number): number {
    const key = chunkKeyAt(x, y);
    if (key !== this.lastKey) {
      if (!this.chunks.has(key)) this.chunks.set(key, this.readChunk(key));
      this.lastCells = this.chunks.get(key)!.cells;
      this.lastKey = key;
    }
    return this.lastCells![cellIndex(x, y)]!;
  }

  private readChunk(key: number): GroundChunk {
    const terrain = this.world.grid(this.z, TERRAIN).get(key);
    const cells = new Uint8Array(CHUNK_CELLS).fill(BLOCKED);
    terrain?.forEach((value, index) => {
      if (!blocks(value)) cells[index] = isStairs(value) ? STAIRS : OPEN;
    });
    for (const actor of this.solidsIn(key)) {
      for (const { x, y } of cellsIn(actor.cells, chunkArea(key))) cells[cellIndex(x, y)] = BLOCKED;
    }
    return { terrain, cells };
  }
}
