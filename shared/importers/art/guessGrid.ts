import { pixelsOf, type Image } from '../../image/image';
import type { SheetGrid } from './grid';
import type { PixelMask } from './pixelMask';

const SMALLEST_CELL = 8;
const WIDEST_GUTTER = 4;
/** Art runs on across a seam at most this often, compared with an average line. */
const SEAM_RATIO = 0.6;
/** The project's own tile size needs less proof. */
const TILE_SEAM_RATIO = 0.9;

/** What each line of pixels along one axis is like. */
interface Profile {
  readonly length: number;
  /** How many of the line's pixels are drawn. */
  readonly drawn: Uint32Array;
  /** How many have the very colour of the pixel in the line before. */
  readonly joined: Uint32Array;
}

function profilesOf(image: Image, { width, height, marks }: PixelMask): [Profile, Profile] {
  const blank = (length: number): Profile => ({
    length,
    drawn: new Uint32Array(length),
    joined: new Uint32Array(length),
  });
  const [across, down] = [blank(width), blank(height)];
  const pixels = pixelsOf(image);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (!marks[i]) continue;
      across.drawn[x]!++;
      down.drawn[y]!++;
      if (x > 0 && pixels[i] === pixels[i - 1]) across.joined[x]!++;
      if (y > 0 && pixels[i] === pixels[i - width]) down.joined[y]!++;
    }
  }
  return [across, down];
}

function cellSizes(length: number): number[] {
  const sizes = Array.from({ length: length + 1 }, (_, size) => size);
  return sizes.slice(SMALLEST_CELL);
}

function fitsGutters({ length, drawn }: Profile, cell: number, grid: SheetGrid): boolean {
  const step = cell + grid.spacing;
  if ((length - 2 * grid.margin + grid.spacing) % step !== 0) return false;
  return drawn.every(
    (count, at) => !count || (at >= grid.margin && (at - grid.margin) % step < cell),
  );
}

/** Square cells, several each way, with nothing drawn between them. */
function spacedGrid(across: Profile, down: Profile): SheetGrid | undefined {
  for (const cell of cellSizes(Math.min(across.length, down.length) >> 1)) {
    for (let spacing = 1; spacing <= WIDEST_GUTTER; spacing++) {
      for (const margin of new Set([0, 1, spacing])) {
        const grid = { width: cell, height: cell, margin, spacing };
        if (fitsGutters(across, cell, grid) && fitsGutters(down, cell, grid)) return grid;
      }
    }
  }
  return undefined;
}

/** How much art runs on across the seams between cells, compared with an average line. */
function seamRatio({ length, joined }: Profile, cell: number): number | undefined {
  if (cell === length) return undefined;
  if (length % cell !== 0) return Infinity;
  const average = joined.reduce((sum, count) => sum + count, 0) / length;
  // Every other seam, so that half of the true cell gets no credit for the true seams.
  let sum = 0;
  for (let at = cell; at < length; at += 2 * cell) sum += joined[at]!;
  return sum / Math.floor(length / cell / 2) / average;
}

/** The smallest cell at whose seams the art breaks off, on all of these axes together. */
function seamSize(axes: readonly Profile[], tileSize: number): number | undefined {
  return cellSizes(Math.min(...axes.map(({ length }) => length))).find((cell) => {
    const ratios = axes.flatMap((axis) => seamRatio(axis, cell) ?? []);
    const mean = ratios.reduce((sum, ratio) => sum + ratio, 0) / ratios.length;
    return mean < (cell === tileSize ? TILE_SEAM_RATIO : SEAM_RATIO);
  });
}

/** The grid that the art itself suggests, or else one of the project's tiles. */
export function guessGrid(image: Image, mask: PixelMask, tileSize: number): SheetGrid {
  const [across, down] = profilesOf(image, mask);
  const spaced = spacedGrid(across, down);
  // Sprites that stop short of their cell's edge leave gutters too, but a whole number of cells.
  if (spaced && spaced.spacing !== 2 * spaced.margin) return spaced;
  const square = seamSize([across, down], tileSize);
  const [width, height] = [across, down].map((axis) => seamSize([axis], tileSize));
  // Cells are square unless an axis has clear seams of its own that the square cell passes over.
  const oblong =
    width !== undefined && height !== undefined && (square ?? Infinity) > Math.max(width, height);
  if (!oblong && square !== undefined)
    return { width: square, height: square, margin: 0, spacing: 0 };
  const side = (length: number): number => {
    const other = width ?? height;
    if (other === undefined) return Math.min(tileSize, length);
    return length % other === 0 && length > 2 * other ? other : length;
  };
  return {
    width: width ?? side(image.width),
    height: height ?? side(image.height),
    margin: 0,
    spacing: 0,
  };
}
