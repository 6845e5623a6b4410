import type { SheetGrid } from '../../assets/asset';
import { gridShape } from '../../assets/tileset';
import { InputError } from '../../errors';
import type { Image } from '../../image/image';
import type { Size } from '../../math/geometry';
import type { ArtSource, Cutout } from './cutout';
import { gridPieces } from './grid';
import { guessGrid, guessGrids } from './guessGrid';
import { islandPieces } from './islands';
import { namesAnimation } from './names';
import { pieceCutouts, type Grouping } from './pieces';
import { pixelMaskOf, type PixelMask } from './pixelMask';

/** How to cut every image of an import, where nobody is there to look at each. */
export interface Slicing {
  /** Without one, the cut is by islands. */
  readonly grid?: SheetGrid | 'auto';
  readonly grouping: Grouping;
  readonly colorKey?: string;
}

/** A larger image is searched for a grid only when the slicer is opened on it. */
const MOST_SEARCHED_PIXELS = 2 ** 22;
const FEWEST_CELLS = 3;

function cellCount(sheet: Size, grid: SheetGrid): number {
  const { columns, rows } = gridShape(sheet, grid);
  return columns * rows;
}

/** The cells of a sheet that nobody has yet looked at. A strip that is named as an animation is one. */
export function unaskedCutouts(source: ArtSource, mask: PixelMask, grid: SheetGrid): Cutout[] {
  const isAnimation = gridShape(source, grid).rows === 1 && namesAnimation(source.name);
  const cutouts = pieceCutouts(
    source.name,
    source.pages,
    gridPieces(mask, grid),
    isAnimation ? 'rows' : 'cells',
  );
  const prefix = /^\d+$/.test(source.name) && source.folder ? `${source.folder}_` : '';
  return cutouts.map((cutout) =>
    isAnimation
      ? { ...cutout, name: source.name }
      : { ...cutout, name: prefix + cutout.name, unasked: true },
  );
}

/** Slices a still image whose grid is plain to see. */
export function obviousSheet(
  source: ArtSource,
  image: Image,
  tileSize: number,
): ArtSource['sheet'] {
  const pixels = image.width * image.height;
  if (pixels < FEWEST_CELLS * tileSize ** 2 || pixels > MOST_SEARCHED_PIXELS) return undefined;
  const mask = pixelMaskOf([image]);
  const { grids, isSure } = guessGrids(image, mask, tileSize);
  const grid = grids[0]!;
  // Small cells may be no more than the bricks of one large tile.
  if (!isSure || Math.min(grid.width, grid.height) < Math.min(16, tileSize)) return undefined;
  const cutouts = unaskedCutouts(source, mask, grid);
  return cutouts.flatMap(({ frames }) => frames).length >= FEWEST_CELLS
    ? { grids, cutouts }
    : undefined;
}

export function sliceSource(
  source: ArtSource,
  images: readonly Image[],
  slicing: Slicing,
  tileSize: number,
): readonly Cutout[] {
  const { grouping, colorKey } = slicing;
  const mask = pixelMaskOf(images, colorKey);
  const grid = slicing.grid === 'auto' ? guessGrid(images[0]!, mask, tileSize) : slicing.grid;
  if (slicing.grid === 'auto' && cellCount(source, grid!) < 2) return source.cutouts;
  if (grid && Object.values(gridShape(source, grid)).includes(0)) {
    const [cell, sheet] = [grid, source].map(({ width, height }) => `${width}×${height}`);
    throw new InputError(`no ${cell} cell fits in this ${sheet} image`);
  }
  const pieces = grid ? gridPieces(mask, grid) : islandPieces(mask);
  if (pieces.length === 0) throw new InputError('there is nothing to slice: all of it is empty');
  return pieceCutouts(source.name, source.pages, pieces, grouping);
}
