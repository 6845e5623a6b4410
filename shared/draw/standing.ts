import type { Rect } from '../math/geometry';

type CellReader = (x: number, y: number) => number;

/** The rows that one thing fills in a column. */
interface Span {
  readonly top: number;
  readonly bottom: number;
}

/** How many columns a crown may reach out from its trunk. */
export const OVERHANG = 3;

/**
 * The things in a column that reach into an area's rows. A thing ends at a gap, or where its top tile
 * comes again, as in a fence or a line of trees.
 */
function spansIn(cellAt: CellReader, x: number, area: Rect): Span[] {
  const spans: Span[] = [];
  let y = area.y;
  if (cellAt(x, y) !== 0) while (cellAt(x, y - 1) !== 0) y--;
  for (; y < area.y + area.height; y++) {
    const [top, first] = [y, cellAt(x, y)];
    if (first === 0) continue;
    while (cellAt(x, y + 1) !== 0 && cellAt(x, y + 1) !== first) y++;
    if (y >= area.y) spans.push({ top, bottom: y });
  }
  return spans;
}

/**
 * Gives the row that each tile of an area stands on, for a layer that is sorted with the actors. It is
 * the lowest of its thing, or of a thing beside it that is as high and reaches further down.
 */
export function footRows(cellAt: CellReader, area: Rect): CellReader {
  const columns: Span[][] = [];
  const spanAt = (x: number, y: number): Span | undefined =>
    (columns[x - area.x + OVERHANG] ??= spansIn(cellAt, x, area)).find(
      ({ top, bottom }) => top <= y && y <= bottom,
    );
  const footTowards = (x: number, y: number, side: number): number => {
    let span = spanAt(x, y)!;
    for (let step = 1; step <= OVERHANG; step++) {
      const next = spanAt(x + step * side, y);
      if (!next || next.top > span.top || next.bottom < span.bottom) break;
      span = next;
    }
    return span.bottom;
  };
  return (x, y) => Math.max(footTowards(x, y, -1), footTowards(x, y, 1));
}
