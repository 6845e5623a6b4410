// A slice is a rectangle of a sheet that some frame is cut from. It has no record of its own.
import { sourcesOf, type ProjectAsset, type SourceFrame } from '../assets/asset';
import { compareText, getOrCreate } from '../collections';
import type { Transaction } from '../document/transaction';
import { contains, type Point, type Rect } from '../math/geometry';
import { pivotLike } from './pivots';

export interface Slice {
  readonly key: string;
  readonly rect: Rect;
  /** Those that show it whole, or else those that are built from it. */
  readonly assets: readonly ProjectAsset[];
}

export function sliceKey({ x, y, width, height }: Rect): string {
  return `${x} ${y} ${width} ${height}`;
}

/** The artist's files that are cut in a way worth seeing. A packed atlas is not. */
export function sheetFiles(assets: Iterable<ProjectAsset>): string[] {
  const files = new Set<string>();
  for (const { frames, grid } of assets)
    for (const { file, rect, inset } of frames.slice(0, 1).flatMap(sourcesOf))
      if ((rect ?? grid) && !inset && !file.startsWith('art/starter/')) files.add(file);
  return [...files].sort(compareText);
}

/** In reading order. */
export function slicesOf(assets: Iterable<ProjectAsset>, sheet: string): Slice[] {
  const found = new Map<
    string,
    { rect: Rect; whole: Set<ProjectAsset>; built: Set<ProjectAsset> }
  >();
  for (const asset of assets)
    for (const frame of asset.frames)
      for (const { file, rect } of sourcesOf(frame)) {
        if (file !== sheet || !rect) continue;
        const users = getOrCreate(found, sliceKey(rect), () => ({
          rect,
          whole: new Set(),
          built: new Set(),
        }));
        (frame.pieces ? users.built : users.whole).add(asset);
      }
  return Array.from(found, ([key, { rect, whole, built }]) => ({
    key,
    rect,
    assets: [...(whole.size > 0 ? whole : built)],
  })).sort((a, b) => a.rect.y - b.rect.y || a.rect.x - b.rect.x);
}

/** Where slices overlap, the smallest. */
export function sliceAt(slices: readonly Slice[], { x, y }: Point): Slice | undefined {
  const area = ({ rect }: Slice): number => rect.width * rect.height;
  return slices.filter(({ rect }) => contains(rect, x, y)).sort((a, b) => area(a) - area(b))[0];
}

/** Leaves out the copies of a cell that serve elsewhere, so that a block keeps its shape. */
export function onePerSlice(assets: readonly ProjectAsset[]): ProjectAsset[] {
  const seen = new Set<string>();
  return assets.filter(({ id, frames }) => {
    const { file, rect, page } = frames[0]!;
    return seen.size < seen.add(rect ? `${sliceKey(rect)} ${page} ${file}` : id).size;
  });
}

/** Where a slice is to lie, or undefined to leave it. */
export type Recut = (rect: Rect) => Rect | undefined;

function recutFrame(frame: SourceFrame, file: string, recut: Recut): SourceFrame {
  if (frame.pieces) {
    const pieces = frame.pieces.map((piece) => ({
      ...piece,
      from: recutFrame(piece.from, file, recut),
    }));
    return pieces.every(({ from }, at) => from === frame.pieces![at]!.from)
      ? frame
      : { ...frame, pieces };
  }
  const rect = frame.file === file && frame.rect && recut(frame.rect);
  if (!rect) return frame;
  // A trimmed frame has a size of its own.
  if (frame.inset) return { ...frame, rect };
  const [width, height] = frame.rotated ? [rect.height, rect.width] : [rect.width, rect.height];
  const cut = { ...frame, rect, width, height };
  return { ...cut, pivot: pivotLike(frame, frame.pivot)(cut) };
}

/** The asset with its slices moved or resized, in built frames too. The same one if none is. */
export function recutAsset(asset: ProjectAsset, file: string, recut: Recut): ProjectAsset {
  const frames = asset.frames.map((frame) => recutFrame(frame, file, recut));
  return frames.every((frame, at) => frame === asset.frames[at]) ? asset : { ...asset, frames };
}

/** `assets` are as they were before the gesture, so that each move of a drag starts afresh. */
export function recutSlices(
  tx: Transaction,
  assets: Iterable<ProjectAsset>,
  file: string,
  recut: Recut,
): void {
  for (const asset of assets) {
    const changed = recutAsset(asset, file, recut);
    if (changed !== asset) tx.put('assets', changed);
  }
}

export function shifted(rect: Rect, by: Point): Rect {
  return { ...rect, x: rect.x + by.x, y: rect.y + by.y };
}
