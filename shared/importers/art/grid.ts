import type { Size } from '../../math/geometry';
import { checkFrameCount, type Piece } from './pieces';
import { hasPixels, type PixelMask } from './pixelMask';

/** The size is one cell's. `margin` is before the first cell, and `spacing` between cells. */
export interface SheetGrid extends Size {
  readonly margin: number;
  readonly spacing: number;
}

/** Whole cells only. */
export function gridShape(sheet: Size, grid: SheetGrid): { columns: number; rows: number } {
  const { margin, spacing } = grid;
  const fit = (length: number, cell: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (cell + spacing)));
  return { columns: fit(sheet.width, grid.width), rows: fit(sheet.height, grid.height) };
}

/** The cells that are not empty, in reading order. */
export function gridPieces(mask: PixelMask, grid: SheetGrid): Piece[] {
  const { width, height, margin, spacing } = grid;
  const { columns, rows } = gridShape(mask, grid);
  const pieces: Piece[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [margin + column * (width + spacing), margin + row * (height + spacing)];
      const piece = { x, y, width, height, column, row, index: row * columns + column };
      if (hasPixels(mask, piece)) checkFrameCount(pieces.push(piece));
    }
  }
  return pieces;
}

export function describeGrid({ width, height, margin, spacing }: SheetGrid): string {
  return `${width}×${height}${margin ? `, margin ${margin}` : ''}${spacing ? `, spacing ${spacing}` : ''}`;
}
