// Tiled hangs a tile from its cell's bottom left, and Phaser from the top left. They shift it by its
// offset in opposite ways, and Phaser takes no tint. All agree on a plain tile of the cell's size.
import type { Art } from '../../../baking/art';
import type { BakedLayer, Pause } from '../../../baking/floors';
import { getOrCreate, groupBy } from '../../../collections';
import { cellsUnder, scaled, type Point } from '../../../math/geometry';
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

/** Of one run of layers: the pixels of its new tiles, and the different heaps of pieces on the way to them. */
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

export interface ShownLayer extends BakedLayer {
  /** What is shown in its place: the same cells, with cut tiles that have its opacity and tint painted in. */
  readonly shownAs?: Grid | 'sprites';
  /** It is none of the floor's, and holds what reaches out of the cells of others. */
  readonly isOverhang?: boolean;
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
  const area = cellsUnder(scaled({ x: art.offset.x, y: top, width, height }, 1 / kit.tileSize));
  const pieces = [{ cell, x: 0, y: 0 }];
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) if (x || y) pieces.push({ cell, x, y });
  return pieces;
}

/** In the order of drawing: row by row, and within a cell grid by grid. `at` is the grid's index. */
export function* rowsOf(grids: readonly Grid[]): Generator<(Piece & { readonly at: number })[]> {
  const keys = [...new Set(grids.flatMap((grid) => [...grid.keys()]))].sort((a, b) => a - b);
  for (const [top, band] of groupBy(keys, (key) => chunkArea(key).y)) {
    for (let y = top; y < top + CHUNK_SIZE; y++) {
      const row = [];
      for (const key of band) {
        const [left, chunks] = [chunkArea(key).x, grids.map((grid) => grid.get(key))];
        for (let x = left; x < left + CHUNK_SIZE; x++) {
          for (let at = 0; at < chunks.length; at++) {
            const cell = chunks[at]?.[cellIndex(x, y)];
            if (cell) row.push({ x, y, cell, at });
          }
        }
      }
      yield row;
    }
  }
}

/** By chunk. */
type Heaps = Map<number, (Heap | undefined)[]>;

/**
 * What falls on cells that are drawn later, then each grid's own cells, then what falls on cells that
 * were drawn earlier. Undefined if that would take too many tiles.
 */
async function heapsOf(kit: TileKit, grids: readonly Grid[]): Promise<Heaps[] | undefined> {
  const pieces = new Map<number, Piece[]>();
  const planes = Array.from({ length: grids.length + 2 }, (): Heaps => new Map());
  const empty: Heap = {};
  let count = 0;
  for (const row of rowsOf(grids)) {
    for (const { x, y, cell, at } of row) {
      for (const top of getOrCreate(pieces, cell, () => piecesOf(kit, cell))) {
        const ahead = top.y || top.x;
        const plane = planes.at(ahead > 0 ? 0 : ahead < 0 ? -1 : at + 1)!;
        const heaps = getOrCreate(plane, chunkKeyAt(x + top.x, y + top.y), () => []);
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
  for (const plane of planes)
    for (const heaps of plane.values()) for (const heap of heaps) tiles.add(heap);
  return tiles.size * kit.tileSize ** 2 > MOST_PIXELS ? undefined : planes;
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
        list.addTile(asset, left, bottom, tileFlip(cell), opacity, { tint });
      }
    },
  });
  return { cell: tileCell(kit.palette.intern(id)), isClear: !visible };
}

function needsCutting(kit: TileKit, { grid, tint }: BakedLayer): boolean {
  const misfits = Uint8Array.from(kit.palette.entries, (entry, index) => {
    const art = index > 0 && kit.arts.get(entry);
    return Number(art ? tint !== undefined || !fitsCell(art, kit.tileSize) : false);
  });
  if (!misfits.includes(1)) return false;
  return [...grid.values()].some((cells) => cells.some((cell) => misfits[tileIndex(cell)]));
}

/**
 * Cuts layers that are drawn together, cell by cell: all of a floor's terrain, or one of its own layers.
 * Each keeps just its own cells, so that a game can still collide with them. Undefined if that would
 * take too many tiles.
 */
export async function cutLayers(
  kit: TileKit,
  name: string,
  layers: readonly BakedLayer[],
): Promise<ShownLayer[] | undefined> {
  const misfits = layers.filter((layer) => needsCutting(kit, layer));
  const [style] = misfits;
  if (!style) return [...layers];
  const planes = await heapsOf(
    kit,
    misfits.map(({ grid }) => grid),
  );
  if (!planes) return undefined;
  const tiles = new Map<Heap, { cell: number; isClear: boolean }>();
  const gridOf = async (plane: Heaps, keepsClear: boolean): Promise<Grid> => {
    const grid = new Map<number, Uint32Array>();
    for (const [key, heaps] of plane) {
      for (const [index, heap] of heaps.entries()) {
        if (!heap) continue;
        if (!tiles.has(heap)) tiles.set(heap, await tileOf(kit, style, heap));
        const { cell, isClear } = tiles.get(heap)!;
        if (keepsClear || !isClear)
          getOrCreate(grid, key, () => new Uint32Array(CHUNK_CELLS))[index] = cell;
      }
    }
    return grid;
  };
  const overhang = async (suffix: string, plane: Heaps): Promise<ShownLayer[]> => {
    const grid = await gridOf(plane, false);
    const layer = { ...style, name: `${name} ${suffix}`, opacity: 1, tint: undefined, grid };
    return grid.size > 0 ? [{ ...layer, isOverhang: true }] : [];
  };
  const cut = await overhang('behind', planes[0]!);
  for (const layer of layers) {
    const at = misfits.indexOf(layer);
    cut.push(at < 0 ? layer : { ...layer, shownAs: await gridOf(planes[at + 1]!, true) });
  }
  return [...cut, ...(await overhang('overhang', planes.at(-1)!))];
}
