import type { Rect } from '../../../math/geometry';
import { cellReader, chunkArea, type Grid } from '../../../world/chunk';
import { tileFlip, tileIndex } from '../../../world/tiles';
import { flippedGid } from '../gid';
import type { Pause } from '../../../baking/floors';
import type { Csv, TileLayer } from './document';
import type { Extent } from './extent';

const PIECE_LENGTH = 2 ** 16;

const encoder = new TextEncoder();

/** `gids` goes by palette index. */
async function csvOf(grid: Grid, area: Rect, gids: Int32Array, pause: Pause): Promise<Csv> {
  const cellAt = cellReader(grid);
  const pieces: Uint8Array[] = [];
  const row = new Uint32Array(area.width);
  let text = '';
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < row.length; x++) {
      const cell = cellAt(area.x + x, area.y + y);
      row[x] = cell && flippedGid(gids[tileIndex(cell)]!, tileFlip(cell));
    }
    const isLast = y === area.height - 1;
    text += isLast ? row.join() : `${row.join()},\n`;
    if (text.length < PIECE_LENGTH && !isLast) continue;
    pieces.push(encoder.encode(text));
    text = '';
    await pause();
  }
  return pieces;
}

export async function blocksOf(
  grid: Grid,
  { infinite, ...whole }: Extent,
  gids: Int32Array,
  pause: Pause,
): Promise<TileLayer['blocks']> {
  const areas = infinite ? [...grid.keys()].sort((a, b) => a - b).map(chunkArea) : [whole];
  const blocks = [];
  for (const area of areas) blocks.push({ ...area, csv: await csvOf(grid, area, gids, pause) });
  return blocks;
}
