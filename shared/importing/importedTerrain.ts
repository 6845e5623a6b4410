// The terrain that a file gave a floor, which tells the next import what has been painted since.
import type { Point } from '../math/geometry';
import {
  CHUNK_CELLS,
  chunkArea,
  chunkKey,
  chunkPosition,
  sameCells,
  type Cells,
  type Grid,
} from '../world/chunk';

/** In characters. It shares a line of the floor's file, whose length has a limit. */
const LONGEST_TEXT = 2 ** 19;
const EMPTY: Cells = new Uint8Array(CHUNK_CELLS);
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function runEnd(cells: Cells, start: number): number {
  const value = cells[start];
  let end = start + 1;
  while (end < cells.length && cells[end] === value) end++;
  return end;
}

/** Each chunk as `X,Y:` and its runs: a byte for the length less one, and one for the value. */
export function writeRuns(grid: Grid): string | undefined {
  let text = '';
  for (const key of Float64Array.from(grid.keys()).sort()) {
    const cells = grid.get(key)!;
    const { x, y } = chunkPosition(key);
    text += `${text && ' '}${x},${y}:`;
    for (let start = 0, end; start < CHUNK_CELLS; start = end) {
      end = runEnd(cells, start);
      text += HEX[end - start - 1]! + HEX[cells[start]!]!;
    }
    if (text.length > LONGEST_TEXT) return undefined;
  }
  return text;
}

export function readRuns(text: string): Grid {
  const grid = new Map<number, Cells>();
  for (const [, x, y, runs] of text.matchAll(/(-?\d{1,7}),(-?\d{1,7}):([\da-f]*)/g)) {
    const cells = new Uint8Array(CHUNK_CELLS);
    for (let at = 0, start = 0; at < runs!.length; at += 4) {
      const run = parseInt(runs!.slice(at, at + 4), 16);
      cells.fill(run & 0xff, start, (start += (run >> 8) + 1));
    }
    grid.set(chunkKey(Number(x), Number(y)), cells);
  }
  return grid;
}

/**
 * Visits each cell in which the floor differed from what the file gives now, unless the file alone has
 * changed it. `isKept` is false where both have, or where what it gave before is not known.
 */
export function forEachPainted(
  { given, painted, now }: { given: Grid | undefined; painted: Grid; now: Grid },
  visit: (cell: Point, value: number, isKept: boolean) => void,
): void {
  for (const key of new Set([...painted.keys(), ...now.keys()])) {
    const [mine, theirs] = [painted.get(key) ?? EMPTY, now.get(key) ?? EMPTY];
    const base = given && (given.get(key) ?? EMPTY);
    if (sameCells(mine, base)) continue;
    const { x, y } = chunkArea(key);
    for (let i = 0; i < CHUNK_CELLS; i++)
      if (mine[i] !== theirs[i] && mine[i] !== base?.[i])
        visit({ x: x + (i & 15), y: y + (i >> 4) }, mine[i]!, theirs[i] === base?.[i]);
  }
}
