// Tiled hangs a tile from its cell's bottom left, and Phaser from the top left. They shift it by its
// offset in opposite ways, and Phaser takes no tint. All agree on a plain tile of the cell's size.
import type { Art } from '../../../baking/art';
import type { BakedLayer, Pause } from '../../../baking/floors';
import { getOrCreate, groupBy } from '../../../collections';
import { cellsUnder, type Point } from '../../../math/geometry';
import {
  cellIndex,
  CHUNK_CELLS,
  CHUNK_SIZE,
  chunkArea,
  chunkKeyAt,
  type Grid,
} from '../../../world/chunk';
import type { Palette } from '../../../world/palette';
import { Flip, tileCell, tileFlip, tileIndex } from '../../../world/tiles';
import type { Composer } from './composer';

/** Of one layer: the pixels of its new tiles, and the different heaps of pieces on the way to them. */
const MOST_PIXELS = 2 ** 25;
const MOST_HEAPS = 2 ** 20;

export interface TileKit {
  readonly tileSize: number;
  readonly palette: Palette;
  /** By palette entry. */
  readonly arts: ReadonlyMap<string, Art>;
  readonly composer: Composer;
  readonly pause: Pause;
}

/** A layer in cell-sized tiles, with its opacity and tint painted in. */
export interface CutLayer {
  /** Just the cells that the layer holds, so that a game can still collide with them. */
  readonly own: Grid;
  /** The other cells that its art reaches. */
  readonly overhang: Grid;
}

/** What shows of a cell's art `x`, `y` cells away. */
interface Piece extends Point {
  readonly cell: number;
}

/** The pieces in a cell, from the bottom up. Cells with the same pieces share one. */
interface Heap {
  readonly top?: Piece;
  readonly below?: Heap;
  above?: Map<Piece, Heap>;
}

export function artIn({ arts, palette }: TileKit, cell: number): Art {
  return arts.get(palette.entries[tileIndex(cell)]!)!;
}

function fitsCell({ frames, offset }: Art, size: number): boolean {
  const isSquare = frames.every(({ image }) => image.width === size && image.height === size);
  return isSquare && offset.x === 0 && offset.y === 0;
}

function piecesOf(kit: TileKit, cell: number): Piece[] {
  const art = artIn(kit, cell);
  const isSwapped = tileFlip(cell) & Flip.Diagonal;
  const [width, height] = isSwapped ? [art.height, art.width] : [art.width, art.height];
  const top = kit.tileSize + art.offset.y - height;
  const area = cellsUnder({ x: art.offset.x, y: top, width, height }, kit.tileSize);
  const pieces = [{ cell, x: 0, y: 0 }];
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) if (x || y) pieces.push({ cell, x, y });
  return pieces;
}

/** Row by row over the whole grid, which is the order of drawing. */
export function* rowsOf(grid: Grid): Generator<(Point & { readonly cell: number })[]> {
  const keys = [...grid.keys()].sort((a, b) => a - b);
  for (const [top, band] of groupBy(keys, (key) => chunkArea(key).y)) {
    for (let y = top; y < top + CHUNK_SIZE; y++) {
      const row = [];
      for (const key of band) {
        const [left, cells] = [chunkArea(key).x, grid.get(key)!];
        for (let x = left; x < left + CHUNK_SIZE; x++) {
          const cell = cells[cellIndex(x, y)]!;
          if (cell !== 0) row.push({ x, y, cell });
        }
      }
      yield row;
    }
  }
}

/** By chunk. Undefined if there are too many. */
async function heapsOf(
  kit: TileKit,
  grid: Grid,
): Promise<Map<number, (Heap | undefined)[]> | undefined> {
  const pieces = new Map<number, Piece[]>();
  const chunks = new Map<number, (Heap | undefined)[]>();
  const empty: Heap = {};
  let count = 0;
  for (const row of rowsOf(grid)) {
    for (const { x, y, cell } of row) {
      for (const top of getOrCreate(pieces, cell, () => piecesOf(kit, cell))) {
        const heaps = getOrCreate(chunks, chunkKeyAt(x + top.x, y + top.y), () => []);
        const index = cellIndex(x + top.x, y + top.y);
        const below = heaps[index] ?? empty;
        heaps[index] = getOrCreate((below.above ??= new Map<Piece, Heap>()), top, () => {
          count++;
          return { top, below };
        });
      }
      if (count > MOST_HEAPS) return undefined;
    }
    await kit.pause();
  }
  const tiles = new Set<Heap | undefined>();
  for (const heaps of chunks.values()) for (const heap of heaps) tiles.add(heap);
  return tiles.size * kit.tileSize ** 2 > MOST_PIXELS ? undefined : chunks;
}

async function tileOf(
  kit: TileKit,
  { opacity, tint }: BakedLayer,
  heap: Heap,
): Promise<{ cell: number; isClear: boolean }> {
  const size = kit.tileSize;
  const pieces: Piece[] = [];
  for (let each = heap; each.top; each = each.below!) pieces.unshift(each.top);
  const { cell } = pieces[0]!;
  if (pieces.length === 1 && opacity === 1 && !tint && fitsCell(artIn(kit, cell), size))
    return { cell, isClear: false };
  const { id, visible } = await kit.composer.compose({
    assets: pieces.map(({ cell }) => artIn(kit, cell).asset),
    boxAround: () => ({ x: 0, y: 0, width: size, height: size }),
    draw(list) {
      for (const { cell, x, y } of pieces) {
        const { asset, offset } = artIn(kit, cell);
        const [left, bottom] = [offset.x - x * size, offset.y + (1 - y) * size];
        list.addTile(asset, left, bottom, tileFlip(cell), opacity, tint);
      }
    },
  });
  return { cell: tileCell(kit.palette.intern(id)), isClear: !visible };
}

export function needsCutting(kit: TileKit, { grid, tint }: BakedLayer): boolean {
  const misfits = Uint8Array.from(kit.palette.entries, (entry, index) => {
    const art = index > 0 && kit.arts.get(entry);
    return Number(art ? tint !== undefined || !fitsCell(art, kit.tileSize) : false);
  });
  if (!misfits.includes(1)) return false;
  return [...grid.values()].some((cells) => cells.some((cell) => misfits[tileIndex(cell)]));
}

/** Undefined for a layer that would take too many tiles. */
export async function cutLayer(kit: TileKit, layer: BakedLayer): Promise<CutLayer | undefined> {
  const chunks = await heapsOf(kit, layer.grid);
  if (!chunks) return undefined;
  const tiles = new Map<Heap, { cell: number; isClear: boolean }>();
  const [own, overhang] = [new Map<number, Uint32Array>(), new Map<number, Uint32Array>()];
  for (const [key, heaps] of chunks) {
    const held = layer.grid.get(key);
    for (const [index, heap] of heaps.entries()) {
      if (!heap) continue;
      if (!tiles.has(heap)) tiles.set(heap, await tileOf(kit, layer, heap));
      const { cell, isClear } = tiles.get(heap)!;
      const grid = held?.[index] ? own : isClear ? undefined : overhang;
      if (grid) getOrCreate(grid, key, () => new Uint32Array(CHUNK_CELLS))[index] = cell;
    }
  }
  return { own, overhang };
}
