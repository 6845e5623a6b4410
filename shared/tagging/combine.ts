// Makes one sprite of several cells of a sheet.
import type { ProjectAsset, SourceFrame } from '../assets/asset';
import { groupBy } from '../collections';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { pixelsOf, type Image } from '../image/image';
import { unionOf, type Rect, type Size } from '../math/geometry';
import { addAssets, assetsOf } from './assets';
import { removeAssets } from './remove';
import { blockOf, inReadingOrder, type Block } from './sheet';
import { onePerSlice } from './slices';
import { placedUses } from './uses';

/** A sprite's size, in cells. */
export type Span = Size;

export const ONE_CELL: Span = { width: 1, height: 1 };
const LONGEST_SPAN = 4;
/** A sprite that spans cells has this many blank pixels before it; one that fills a cell has not. */
const CLEARANCE = 2;

const rectOf = ({ frames }: ProjectAsset): Rect => frames[0]!.rect!;

function divisors(count: number): number[] {
  return Array.from({ length: LONGEST_SPAN }, (_, at) => at + 1).filter(
    (each) => count % each === 0,
  );
}

/** The sizes of sprite that a block divides into. */
export function spansOf(assets: readonly ProjectAsset[]): Span[] {
  const block = blockOf(assets);
  if (!block) return [ONE_CELL];
  return divisors(block.columns).flatMap((width) =>
    divisors(block.rows).map((height) => ({ width, height })),
  );
}

/** Larger than a cell where the art runs on from one cell to the next, with clear space between sprites. */
export function guessSpan(assets: readonly ProjectAsset[], sheet: Image): Span {
  const block = blockOf(assets);
  if (!block) return ONE_CELL;
  const { area, cell, pitch } = block;
  const pixels = pixelsOf(sheet);
  const isInk = (x: number, y: number): boolean =>
    pixels[(area.y + y) * sheet.width + area.x + x]! >>> 24 > 0;

  function along(side: keyof Size, count: number): number {
    const length = side === 'width' ? area.height : area.width;
    const hasInk = (...lines: number[]): boolean =>
      Array.from({ length }).some((_, at) =>
        lines.every((line) => (side === 'width' ? isInk(line, at) : isInk(at, line))),
      );
    const fits = (span: number): boolean =>
      Array.from({ length: count }).every((_, index) => {
        const start = index * pitch[side];
        if (index % span > 0) return hasInk(start, start - pitch[side] + cell[side] - 1);
        return Array.from({ length: CLEARANCE }).every((_, at) => !hasInk(start + at));
      });
    return divisors(count).find(fits) ?? 1;
  }
  return { width: along('width', block.columns), height: along('height', block.rows) };
}

function framesOver([first]: readonly ProjectAsset[], rect: Rect): SourceFrame[] {
  const { width, height } = rect;
  const pages = new Map(first!.frames.map((frame) => [frame.page, frame]));
  return Array.from(pages.values(), ({ file, page, layer, colorKey, duration }) => ({
    ...{ file, page, layer, colorKey, duration },
    ...{ rect, width, height, pivot: { x: width / 2, y: height } },
  }));
}

/** Closes up the gutters of a spaced sheet, which would run through the sprite. */
function framesOfCells(
  cells: readonly ProjectAsset[],
  corner: Rect,
  span: Span,
  { cell, pitch }: Block,
): SourceFrame[] {
  const [width, height] = [span.width * cell.width, span.height * cell.height];
  const isSpaced =
    (span.width > 1 && pitch.width > cell.width) || (span.height > 1 && pitch.height > cell.height);
  const frames = framesOver(cells, { x: corner.x, y: corner.y, width, height });
  if (!isSpaced) return frames;
  return frames.map(({ file, duration, pivot }, index) => {
    const pieces = cells.map((asset) => {
      const { x, y } = rectOf(asset);
      const at = {
        x: ((x - corner.x) / pitch.width) * cell.width,
        y: ((y - corner.y) / pitch.height) * cell.height,
      };
      return { from: asset.frames[index % asset.frames.length]!, at, clip: { ...at, ...cell } };
    });
    return { file, duration, pivot, width, height, pieces };
  });
}

function mergedFrames(
  cells: readonly ProjectAsset[],
  span?: Span,
): [ProjectAsset, SourceFrame[]][] {
  const block = blockOf(cells);
  if (!block) {
    const rects = cells.flatMap(({ frames }) => frames.flatMap(({ rect }) => rect ?? []));
    return [[cells[0]!, framesOver(cells, unionOf(rects)!)]];
  }
  const { area, pitch, columns, rows } = block;
  const size = span ?? { width: columns, height: rows };
  const [across, down] = [size.width * pitch.width, size.height * pitch.height];
  const cornerOf = (asset: ProjectAsset): Rect => {
    const rect = rectOf(asset);
    return {
      ...rect,
      x: rect.x - ((rect.x - area.x) % across),
      y: rect.y - ((rect.y - area.y) % down),
    };
  };
  const sprites = groupBy(cells, (asset) => `${cornerOf(asset).x} ${cornerOf(asset).y}`);
  return Array.from(sprites.values(), (parts) => [
    parts[0]!,
    framesOfCells(parts, cornerOf(parts[0]!), size, block),
  ]);
}

/**
 * Makes a sprite of each `span` of cells, or one of them all, and returns those. The cells give way
 * to them, unless the game or the map has a use for any.
 */
export function combineCells(
  tx: Transaction,
  assets: readonly ProjectAsset[],
  span?: Span,
): ProjectAsset[] {
  if (span?.width === 1 && span.height === 1) return [...assets];
  const cells = inReadingOrder(onePerSlice(assets));
  const { file } = cells[0]!.frames[0]!;
  if (cells.some(({ frames }) => frames.some((frame) => frame.file !== file || !frame.rect)))
    throw new InputError('only plain slices of one sheet can be merged', file);
  const ids = assets.map(({ id }) => id);
  const isSpare =
    assets.every(({ type }) => type === 'tile') &&
    placedUses(tx.project, new Set(ids)).length === 0;
  if (isSpare) removeAssets(tx, ids);
  const drafts = mergedFrames(cells, span).map(([{ name }, frames]) => ({
    id: '',
    name,
    type: 'tile',
    tags: {},
    frames,
  }));
  return assetsOf(tx.project, addAssets(tx, drafts));
}
