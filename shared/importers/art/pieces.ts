import type { SourceFrame } from '../../assets/asset';
import { compareText, groupBy } from '../../collections';
import { InputError } from '../../errors';
import type { Rect } from '../../math/geometry';
import { bottomCentre, type Cutout } from './cutout';

export const MOST_FRAMES = 2 ** 16;

/** A part of a sheet: a cell of its grid, or an island. */
export interface Piece extends Rect {
  readonly column: number;
  readonly row: number;
  /** In reading order, empty cells included. It names the asset. */
  readonly index: number;
}

/** An asset for each piece, or an animation for each column or row of pieces. */
export type Grouping = 'cells' | 'columns' | 'rows';

export function checkFrameCount(count: number): void {
  if (count > MOST_FRAMES) {
    throw new InputError(`this makes more than ${MOST_FRAMES} frames, the limit for one file`);
  }
}

function cut(page: SourceFrame, { x, y, width, height }: Rect): SourceFrame {
  const rect = { x, y, width, height };
  return { ...page, rect, width, height, pivot: bottomCentre(rect) };
}

/** Where the sheet has several pages, as an animated tileset does, a piece runs through them all. */
export function pieceCutouts(
  name: string,
  pages: readonly SourceFrame[],
  pieces: readonly Piece[],
  grouping: Grouping,
): Cutout[] {
  checkFrameCount(pieces.length * pages.length);
  const field = ({ cells: 'index', columns: 'column', rows: 'row' } as const)[grouping];
  const groups = groupBy(pieces, (piece) => piece[field]);
  const digits = String(Math.max(0, ...groups.keys())).length;
  return [...groups]
    .map(([number, members]) => ({
      name: `${name}_${String(number).padStart(digits, '0')}`,
      guessFrom: name,
      frames: members.flatMap((piece) => pages.map((page) => cut(page, piece))),
    }))
    .sort((a, b) => compareText(a.name, b.name));
}
