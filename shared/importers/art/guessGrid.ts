import type { SheetGrid } from '../../assets/asset';
import { gridShape } from '../../assets/tileset';
import { pixelsOf, type Image } from '../../image/image';
import { describeGrid } from './grid';
import type { PixelMask } from './pixelMask';

const SMALLEST_CELL = 8;
const NARROW_GUTTER = 4;
const WIDEST_GUTTER = 32;
const USUAL_CELLS = [16, 32, 48, 64, 24, 8, 96, 128];
/** Art runs on across a seam at most this often, compared with the lines beside it. */
const SEAM_RATIO = 0.6;
/** A size that artists use needs less proof, and the project's own tile size least. */
const USUAL_SEAM_RATIO = 0.75;
const TILE_SEAM_RATIO = 0.9;
/** Colours whose channels differ by less than this in all run on into each other. */
const NEAR_COLOR = 16;
/** Two outlines that touch are no sign that the art runs on. */
const OUTLINE_BRIGHTNESS = 96;
const LARGEST_CELL = 256;
const MOST_OFFERED = 4;

/** What each line of pixels along one axis is like. */
interface Profile {
  readonly length: number;
  /** How many of the line's pixels are drawn. */
  readonly drawn: Uint32Array;
  /** How many have nearly the colour of the pixel in the line before. */
  readonly joined: Uint32Array;
  /** How many differ from it at all. */
  readonly changed: Uint32Array;
}

function isNear(a: number, b: number): boolean {
  const apart = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  const brightness = (a & 255) + ((a >> 8) & 255) + ((a >> 16) & 255);
  return brightness > OUTLINE_BRIGHTNESS && apart(0) + apart(8) + apart(16) < NEAR_COLOR;
}

function profilesOf(image: Image, { width, height, marks }: PixelMask): [Profile, Profile] {
  const blank = (length: number): Profile => ({
    length,
    drawn: new Uint32Array(length),
    joined: new Uint32Array(length),
    changed: new Uint32Array(length),
  });
  const [across, down] = [blank(width), blank(height)];
  const pixels = pixelsOf(image);
  const note = (axis: Profile, line: number, at: number, before: number): void => {
    if (marks[at]) axis.drawn[line]!++;
    if (line === 0 || !(marks[at] || marks[before])) return;
    if (pixels[at] !== pixels[before]) axis.changed[line]!++;
    if (marks[at] && marks[before] && isNear(pixels[at]!, pixels[before]!)) axis.joined[line]!++;
  };
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      note(across, x, i, i - 1);
      note(down, y, i, i - width);
    }
  }
  return [across, down];
}

function cellSizes(length: number): number[] {
  const sizes = Array.from({ length: length + 1 }, (_, size) => size);
  return sizes.slice(SMALLEST_CELL, LARGEST_CELL + 1);
}

function squareGrid(cell: number, margin = 0, spacing = 0): SheetGrid {
  return { width: cell, height: cell, margin, spacing };
}

function startsOf(length: number, { width: cell, margin, spacing }: SheetGrid): number[] {
  const count = Math.floor((length - margin + spacing) / (cell + spacing));
  return Array.from({ length: count }, (_, at) => margin + at * (cell + spacing));
}

function fitsGutters({ length, drawn }: Profile, grid: SheetGrid): boolean {
  const { width: cell, margin, spacing } = grid;
  const step = cell + spacing;
  if ((length - 2 * margin + spacing) % step !== 0) return false;
  if (!drawn.every((count, at) => !count || (at >= margin && (at - margin) % step < cell)))
    return false;
  // Wide gaps are more often the room round sprites, unless the art fills its cells.
  const starts = startsOf(length, grid);
  const fills = starts.every((at) => drawn[at] && drawn[at + cell - 1]);
  return starts.length > 1 && (spacing <= NARROW_GUTTER || fills);
}

/** Square cells, several each way, with nothing drawn between them. */
function spacedGrid(axes: readonly Profile[]): SheetGrid | undefined {
  for (const cell of cellSizes(Math.min(...axes.map(({ length }) => length)) >> 1)) {
    for (let spacing = 1; spacing <= Math.min(WIDEST_GUTTER, cell); spacing++) {
      for (const margin of new Set([0, 1, spacing])) {
        const grid = squareGrid(cell, margin, spacing);
        if (axes.every((axis) => fitsGutters(axis, grid))) return grid;
      }
    }
  }
  return undefined;
}

/** Tiles whose outermost pixels are repeated round them, as engines ask for. `gap` lies between those. */
function extrudedGrid(
  axes: readonly Profile[],
  gap: Pick<SheetGrid, 'margin' | 'spacing'>,
): SheetGrid | undefined {
  const grids = USUAL_CELLS.flatMap((cell) =>
    [4, 3, 2, 1].map((rim) => ({
      rim,
      grid: squareGrid(cell, gap.margin + rim, gap.spacing + 2 * rim),
    })),
  );
  return grids.find(({ rim, grid }) =>
    axes.every(({ length, changed }) => {
      const { width: cell, margin, spacing } = grid;
      const starts = startsOf(length, grid);
      const repeats = (from: number): boolean => !changed.subarray(from, from + rim).some(Boolean);
      return (
        (length - 2 * margin + spacing) % (cell + spacing) === 0 &&
        starts.length > 1 &&
        starts.every((at) => repeats(at - rim + 1) && repeats(at + cell)) &&
        // Flat or enlarged art repeats its lines everywhere.
        starts.some((at) => changed[at + 1] || changed[at + cell - 1]) &&
        starts.some((at) => changed[at + 2] || changed[at + cell - 2])
      );
    }),
  )?.grid;
}

/** Whether many rows of cells would be empty between drawn ones, as when cells are a part of the true one. */
function leavesGaps({ length, drawn }: Profile, cell: number): boolean {
  const used = startsOf(length, squareGrid(cell)).map((at) =>
    drawn.subarray(at, at + cell).some(Boolean),
  );
  const inner = used.slice(used.indexOf(true), used.lastIndexOf(true) + 1);
  return inner.filter((isUsed) => !isUsed).length * 3 >= inner.length;
}

/** How much art runs on across the seams between cells, compared with an average line. */
function seamRatio(axis: Profile, cell: number): number | undefined {
  const { length, joined, drawn } = axis;
  if (cell === length) return undefined;
  // A sheet of some length may end in a line or two to spare.
  const spare = length % cell;
  const isSpare =
    length > 4 * cell &&
    USUAL_CELLS.includes(cell) &&
    (spare <= 2 || !drawn.subarray(-spare).some(Boolean));
  if ((spare !== 0 && !isSpare) || leavesGaps(axis, cell)) return Infinity;
  const average = joined.reduce((sum, count) => sum + count, 0) / length;
  const seams = startsOf(length, squareGrid(cell)).slice(1);
  const meanOf = (lines: number[]): number =>
    lines.reduce((sum, at) => sum + joined[at]!, 0) / lines.length;
  // Every other seam too, so that half of the true cell gets no credit for the true seams.
  return (
    Math.max(meanOf(seams), meanOf(seams.filter((_, at) => at % 2 === 0))) /
    Math.max(average, meanOf(seams.flatMap((at) => [at - 1, at + 1])))
  );
}

/** The cells at whose seams the art breaks off, on all of these axes together, the likeliest first. */
function seamSizes(axes: readonly Profile[], tileSize: number): number[] {
  const found = cellSizes(Math.min(...axes.map(({ length }) => length))).flatMap((cell) => {
    const ratios = axes.flatMap((axis) => seamRatio(axis, cell) ?? []);
    const ratio = ratios.reduce((sum, each) => sum + each, 0) / ratios.length;
    const usual =
      cell > SMALLEST_CELL && USUAL_CELLS.includes(cell) ? USUAL_SEAM_RATIO : SEAM_RATIO;
    return ratio < (cell === tileSize ? TILE_SEAM_RATIO : usual) ? { cell, ratio } : [];
  });
  // Bricks make faint seams inside a tile, whose own are far clearer.
  const isOutdone = ({ cell, ratio }: (typeof found)[number]): boolean =>
    ratio > SEAM_RATIO && found.some((other) => other.cell === 2 * cell && other.ratio < ratio / 2);
  return found.sort((a, b) => Number(isOutdone(a)) - Number(isOutdone(b))).map(({ cell }) => cell);
}

function seamGrid(axes: readonly Profile[], tileSize: number): SheetGrid | undefined {
  const [square] = seamSizes(axes, tileSize);
  const [width, height] = axes.map((axis) => seamSizes([axis], tileSize)[0]);
  // Cells are square unless an axis has clear seams of its own that the square cell passes over.
  const oblong =
    width !== undefined && height !== undefined && (square ?? Infinity) > Math.max(width, height);
  if (!oblong && square !== undefined) return squareGrid(square);
  const other = width ?? height;
  // Seams one way alone make a strip, but not of a sheet that is many tiles across.
  const isWide = axes.every(({ length }) => length % tileSize === 0 && length > 2 * (other ?? 0));
  if (other === undefined || (!oblong && isWide && axes.some(({ length }) => length % other !== 0)))
    return undefined;
  const side = ({ length }: Profile): number =>
    length % other === 0 && length > 2 * other ? other : length;
  return { ...squareGrid(0), width: width ?? side(axes[0]!), height: height ?? side(axes[1]!) };
}

export interface GridGuesses {
  /** The likeliest first. With nothing to go by, that is one of the project's tiles. */
  readonly grids: readonly SheetGrid[];
  /** The art itself shows the first, both ways. */
  readonly isSure: boolean;
}

export function guessGrids(image: Image, mask: PixelMask, tileSize: number): GridGuesses {
  const axes = profilesOf(image, mask);
  const gutters = spacedGrid(axes);
  // Sprites that stop short of their cell's edge leave gutters too, but a whole number of cells.
  const spaced = gutters && gutters.spacing !== 2 * gutters.margin ? gutters : undefined;
  const ruled = extrudedGrid(axes, spaced ?? squareGrid(0)) ?? spaced;
  const found = ruled ?? seamGrid(axes, tileSize);
  const tile = {
    ...squareGrid(0),
    width: Math.min(tileSize, image.width),
    height: Math.min(tileSize, image.height),
  };
  const even = [tileSize, ...USUAL_CELLS].filter((cell) =>
    axes.every(({ length }) => length % cell === 0),
  );
  const others = [
    gutters ?? [],
    ...[...seamSizes(axes, tileSize).slice(0, 2), ...even].map((cell) => squareGrid(cell)),
  ];
  const grids = new Map(
    [found ?? tile, ...others.flat()].map((grid) => [describeGrid(grid), grid]),
  );
  const isSeen = ({ width, height }: SheetGrid): boolean =>
    [width, height].every((cell, at) => (seamRatio(axes[at]!, cell) ?? 0) < TILE_SEAM_RATIO) &&
    Math.max(width, height) <= 2 * Math.min(width, height);
  const { columns, rows } = gridShape(image, found ?? tile);
  // One sprite may well fall into halves or quarters.
  const isMany = Math.max(columns, rows) > 2;
  return {
    grids: [...grids.values()].slice(0, MOST_OFFERED),
    isSure: isMany && (!!ruled || (!!found && isSeen(found))),
  };
}

/** The grid that the art itself suggests, or else one of the project's tiles. */
export function guessGrid(image: Image, mask: PixelMask, tileSize: number): SheetGrid {
  return guessGrids(image, mask, tileSize).grids[0]!;
}
