import { InputError, messageOf } from '../../errors';
import { flipOfGid, GID_MASK } from '../../formats/tiled/gid';
import type { Slab } from '../../formats/tiled/model';
import type { ImportHost } from '../../importing/importer';
import type { Node } from '../../importing/node';
import { LIMITS } from '../../limits';
import type { Point, Rect } from '../../math/geometry';
import { cellIndex, CHUNK_CELLS, CHUNK_SIZE, chunkKeyAt } from '../../world/chunk';
import { tileCell } from '../../world/tiles';
import { skipSpaces } from './bytes';
import { openRows } from './rows';

const LONGEST_SIDE = 2 ** 20;
const FIRST_SLAB_CHUNKS = 4;
const MOST_SLAB_CHUNKS = 2048;
/** Global ids below this are looked up in a table. */
const TABLE_SIZE = 2 ** 18;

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

/** Decodes a map's tile layers straight into chunks. */
export class CellReader {
  readonly slabs: Slab[] = [];
  private readonly table = new Int32Array(TABLE_SIZE);
  private readonly chunks = new Map<number, Uint32Array>();
  private layer = -1;
  private declaredCells = 0;
  private filledCells = 0;

  constructor(
    private readonly host: ImportHost,
    private readonly map: Node,
    private readonly origin: Point,
    private readonly indexOfGid: (gid: number) => number,
  ) {}

  /** Call it for each tile layer in turn. */
  read(layer: Node): void {
    this.layer++;
    this.chunks.clear();
    const chunks = layer.list('chunks');
    for (const chunk of chunks) this.readBlock(layer, chunk);
    const mayBeBlank = this.map.flag('infinite') || !layer.has('data');
    if (chunks.length > 0 || (mayBeBlank && isBlank(layer.get('data')))) return;
    this.readBlock(layer, layer);
  }

  private readBlock(layer: Node, block: Node): void {
    const { x, y, width, height } = areaOf(block, this.origin);
    this.declaredCells += width * height;
    if (this.declaredCells > LIMITS.cells)
      throw new InputError(`the map is over the limit of ${LIMITS.cells} cells in all its layers`);
    const rows = openRows(layer, block.get('data'), width * height, this.host);
    const row = new Int32Array(width);
    let band: Uint32Array[] = [];
    for (let line = y; line < y + height && width > 0; line++) {
      rows.fill(row);
      this.translate(row, x, line);
      if ((line & 15) === 0) band = [];
      this.putRow(row, x, line, band);
    }
    if (!rows.isSpent()) throw new InputError('there are more cells than its size says');
  }

  /** Turns global ids into cells, in place. */
  private translate(row: Int32Array, left: number, y: number): void {
    const { table } = this;
    const size = table.length;
    for (let at = 0; at < row.length; at++) {
      const gid = row[at]!;
      if (gid === 0) continue;
      const known = gid > 0 && gid < size ? table[gid]! : 0;
      row[at] = known !== 0 ? known : this.cellOf(gid, left + at, y);
    }
  }

  /** `band` remembers the chunks along the row, for the rows below it. */
  private putRow(row: Int32Array, left: number, y: number, band: Uint32Array[]): void {
    for (let at = 0, column = 0; at < row.length; column++) {
      const x = left + at;
      const end = Math.min(row.length, at + CHUNK_SIZE - (x & 15));
      const shift = cellIndex(x, y) - at;
      while (at < end && row[at] === 0) at++;
      if (at === end) continue;
      const chunk = (band[column] ??= this.chunkAt(chunkKeyAt(x, y)));
      for (; at < end; at++) chunk[at + shift] = row[at]!;
    }
  }

  private cellOf(flipped: number, x: number, y: number): number {
    const gid = flipped & GID_MASK;
    if (gid === 0) return 0;
    return ((gid < TABLE_SIZE && this.table[gid]) || this.lookUp(gid, x, y)) | flipOfGid(flipped);
  }

  private lookUp(gid: number, x: number, y: number): number {
    try {
      const cell = tileCell(this.indexOfGid(gid) + 1);
      if (gid < TABLE_SIZE) this.table[gid] = cell;
      return cell;
    } catch (error) {
      if (error instanceof InputError && error.file !== undefined) throw error;
      const place = `${x - this.origin.x}, ${y - this.origin.y}`;
      throw new InputError(`tile id ${gid} at ${place}: ${messageOf(error)}`);
    }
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
