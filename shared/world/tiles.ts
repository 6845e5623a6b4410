/** As in Tiled, the diagonal flip (x and y swapped) comes first. */
export const Flip = { None: 0, X: 1, Y: 2, Diagonal: 4 } as const;

/** A tile layer's cell: the palette index of an asset id, and its flips. */
export function tileCell(paletteIndex: number, flip: number = Flip.None): number {
  return (paletteIndex << 3) | flip;
}

export function tileIndex(cell: number): number {
  return cell >>> 3;
}

export function tileFlip(cell: number): number {
  return cell & 7;
}

/** The flips that show a tile a further quarter turn clockwise. */
export function turnClockwise(flip: number): number {
  const x = flip & Flip.Y ? 0 : Flip.X;
  const y = flip & Flip.X ? Flip.Y : 0;
  return x | y | (~flip & Flip.Diagonal);
}
