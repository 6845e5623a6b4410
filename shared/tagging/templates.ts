import type { ProjectAsset } from '../assets/asset';
import { normalizeMask } from '../assets/neighbours';
import type { Transaction } from '../document/transaction';
import { setTags } from './assets';
import { inReadingOrder, sheetGrid } from './sheet';
import { sideTags } from './sides';

/** A usual way to lay out a set of auto-tiles on a sheet. */
export interface TileTemplate {
  readonly name: string;
  readonly columns: number;
  readonly rows: number;
  /** Row by row: the mask of each tile's open sides, or undefined for a blank cell. */
  readonly masks: readonly (number | undefined)[];
}

const CORNER_BITS = 0b10101010;

/**
 * Rows are written as blob tile sets are usually numbered: the sum of the sides on which the same
 * terrain goes on, 1 for north and doubling clockwise. `_` is a blank cell.
 */
function template(name: string, rows: readonly string[], implied = 0): TileTemplate {
  const masks = rows
    .flatMap((row) => row.split(' '))
    .map((joined) => (joined === '_' ? undefined : normalizeMask(~(Number(joined) | implied))));
  return { name, columns: masks.length / rows.length, rows: rows.length, masks };
}

/** A set with no inner corners, whose numbers name edges alone. */
function edgeTemplate(name: string, rows: readonly string[]): TileTemplate {
  return template(name, rows, CORNER_BITS);
}

export const TILE_TEMPLATES: readonly TileTemplate[] = [
  template('47 tiles, Godot', [
    '16 20 84 80 213 92 116 87 28 125 124 112',
    '17 21 85 81 29 127 253 113 31 119 _ 245',
    '1 5 69 65 23 223 247 209 95 255 221 241',
    '0 4 68 64 117 71 197 93 7 199 215 193',
  ]),
  template('47 tiles, GameMaker', [
    '_ 255 127 253 125 247 119 245',
    '117 223 95 221 93 215 87 213',
    '85 31 29 23 21 124 116 92',
    '84 241 209 113 81 199 71 197',
    '69 17 68 28 20 112 80 193',
    '65 7 5 16 4 1 64 0',
  ]),
  template('47 tiles, Wang blob', [
    '0 4 92 124 116 80 0',
    '16 20 87 223 241 21 64',
    '29 117 85 71 221 125 112',
    '31 253 113 28 127 247 209',
    '23 199 213 95 255 245 81',
    '5 84 93 119 215 193 17',
    '0 1 7 197 69 68 65',
  ]),
  template('47 tiles, packed blob', [
    '20 68 92 112 28 124 116 80',
    '21 84 87 221 127 255 241 17',
    '29 117 85 95 247 215 209 1',
    '23 213 81 31 253 125 113 16',
    '5 69 93 119 223 255 245 65',
    '0 4 71 193 7 199 197 64',
  ]),
  edgeTemplate('16 tiles, strip first', ['16 20 84 80', '17 21 85 81', '1 5 69 65', '0 4 68 64']),
  edgeTemplate('16 tiles, block first', ['20 84 80 16', '21 85 81 17', '5 69 65 1', '4 68 64 0']),
  edgeTemplate('16 tiles, bits N E S W', ['0 1 4 5', '16 17 20 21', '64 65 68 69', '80 81 84 85']),
  edgeTemplate('16 tiles, bits N W E S', ['0 1 64 65', '4 5 68 69', '16 17 80 81', '20 21 84 85']),
  edgeTemplate('9 tiles, block', ['20 84 80', '21 85 81', '5 69 65']),
];

/**
 * The asset for each of a template's cells: by its place where the assets cover a block of that
 * shape on one sheet, or else in reading order where their number is right. Undefined otherwise.
 */
export function fitTemplate(
  { columns, rows, masks }: TileTemplate,
  assets: readonly ProjectAsset[],
): (ProjectAsset | undefined)[] | undefined {
  if (assets.length > masks.length) return undefined;
  const grid = sheetGrid(assets);
  if (grid?.columns === columns && grid.rows === rows) {
    const placed = new Map(
      grid.cells.map((cell) => [cell.row * columns + cell.column, cell.asset]),
    );
    return masks.map((mask, index) => (mask === undefined ? undefined : placed.get(index)));
  }
  const queue = inReadingOrder(assets);
  if (queue.length === masks.length) {
    return masks.map((mask, index) => (mask === undefined ? undefined : queue[index]));
  }
  if (queue.length !== masks.filter((mask) => mask !== undefined).length) return undefined;
  return masks.map((mask) => (mask === undefined ? undefined : queue.shift()));
}

/** Tags the sides of each asset that `fitTemplate` placed. Returns their ids. */
export function applyTemplate(
  tx: Transaction,
  { masks }: TileTemplate,
  placed: readonly (ProjectAsset | undefined)[],
): string[] {
  return placed.flatMap((asset, index) => {
    if (asset) setTags(tx, [asset.id], sideTags(masks[index]));
    return asset?.id ?? [];
  });
}
