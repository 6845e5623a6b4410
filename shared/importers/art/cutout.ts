import { DEFAULT_FRAME_DURATION, type SheetGrid, type SourceFrame } from '../../assets/asset';
import type { TagValues } from '../../assets/tags';
import type { Point, Size } from '../../math/geometry';

/** Frames that a file offers as one asset, before a type and tags are guessed. */
export interface Cutout {
  readonly name: string;
  readonly frames: readonly SourceFrame[];
  /** Set for a lone picture, which may join its numbered neighbours in this folder as a frame. */
  readonly folder?: string;
  /** The name that the file gives this animation. */
  readonly animation?: string;
  /** What to guess from, where `name` ends in a number of our own making. */
  readonly guessFrom?: string;
  /** These win over guesses. */
  readonly tags?: TagValues;
  readonly once?: boolean;
  /** Set where it is one layer of a figure. */
  readonly part?: PartName;
  /** It was sliced on a guess, so its file's name says little about it. */
  readonly unasked?: boolean;
}

export interface PartName {
  readonly character: string;
  readonly layer: string;
}

/** One image to import. Until it is copied in, its frames name it by `file`, which is no path. */
export interface ArtSource extends Size {
  readonly file: string;
  /** Without the extension. */
  readonly name: string;
  /** The name of the folder that holds it. */
  readonly folder: string;
  readonly cutouts: readonly Cutout[];
  /** One cutout for each named slice, for those who keep an atlas in an Aseprite file. */
  readonly slices: readonly Cutout[];
  /** Whole pages, for the slicer to cut. None where a JSON sheet has already cut the image. */
  readonly pages: readonly SourceFrame[];
  /** The file that cut it: the first, of an atlas that is in several. */
  readonly atlas?: string;
  /** The cutouts of each layer of an Aseprite file, from the bottom up. */
  readonly layers?: readonly Cutout[];
  /** For an image that is plainly a sheet: its likely grids, and the cells of the first. */
  readonly sheet?: { readonly grids: readonly SheetGrid[]; readonly cutouts: readonly Cutout[] };
}

export function bottomCentre({ width, height }: Size): Point {
  return { x: width / 2, y: height };
}

export function wholeFrame(file: string, { width, height }: Size): SourceFrame {
  const pivot = bottomCentre({ width, height });
  return { file, width, height, pivot, duration: DEFAULT_FRAME_DURATION };
}

export function withColorKey(cutouts: readonly Cutout[], colorKey?: string): readonly Cutout[] {
  if (!colorKey) return cutouts;
  return cutouts.map((cutout) => ({
    ...cutout,
    frames: cutout.frames.map((frame) => ({ ...frame, colorKey })),
  }));
}
