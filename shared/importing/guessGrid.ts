import { pixelsOf, type Image } from '../image/image';
import type { SheetGrid } from './grid';
import type { Ink } from './ink';

const SMALLEST_CELL = 8;
const WIDEST_GUTTER = 4;
/** Art runs on across a seam at most this often, compared with an average line. */
const SEAM_RATIO = 0.6;

/** What each line of pixels along one axis is like. */
interface Profile {
  readonly length: number;
  /** How many of the line's pixels are drawn. */
  readonly drawn: Uint32Array;
  /** How many have the very colour of the pixel in the line before. */
  readonly joined: Uint32Array;
}

function profilesOf(image: Image, { width, height, marks }: Ink): [Profile, Profile] {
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

/** The cell sizes that divide the axis where the art breaks off, smallest first. */
function seamSizes({ length, joined }: Profile): number[] {
  const average = joined.reduce((sum, count) => sum + count, 0) / length;
  return cellSizes(length >> 1).filter((cell) => {
    if (length % cell !== 0) return false;
    let sum = 0;
    for (let at = cell; at < length; at += cell) sum += joined[at]!;
    return sum / (length / cell - 1) < average * SEAM_RATIO;
  });
}

/** Where the art shows no seam: the project's tile if that divides the sheet, or else the whole side. */
function fallbackSide(length: number, other: number | undefined, tileSize: number): number {
  if (other === undefined) return length % tileSize === 0 ? tileSize : length;
  return length % other === 0 && length > 2 * other ? other : length;
}

/** The grid that the art itself suggests. */
export function guessGrid(image: Image, ink: Ink, tileSize: number): SheetGrid {
  const [across, down] = profilesOf(image, ink);
  const [[width], [height]] = [seamSizes(across), seamSizes(down)];
  const spaced = spacedGrid(across, down);
  // Sprites that stop short of their cell's edge leave gutters too, but a whole number of cells.
  if (spaced && spaced.spacing !== 2 * spaced.margin) return spaced;
  return {
    width: width ?? fallbackSide(image.width, height, tileSize),
    height: height ?? fallbackSide(image.height, width, tileSize),
    margin: 0,
    spacing: 0,
  };
}
