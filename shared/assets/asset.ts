import type { Point, Rect, Size } from '../math/geometry';
import { wrap } from '../math/numbers';
import type { Clip } from './clip';
import type { Effect } from './effect';
import type { Sound, SourceSound } from './sound';
import type { TagValues } from './tags';

export const DEFAULT_FRAME_DURATION = 125;

/** Named places on a frame, for a game's own use. They are measured as its pivot is. */
export interface FrameMarks {
  readonly hitboxes?: Readonly<Record<string, Rect>>;
  /** Where other things attach, such as a sword to `hand`. */
  readonly points?: Readonly<Record<string, Point>>;
}

/** One picture of an asset, at its untrimmed size. */
export interface Frame extends Size, FrameMarks {
  /** In pixels from the top left of the picture as it is drawn, so after any mirror. */
  readonly pivot: Point;
  /** In milliseconds. */
  readonly duration: number;
}

/** The size is one cell's. `margin` is before the first cell, and `spacing` between cells. */
export interface SheetGrid extends Size {
  readonly margin: number;
  readonly spacing: number;
}

export interface Asset<F extends Frame = Frame, S extends Sound = Sound> {
  readonly id: string;
  /** Unique in its project, whatever the letter case. */
  readonly name: string;
  readonly type: string;
  readonly tags: TagValues;
  /** A sprite has at least one, and any other kind has none. */
  readonly frames: readonly F[];
  /** Starter art stands aside once its type has any other asset. */
  readonly starter?: boolean;
  /** Shifts the art, in pixels, where it lies on a tile layer. */
  readonly tileOffset?: Point;
  /** The animation stops on its last frame. Others loop. */
  readonly once?: boolean;
  /** Makes it a tileset: each cell of its picture is a tile, with no record until it needs one. */
  readonly grid?: SheetGrid;
  readonly sound?: S;
  readonly effect?: Effect;
  readonly clip?: Clip;
}

/** The kinds of asset that are not pictures. An asset of one holds its data under that key. */
export const MEDIA_KINDS = ['sound', 'effect', 'clip'] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];
export type AssetKind = 'sprite' | MediaKind;

export function assetKind(asset: Pick<Asset, MediaKind>): AssetKind {
  return MEDIA_KINDS.find((kind) => asset[kind] !== undefined) ?? 'sprite';
}

export function isSprite(asset: Pick<Asset, 'frames'>): boolean {
  return asset.frames.length > 0;
}

/** A frame in a project, with the way to cut it from its source file. */
export interface SourceFrame extends Frame {
  /** Relative to the project folder, with forward slashes. */
  readonly file: string;
  /** Which picture of a file that holds several, such as Aseprite's. The first by default. */
  readonly page?: number;
  /** One layer of an Aseprite file, by name, in place of the whole picture. */
  readonly layer?: string;
  /** Without one, the frame is the whole picture and follows it when it is resized. */
  readonly rect?: Rect;
  /** The sheet stores the rectangle a quarter turn clockwise, or the other way. */
  readonly rotated?: boolean | 'anticlockwise';
  /** Where the rectangle of a trimmed sheet lies in the frame. */
  readonly inset?: Point;
  readonly mirror?: boolean;
  /** `#rrggbb`; pixels of this colour become transparent. */
  readonly colorKey?: string;
  /** A palette swap: pixels of each `#rrggbb` take another. */
  readonly palette?: Readonly<Record<string, string>>;
  /** A built frame is these, from the bottom up. Its `file` is that of the first. */
  readonly pieces?: readonly Piece[];
}

/** Equal for two frames that are cut from a file in the same way. It says nothing of the file, or of pieces. */
export function cutKey(frame: SourceFrame): string {
  const { page, layer, rect, rotated, inset, mirror, colorKey, palette, width, height } = frame;
  return JSON.stringify([
    page,
    layer,
    rect,
    rotated,
    inset,
    mirror,
    colorKey,
    palette,
    width,
    height,
  ]);
}

export const HALVES = ['north_east', 'south_east', 'south_west', 'north_west'] as const;

/** What shows of another picture in a built frame. Places are in the built frame's pixels. */
export interface Piece {
  readonly from: Omit<SourceFrame, 'pieces'>;
  /** As on a tile layer. */
  readonly flip?: number;
  /** Where its top left lies. */
  readonly at: Point;
  /** Nothing outside this is drawn. */
  readonly clip: Rect;
  /** Nor is anything outside this triangle of the frame. */
  readonly half?: (typeof HALVES)[number];
}

/** The plain frames that a frame's pixels come from. */
export function sourcesOf(frame: SourceFrame): readonly SourceFrame[] {
  return frame.pieces?.map(({ from }) => from) ?? [frame];
}

export function usesFile(frame: SourceFrame, file: string): boolean {
  return sourcesOf(frame).some((source) => source.file === file);
}

export type ProjectAsset = Asset<SourceFrame, SourceSound>;

export function hasSource(frame: Frame | undefined): frame is SourceFrame {
  return frame !== undefined && 'file' in frame;
}

function timeInLoop({ frames, once }: Asset, time: number): number {
  const total = frames.reduce((sum, frame) => sum + frame.duration, 0);
  return once ? Math.max(0, time) : wrap(time, total);
}

/** The frame of an animation that shows `time` milliseconds in. */
export function frameIndexAt(asset: Asset, time: number): number {
  if (asset.frames.length === 1) return 0;
  let rest = timeInLoop(asset, time);
  const index = asset.frames.findIndex((frame) => (rest -= frame.duration) < 0);
  return index < 0 && asset.once ? asset.frames.length - 1 : Math.max(0, index);
}

/** In milliseconds. */
export function untilNextFrame(asset: Asset, time: number): number {
  let rest = timeInLoop(asset, time);
  for (const { duration } of asset.frames) if ((rest -= duration) < 0) return -rest;
  return Infinity;
}
