// The cells of a TileMapLayer.
import type { BakedLayer } from '@shared/baking/floors';
import { getOrCreate } from '@shared/collections';
import { footRows } from '@shared/draw/standing';
import {
  cellIndex,
  cellReader,
  CHUNK_CELLS,
  chunkArea,
  chunkKeyAt,
  forEachCell,
  type Grid,
} from '@shared/world/chunk';
import { Terrain, type TerrainTable } from '@shared/world/terrain';
import { tileFlip, tileIndex } from '@shared/world/tiles';
import { bytes, type Properties, type Value } from './text';
import type { Tiles } from './tiles';

/** The largest |x| or |y| that Godot can store, less the rim of void. */
export const FURTHEST_CELL = 2 ** 15 - 2;

type TileAt = (cell: number, x: number, y: number) => readonly [number, number];

/** After a version of 0, six 16-bit numbers a cell: x, y, source, atlas x and y, and alternative. */
function tileMapData(grid: Grid, tilesOf: (key: number) => TileAt): Value | undefined {
  const data = Buffer.alloc(2 + grid.size * CHUNK_CELLS * 12);
  let end = 2;
  for (const [key, cells] of [...grid].sort(([a], [b]) => a - b)) {
    const tileAt = tilesOf(key);
    forEachCell(new Map([[key, cells]]), (x, y, cell) => {
      const [source, alternative] = tileAt(cell, x, y);
      data.writeInt16LE(x, end);
      data.writeInt16LE(y, end + 2);
      data.writeUInt16LE(source, end + 4);
      end = data.writeUInt16LE(alternative, end + 10);
    });
  }
  return end > 2 ? bytes(data.subarray(0, end)) : undefined;
}

export function artCells(layer: BakedLayer, artIds: readonly string[], tiles: Tiles): Properties {
  const isSorted = layer.depth === 'sorted';
  let overlaps = false;
  const data = tileMapData(layer.grid, (key) => {
    const footAt = isSorted && footRows(cellReader(layer.grid), chunkArea(key));
    return (cell, x, y) => {
      const art = artIds[tileIndex(cell)]!;
      overlaps ||= !tiles.fillsCell(art);
      return tiles.cell(art, tileFlip(cell), footAt ? footAt(x, y) - y : 0);
    };
  });
  // Unsorted, Godot draws column by column, where we draw row by row.
  return { y_sort_enabled: isSorted || overlaps || undefined, tile_map_data: data };
}

/** Each cell's terrain, and the void that touches any that can be walked on. */
export function terrainCells(grid: Grid, table: TerrainTable): Value | undefined {
  const known = new Set(table.rows.map(({ value }) => value));
  // Holds a value plus 1, so that void is not an empty cell.
  const rimmed = new Map<number, Uint32Array>();
  const put = (x: number, y: number, value: number): void => {
    const cells = getOrCreate(rimmed, chunkKeyAt(x, y), () => new Uint32Array(CHUNK_CELLS));
    cells[cellIndex(x, y)] = 1 + (known.has(value) ? value : Terrain.Void);
  };
  const valueAt = cellReader(grid);
  forEachCell(grid, (x, y, value) => {
    put(x, y, value);
    if (table.at(value).blocksWalking) return;
    for (let row = y - 1; row <= y + 1; row++)
      for (let column = x - 1; column <= x + 1; column++)
        if (!valueAt(column, row)) put(column, row, Terrain.Void);
  });
  return tileMapData(rimmed, () => (cell) => [cell - 1, 0]);
}
