import type { Project } from '../../document/project';
import { chunkPosition, type Cells } from '../../world/chunk';
import { planesOf, TERRAIN, THEME, type Floor } from '../../world/floor';
import {
  blockOf,
  MAX_CHUNK_LINE,
  writeTerrain,
  writeTiles,
  writeWhole,
  type Block,
} from './chunkText';
import { inlineJson } from './json';
import { assignKeys, keyWithNoLine, keyWord } from './keys';
import { recordFile } from './layout';
import { storedForm } from './records';
import { FORMAT_VERSION } from './version';

const BLOCK_BYTES = 2 ** 18;
const encoder = new TextEncoder();

function markUsed(cells: Cells, used: Uint8Array): void {
  for (let i = 0; i < cells.length; i++) used[cells[i]! >>> 3] = 1;
}

function usedEntries(project: Project, floor: Floor): string[] {
  const { entries } = project.palette;
  const used = new Uint8Array(entries.length);
  let firstUnseen = 1;
  for (const plane of planesOf(floor)) {
    if (plane === TERRAIN) continue;
    for (const cells of project.floorGrid(floor.id, plane).values()) {
      markUsed(cells, used);
      while (used[firstUnseen]) firstUnseen++;
      if (firstUnseen === used.length) break;
    }
  }
  return entries.filter((_, index) => index > 0 && used[index]);
}

function writePlace(block: Block, at: number, key: number): number {
  const { x, y } = chunkPosition(key);
  at = writeWhole(block, at, x);
  block.bytes[at++] = 0x20;
  return writeWhole(block, at, y);
}

function* chunkLines(
  project: Project,
  floor: Floor,
  plane: string,
  words: Int32Array,
): Generator<Uint8Array> {
  const grid = project.floorGrid(floor.id, plane);
  const block = blockOf(new Uint8Array(Math.min(BLOCK_BYTES, grid.size * MAX_CHUNK_LINE)));
  const { bytes } = block;
  let at = 0;
  let last: { cells: Cells; start: number; end: number } | undefined;
  for (const key of Float64Array.from(grid.keys()).sort()) {
    if (at + MAX_CHUNK_LINE > bytes.length) {
      yield bytes.subarray(0, at);
      at = 0;
      last = undefined;
    }
    const start = writePlace(block, at, key);
    const cells = grid.get(key)!;
    if (cells === last?.cells) {
      bytes.copyWithin(start, last.start, last.end);
      at = start + last.end - last.start;
    } else {
      at =
        plane === TERRAIN
          ? writeTerrain(block, start, cells)
          : writeTiles(block, start, cells, words);
      last = { cells, start, end: at };
    }
    bytes[at++] = 0x0a;
  }
  yield bytes.subarray(0, at);
}

/** A floor's file, in pieces. A piece is valid only until the next is asked for. */
export function* writeFloor(project: Project, floor: Floor): Generator<Uint8Array> {
  const { id, layers, ...header } = floor;
  const file = recordFile('floors', id);
  const words = new Int32Array(project.palette.entries.length);
  const head = [
    `undercroft-floor ${FORMAT_VERSION}`,
    `floor ${inlineJson(storedForm('floor', header, file))}`,
    'palette',
  ];
  for (const [key, entry] of assignKeys(usedEntries(project, floor))) {
    words[project.palette.indexOf(entry)!] = keyWord(key);
    if (keyWithNoLine(entry) !== key) head.push(`key ${key} ${JSON.stringify(entry)}`);
  }
  yield encoder.encode(`${head.join('\n')}\n`);
  for (const plane of [TERRAIN, THEME]) {
    yield encoder.encode(`${plane}\n`);
    yield* chunkLines(project, floor, plane, words);
  }
  for (const layer of layers) {
    yield encoder.encode(`layer ${inlineJson(storedForm('layer', layer, file))}\n`);
    yield* chunkLines(project, floor, layer.id, words);
  }
  yield encoder.encode('end\n');
}
