import { decompress, Decompress } from 'fzstd';

/** The window of the highest level that zstd uses unasked. */
const USUAL_WINDOW = 2 ** 23;

function numberAt(data: Uint8Array, at: number, bytes: number): number {
  return data.subarray(at, at + bytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/** What the first frame's header says, and where its blocks start. */
function headerOf(data: Uint8Array): { size?: number; window: number; start: number } {
  if (numberAt(data, 0, 4) !== 0xfd2fb528) throw new Error('it does not start as zstd does');
  const [flags = 0, exponent = 0] = data.subarray(4, 6);
  const isSingle = (flags >> 5) & 1;
  const at = 6 - isSingle + [0, 1, 2, 4][flags & 3]!;
  const bytes = [isSingle, 2, 4, 8][flags >> 6]!;
  const size = bytes > 0 ? numberAt(data, at, bytes) + (bytes === 2 ? 256 : 0) : undefined;
  return { size, window: 2 ** (10 + (exponent >> 3)), start: at + bytes };
}

/** The first frame alone. `most` is in blocks, each of which costs the decoder a pass over its window. */
function firstFrame(data: Uint8Array, start: number, most: number): Uint8Array {
  for (let at = start, blocks = 0; at < data.length && blocks < most; blocks++) {
    const header = numberAt(data, at, 3);
    at += 3 + (((header >> 1) & 3) === 1 ? 1 : header >> 3);
    if (header & 1) return data.subarray(0, at + (data[4]! & 4));
  }
  throw new Error('it does not end');
}

/** Takes no more memory than `most` bytes of cells need, and throws rather than give more. */
export function unpackZstd(data: Uint8Array, most: number): Uint8Array {
  const { size, window, start } = headerOf(data);
  const tooMany = new Error('more cells than its size says');
  if (size !== undefined && size > most) throw tooMany;
  const frame = firstFrame(data, start, 16 + most / 1024);
  const cells = new Uint8Array(size ?? most);
  if (size !== undefined) {
    if (size > 0) decompress(frame, cells);
    return cells;
  }
  if (window > Math.max(USUAL_WINDOW, most)) throw new Error('its window is too large');
  let filled = 0;
  new Decompress((block) => {
    if (filled + block.length > most) throw tooMany;
    cells.set(block, filled);
    filled += block.length;
  }).push(frame, true);
  return cells.subarray(0, filled);
}
