import { InputError, messageOf } from '../../errors';
import type { LayerDigest } from '../../formats/tiled/digest';
import { flipOfGid, GID_MASK } from '../../formats/tiled/gid';
import type { Slab } from '../../formats/tiled/model';
import type { ImportHost } from '../../importing/importer';
import type { Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import type { Point, Rect } from '../../math/geometry';
import { cellIndex, CHUNK_CELLS, chunkKeyAt } from '../../world/chunk';
import { tileCell } from '../../world/tiles';
import { skipSpaces } from './bytes';
import { StrayTile } from './context';
import { openRows } from './rows';

const LONGEST_SIDE = 2 ** 20;
const FIRST_SLAB_CHUNKS = 4;
const MOST_SLAB_CHUNKS = 2048;
/** Global ids below this are looked up in a table. */
const TABLE_SIZE = 2 ** 18;
/** With more different ones, the layer is noise. */
const MOST_STRAY_IDS = 4096;
/** Stands for each chunk that no tile has needed yet. Only zeros are written to it. */
const NO_CHUNK = new Uint32Array(CHUNK_CELLS);

function isBlank(data: unknown): boolean {
  if (data instanceof Uint8Array) return skipSpaces(data, 0) === data.length;
  return data === undefined || data === '' || (Array.isArray(data) && data.length === 0);
}

function areaOf(block: Node, origin: Point): Rect {
  const far = LIMITS.coordinate / 4;
  return {
    x: origin.x + block.whole('x', -far, far, 0),
    y: origin.y + block.whole('y', -far, far, 0),
    width: block.whole('width', 0, LONGEST_SIDE),
    height: block.whole('height', 0, LONGEST_SIDE),
  };
}

/**
 * Turns global ids into cells, and returns the place of the first that lacks a tile or a chunk. It
 * runs once a cell. `inset` is the row's distance from its first chunk's edge, and `top` the index
 * of its line in a chunk.
 */
function putKnown(
  row: Int32Array,
  from: number,
  table: Int32Array,
  band: readonly Uint32Array[],
  inset: number,
  top: number,
): number {
  let at = from;
  while (at < row.length) {
    const column = (at + inset) >> 4;
    const chunk = band[column]!;
    const size = chunk === NO_CHUNK ? 0 : table.length;
    const start = (column << 4) - inset;
    for (const end = Math.min(row.length, start + 16); at < end; at++) {
      const gid = row[at]!;
      const cell = gid >>> 0 < size ? table[gid]! : 0;
      // One test that is seldom true, where a test for empty cells would be a toss-up.
      if ((cell | +(gid === 0)) === 0) return at;
      chunk[top + at - start] = cell;
    }
  }
  return at;
}

/** One map, as its cells need it. */
interface CellSource {
  readonly isInfinite: boolean;
  /** The cell of its top left corner. */
  readonly origin: Point;
  indexOfGid(gid: number): number;
  onStray(at: Point, reason: () => string): void;
}

/** Decodes a map's tile layers straight into chunks. */
export class CellReader {
  readonly slabs: Slab[] = [];
  private readonly table = new Int32Array(TABLE_SIZE);
  /** Why each of these global ids has no tile. */
  private readonly strays = new Map<number, string>();
  private readonly chunks = new Map<number, Uint32Array>();
  private layer = -1;
  private readonly declared = { kept: 0, summed: 0 };
  private filledCells = 0;

  private map!: CellSource;

  constructor(private readonly host: ImportHost) {}

  /** Call it for each of a world's maps in turn. */
  startMap(map: CellSource): void {
    this.map = map;
    this.table.fill(0);
    this.strays.clear();
  }

  /** Call this or `read` for each layer in turn. Its cells are then given to `put`. */
  startLayer(): void {
    this.layer++;
    this.chunks.clear();
  }

  put(x: number, y: number, tile: number): void {
    this.chunkAt(chunkKeyAt(x, y))[cellIndex(x, y)] = tileCell(tile + 1);
  }

  read(layer: Node): void {
    this.startLayer();
    for (const block of this.blocksOf(layer)) {
      const area = areaOf(block, this.map.origin);
      const band = new Array<Uint32Array>((area.width >> 4) + 2).fill(NO_CHUNK);
      this.readBlock(layer, block, area, (row, line) => {
        if ((line & 15) === 0) band.fill(NO_CHUNK);
        this.putRow(row, area.x, line, band);
      });
    }
  }

  /** Reads a layer that is not to be kept. */
  sum(layer: Node, digest: LayerDigest): void {
    for (const block of this.blocksOf(layer)) {
      const area = areaOf(block, { x: 0, y: 0 });
      this.readBlock(layer, block, area, (row, line) => digest.addRow(row, area.x, line), 'summed');
    }
  }

  private blocksOf(layer: Node): Node[] {
    const chunks = layer.list('chunks');
    const mayBeBlank = this.map.isInfinite || !layer.has('data');
    return chunks.length > 0 || (mayBeBlank && isBlank(layer.get('data'))) ? chunks : [layer];
  }

  private readBlock(
    layer: Node,
    block: Node,
    { y, width, height }: Rect,
    onRow: (row: Int32Array, line: number) => void,
    use: keyof CellReader['declared'] = 'kept',
  ): void {
    this.declared[use] += width * height;
    if (this.declared[use] > LIMITS.cells)
      throw new InputError(`the map is over the limit of ${LIMITS.cells} cells in all its layers`);
    const rows = openRows(layer, block.get('data'), width * height, this.host);
    const row = new Int32Array(width);
    for (let line = y; line < y + height && width > 0; line++) {
      rows.fill(row);
      onRow(row, line);
    }
    if (!rows.isSpent()) throw new InputError('there are more cells than its size says');
  }

  /** `row` holds global ids. `band` remembers the chunks along it, for the rows below. */
  private putRow(row: Int32Array, left: number, y: number, band: Uint32Array[]): void {
    const inset = left & 15;
    const top = cellIndex(0, y);
    for (let at = 0; (at = putKnown(row, at, this.table, band, inset, top)) < row.length; at++) {
      const x = left + at;
      const column = (at + inset) >> 4;
      if (band[column] === NO_CHUNK) band[column] = this.chunkAt(chunkKeyAt(x, y));
      band[column]![cellIndex(x, y)] = this.cellOf(row[at]!, x, y);
    }
  }

  private cellOf(flipped: number, x: number, y: number): number {
    const gid = flipped & GID_MASK;
    if (gid === 0) return 0;
    const cell = (gid < TABLE_SIZE && this.table[gid]) || this.lookUp(gid, x, y);
    return cell && cell | flipOfGid(flipped);
  }

  private lookUp(gid: number, x: number, y: number): number {
    const { origin } = this.map;
    const told = (why: string): string =>
      `tile id ${gid} at ${x - origin.x}, ${y - origin.y}: ${why}`;
    if (!this.strays.has(gid)) {
      try {
        const cell = tileCell(this.map.indexOfGid(gid) + 1);
        if (gid < TABLE_SIZE) this.table[gid] = cell;
        return cell;
      } catch (error) {
        if (error instanceof InputError && error.file !== undefined) throw error;
        if (!(error instanceof StrayTile) || this.strays.size >= MOST_STRAY_IDS)
          throw new InputError(told(messageOf(error)));
        this.strays.set(gid, error.reason);
      }
    }
    this.map.onStray({ x: x + 0.5, y: y + 0.5 }, () => told(this.strays.get(gid)!));
    return 0;
  }

  private chunkAt(key: number): Uint32Array {
    const known = this.chunks.get(key);
    if (known) return known;
    const { keys, cells } = this.slabWithRoom();
    const end = keys.push(key) * CHUNK_CELLS;
    const chunk = cells.subarray(end - CHUNK_CELLS, end);
    this.chunks.set(key, chunk);
    return chunk;
  }

  private slabWithRoom(): Slab {
    const last = this.slabs.at(-1);
    const { layer } = this;
    if (last?.layer === layer && last.keys.length * CHUNK_CELLS < last.cells.length) return last;
    const chunks = Math.min(MOST_SLAB_CHUNKS, this.chunks.size + FIRST_SLAB_CHUNKS);
    // Thin or scattered cells take far more room than their count says.
    this.filledCells += chunks * CHUNK_CELLS;
    if (this.filledCells > LIMITS.cells * 1.25)
      throw new InputError(`the map's chunks are over the limit of ${LIMITS.cells} cells`);
    this.slabs.push({ layer, keys: [], cells: new Uint32Array(chunks * CHUNK_CELLS) });
    return this.slabs.at(-1)!;
  }
}
