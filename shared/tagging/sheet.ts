import { isSprite, type ProjectAsset } from '../assets/asset';
import { unionOf, type Rect, type Size } from '../math/geometry';
import { inNaturalOrder } from './search';

interface SheetCell {
  readonly asset: ProjectAsset;
  readonly column: number;
  readonly row: number;
}

/** Where assets lie on their sheet, counted from the top left one. Blank cells keep their places. */
export interface SheetGrid {
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly cells: readonly SheetCell[];
}

type Span = readonly [start: number, length: number];

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Numbers spans that are evenly spaced by their pitch, so that an empty line still counts. */
function evenLines(spans: readonly Span[]): number[] | undefined {
  const length = spans[0]![1];
  if (spans.some((span) => span[1] !== length)) return undefined;
  const first = spans.reduce((least, [start]) => Math.min(least, start), Infinity);
  const pitch = spans.reduce((step, [start]) => greatestDivisor(start - first, step), 0);
  return pitch >= length ? spans.map(([start]) => (start - first) / pitch) : undefined;
}

/** Numbers uneven spans, such as islands of pixels: those that overlap share a line. */
function overlappingLines(spans: readonly Span[]): number[] {
  const lines = new Array<number>(spans.length);
  let [line, end] = [-1, -Infinity];
  for (const index of [...spans.keys()].sort((a, b) => spans[a]![0] - spans[b]![0])) {
    const [start, length] = spans[index]!;
    if (start >= end) line++;
    end = Math.max(end, start + length);
    lines[index] = line;
  }
  return lines;
}

function linesOf(spans: readonly Span[]): number[] {
  return evenLines(spans) ?? overlappingLines(spans);
}

function rectsOnOneSheet(assets: readonly ProjectAsset[]): Rect[] | undefined {
  if (!assets.every(isSprite)) return undefined;
  const frames = assets.map((asset) => asset.frames[0]!);
  const [first] = frames;
  const together = frames.every(
    // A packed sheet's trimmed frames lie wherever they fit, so their places mean nothing.
    ({ file, page, rect, inset }) => rect && !inset && file === first?.file && page === first.page,
  );
  return first && together ? frames.map(({ rect }) => rect!) : undefined;
}

/** Undefined unless the assets were all cut from different places of one picture. */
export function sheetGrid(assets: readonly ProjectAsset[]): SheetGrid | undefined {
  const rects = rectsOnOneSheet(assets);
  if (!rects) return undefined;
  const columns = linesOf(rects.map(({ x, width }) => [x, width]));
  const rows = linesOf(rects.map(({ y, height }) => [y, height]));
  const cells = assets
    .map((asset, index) => ({ asset, column: columns[index]!, row: rows[index]! }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
  if (new Set(cells.map(({ column, row }) => `${column},${row}`)).size < cells.length) {
    return undefined;
  }
  const count = (lines: number[]): number => lines.reduce((a, b) => Math.max(a, b)) + 1;
  return { columns: count(columns), rows: count(rows), cells };
}

/** As the assets lie on their sheet, or else by name. */
export function inReadingOrder(assets: readonly ProjectAsset[]): ProjectAsset[] {
  return sheetGrid(assets)?.cells.map(({ asset }) => asset) ?? inNaturalOrder(assets);
}

export interface Block {
  readonly area: Rect;
  readonly cell: Size;
  readonly columns: number;
  readonly rows: number;
  /** From one cell to the next. */
  readonly pitch: Size;
}

/** Undefined unless the assets are still, equal cells of one grid. */
export function blockOf(assets: readonly ProjectAsset[]): Block | undefined {
  const grid = sheetGrid(assets);
  if (
    !grid ||
    assets.some(({ frames }) => new Set(frames.map(({ rect }) => `${rect?.x} ${rect?.y}`)).size > 1)
  )
    return undefined;
  const { columns, rows } = grid;
  const rects = assets.map(({ frames }) => frames[0]!.rect!);
  const [area, { width, height }] = [unionOf(rects)!, rects[0]!];
  const pitch = {
    width: (area.width - width) / (columns - 1) || width,
    height: (area.height - height) / (rows - 1) || height,
  };
  const isEven = rects.every(
    (rect) =>
      rect.width === width &&
      rect.height === height &&
      (rect.x - area.x) % pitch.width === 0 &&
      (rect.y - area.y) % pitch.height === 0,
  );
  return isEven ? { area, cell: { width, height }, columns, rows, pitch } : undefined;
}
