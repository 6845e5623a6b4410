import { getOrCreate } from '../collections';
import { isUneven, needsOf } from '../logic/footing';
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
import {
  isStairs,
  Terrain,
  terrainTable,
  type TerrainRow,
  type TerrainTable,
} from '../world/terrain';
import { cellsIn, centreOf, firstCellAlong } from './cells';
import { Progress } from './progress';
import type { ActorState } from './state';
import { distance } from './vectors';

/** A cell is a sum of these. */
export const Blocks = { Walking: 1, Shots: 2, Sight: 4 } as const;
const SOLID = Blocks.Walking | Blocks.Shots | Blocks.Sight;
const LEADS_OFF = 8;
const UNEVEN = 16;

function flagsOf(row: TerrainRow, admits: boolean): number {
  const stops = (row.blocksShots ? Blocks.Shots : 0) | (row.blocksSight ? Blocks.Sight : 0);
  if (!admits) return stops | Blocks.Walking;
  return stops | (isStairs(row.value) || row.drops ? LEADS_OFF : 0) | (isUneven(row) ? UNEVEN : 0);
}

interface GroundChunk {
  terrain: Cells | undefined;
  readonly cells: Uint8Array;
}

/** Which cells of one floor are in the way, by their terrain or by what stands on them. */
export class Ground {
  /** Counts the changes to it. */
  revision = 0;
  /** Until it meets terrain that is more than floor or wall, no body need look at what it is on. */
  uneven = false;
  private rules!: { readonly table: TerrainTable; readonly flags: readonly number[] };
  private conditional: readonly TerrainRow[] = [];
  private readonly chunks = new Map<number, GroundChunk>();
  private stale = false;
  private lastKey = NaN;
  private lastChunk?: GroundChunk;

  constructor(
    private readonly world: WorldSource,
    readonly z: number,
    private readonly progress: Progress,
    private readonly actorsOver: (chunk: number) => Iterable<ActorState>,
  ) {
    this.readRules();
  }

  readonly blocked = (x: number, y: number): boolean => (this.cell(x, y) & Blocks.Walking) !== 0;

  /** Terrain with a `needs` stays open to the hero while he is on it. */
  admits(row: TerrainRow): boolean {
    const { progress } = this;
    if (needsOf(row).length === 0) return !row.blocksWalking;
    return progress.holds(needsOf(row)) || progress.book.rowAt(progress.spot) === row;
  }

  /** Whether it is a stair, a pit or a portal. */
  leadsOff(x: number, y: number): boolean {
    return (this.cell(x, y) & LEADS_OFF) !== 0;
  }

  row(x: number, y: number): TerrainRow {
    return this.rules.table.at(this.chunkAt(x, y).terrain?.[cellIndex(x, y)] ?? Terrain.Void);
  }

  rowAt(position: Point): TerrainRow {
    return this.row(Math.floor(position.x), Math.floor(position.y));
  }

  blockedAt(position: Point): boolean {
    return this.blocked(Math.floor(position.x), Math.floor(position.y));
  }

  clearBetween(from: Point, to: Point, blocks: number = Blocks.Walking): boolean {
    return !firstCellAlong(from, to, (x, y) => (this.cell(x, y) & blocks) !== 0);
  }

  /** The centre of the nearest cell within an area that is not blocked, and whose terrain suits. */
  nearestFree(
    position: Point,
    area: Rect,
    suits?: (row: TerrainRow) => boolean,
  ): Point | undefined {
    const origin = centreOf(position);
    let best: Point | undefined;
    let nearest = Math.max(area.width, area.height);
    for (let ring = 0; ring - 0.5 <= nearest; ring++) {
      for (let dy = -ring; dy <= ring; dy++) {
        for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
          const centre = { x: origin.x + dx, y: origin.y + dy };
          if (!contains(area, centre.x, centre.y) || this.blockedAt(centre)) continue;
          if (suits && !suits(this.rowAt(centre))) continue;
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
    this.readRules();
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
    return this.chunkAt(x, y).cells[cellIndex(x, y)]!;
  }

  private chunkAt(x: number, y: number): GroundChunk {
    const key = chunkKeyAt(x, y);
    if (key !== this.lastKey) {
      this.lastChunk = getOrCreate(this.chunks, key, () => this.readChunk(key));
      this.lastKey = key;
    }
    return this.lastChunk!;
  }

  /** What a terrain means depends on the project's table, and on what the hero holds. */
  private readRules(): void {
    const { rules } = this;
    const table = terrainTable(this.world.settings);
    const flagsNow = (row: TerrainRow): number => flagsOf(row, this.admits(row));
    const isSame = (row: TerrainRow): boolean => rules.flags[row.value] === flagsNow(row);
    if (table === rules?.table && this.conditional.every(isSame)) return;
    this.conditional = table.rows.filter((row) => needsOf(row).length > 0);
    this.rules = {
      table,
      flags: Array.from({ length: 256 }, (_, value) => flagsNow(table.at(value))),
    };
    this.stale = true;
  }

  private readChunk(key: number): GroundChunk {
    const terrain = this.world.grid(this.z, TERRAIN).get(key);
    const { flags } = this.rules;
    const cells = new Uint8Array(CHUNK_CELLS).fill(SOLID);
    terrain?.forEach((value, index) => {
      if ((cells[index] = flags[value]!) & UNEVEN) this.uneven = true;
    });
    for (const actor of this.actorsOver(key)) {
      const adds = actor.solid ? SOLID : actor.behaviour === 'portal' ? LEADS_OFF : 0;
      for (const { x, y } of adds ? cellsIn(actor.cells, chunkArea(key)) : [])
        cells[cellIndex(x, y)]! |= adds;
    }
    return { terrain, cells };
  }
}
