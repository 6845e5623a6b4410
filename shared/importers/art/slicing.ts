import { InputError } from '../../errors';
import type { Image } from '../../image/image';
import type { ArtSource, Cutout } from './cutout';
import { gridPieces, gridShape, type SheetGrid } from './grid';
import { pixelMaskOf } from './pixelMask';
import { islandPieces } from './islands';
import { pieceCutouts, type Grouping } from './pieces';

/** How to cut every image of an import, where nobody is there to look at each. */
export interface Slicing {
  /** Without one, the cut is by islands. */
  readonly grid?: SheetGrid;
  readonly grouping: Grouping;
  readonly colorKey?: string;
}

export function sliceSource(
  source: ArtSource,
  images: readonly Image[],
  slicing: Slicing,
): Cutout[] {
  const { grid, grouping, colorKey } = slicing;
  if (grid && Object.values(gridShape(source, grid)).includes(0)) {
    const [cell, sheet] = [grid, source].map(({ width, height }) => `${width}×${height}`);
    throw new InputError(`no ${cell} cell fits in this ${sheet} image`);
  }
  const mask = pixelMaskOf(images, colorKey);
  const pieces = grid ? gridPieces(mask, grid) : islandPieces(mask);
  if (pieces.length === 0) throw new InputError('there is nothing to slice: all of it is empty');
  return pieceCutouts(source.name, source.pages, pieces, grouping);
}
