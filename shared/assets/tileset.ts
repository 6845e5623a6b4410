// A tileset is one asset for a whole sheet. Its tiles are worked out from their ids.
import type { Point, Size } from '../math/geometry';
import { hasSource, type Asset, type ProjectAsset, type SheetGrid } from './asset';

export const TILE_TYPE = 'tile';
export const TILESET_TYPE = 'tileset';

export type Tileset = ProjectAsset & { readonly grid: SheetGrid };

export function isTileset(asset: Asset | undefined): asset is Tileset {
  return asset?.grid !== undefined && hasSource(asset.frames[0]);
}

/** Whole cells only. */
export function gridShape(sheet: Size, grid: SheetGrid): { columns: number; rows: number } {
  const { margin, spacing } = grid;
  const fit = (length: number, cell: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (cell + spacing)));
  return { columns: fit(sheet.width, grid.width), rows: fit(sheet.height, grid.height) };
}

/** The cell that starts at a pixel of the sheet. It is not whole where none does. */
export function cellStartingAt({ width, height, margin, spacing }: SheetGrid, at: Point): Point {
  return { x: (at.x - margin) / (width + spacing), y: (at.y - margin) / (height + spacing) };
}

/** By column and row, so that a tile keeps its id when the sheet grows. */
export function tileId(tileset: Tileset, { x, y }: Point): string {
  return `${tileset.id}-${x}-${y}`;
}

/** The ids of an asset's first `most` tiles, if it is a tileset. */
export function tileIds(asset: Asset, most: number): string[] {
  if (!isTileset(asset)) return [];
  const { columns, rows } = gridShape(asset.frames[0]!, asset.grid);
  return Array.from({ length: Math.min(most, columns * rows) }, (_, index) =>
    tileId(asset, { x: index % columns, y: Math.floor(index / columns) }),
  );
}

/** The tile that an id stands for, if it is one of a tileset that `find` knows. */
export function tileOfId(
  id: string,
  find: (id: string) => Asset | undefined,
): ProjectAsset | undefined {
  const [, owner, column, row] = /^(.+)-(\d+)-(\d+)$/.exec(id) ?? [];
  const tileset = owner === undefined ? undefined : find(owner);
  if (!isTileset(tileset)) return undefined;
  const { grid, name, frames, tileOffset } = tileset;
  const { width, height, margin, spacing } = grid;
  const { columns, rows } = gridShape(frames[0]!, grid);
  const [x, y] = [Number(column), Number(row)];
  if (x >= columns || y >= rows) return undefined;
  const corner = { x: margin + x * (width + spacing), y: margin + y * (height + spacing) };
  const pivot = { x: width / 2, y: height / 2 };
  return {
    id,
    name: `${name}_${y * columns + x}`,
    type: TILE_TYPE,
    tags: {},
    frames: [{ ...frames[0]!, rect: { ...corner, width, height }, width, height, pivot }],
    ...(tileOffset && { tileOffset }),
  };
}
