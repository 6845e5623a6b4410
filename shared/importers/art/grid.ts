import type { SheetGrid } from '../../assets/asset';
import { gridShape } from '../../assets/tileset';
import { checkFrameCount, type Piece } from './pieces';
import { hasPixels, type PixelMask } from './pixelMask';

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
