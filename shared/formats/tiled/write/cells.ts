import type { Rect } from '../../../math/geometry';
import { cellReader, chunkArea, type Grid } from '../../../world/chunk';
import { tileFlip, tileIndex } from '../../../world/tiles';
import type { LayerDigest } from '../digest';
import { flippedGid } from '../gid';
import type { Pause } from '../../../baking/floors';
import type { Csv, TileLayer } from './document';
import type { Extent } from './extent';

const PIECE_LENGTH = 2 ** 16;

const encoder = new TextEncoder();

type RowVisitor = (gids: Uint32Array, x: number, y: number) => void;

/** `gids` goes by palette index. */
async function csvOf(
  grid: Grid,
  area: Rect,
  gids: Int32Array,
  pause: Pause,
  onRow: RowVisitor,
): Promise<Csv> {
  const cellAt = cellReader(grid);
  const pieces: Uint8Array[] = [];
  const row = new Uint32Array(area.width);
  let text = '';
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < row.length; x++) {
      const cell = cellAt(area.x + x, area.y + y);
      row[x] = cell && flippedGid(gids[tileIndex(cell)]!, tileFlip(cell));
    }
    onRow(row, area.x, area.y + y);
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
  digest?: LayerDigest,
): Promise<TileLayer['blocks']> {
  const areas = infinite ? [...grid.keys()].sort((a, b) => a - b).map(chunkArea) : [whole];
  const origin = infinite ? { x: 0, y: 0 } : whole;
  const onRow: RowVisitor = (row, x, y) => digest?.addRow(row, x - origin.x, y - origin.y);
  const blocks = [];
  for (const area of areas)
    blocks.push({ ...area, csv: await csvOf(grid, area, gids, pause, onRow) });
  return blocks;
}
