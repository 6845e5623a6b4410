import { tileIds } from '../../assets/tileset';
import { getOrCreate } from '../../collections';
import type { Project } from '../../document/project';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { CHUNK_CELLS, CHUNK_SIZE, chunkKey, type Cells } from '../../world/chunk';
import { createCells, TERRAIN, THEME, type Floor, type Layer } from '../../world/floor';
import { tileCell } from '../../world/tiles';
import { CONFLICT_MARKER, CONFLICT_REASON, decodeText, parseJson } from '../text';
import type { CellBudget } from './budget';
import { isRepeated, readTerrain, readTiles, type Block } from './chunkText';
import { conform } from './json';
import { entryOfKey, KeyTable, keyWord } from './keys';
import { recordFile } from './layout';
import { forEachLine, type ByteStream } from './lines';
import { readSchemas } from './schemas';
import { refuseNewer } from './version';

const MINUS = 0x2d;
const SPACE = 0x20;
/** Chunks share a buffer, since making one each takes longer than parsing them. */
const SLAB_CHUNKS = 1024;
/** Each takes a search through the assets. */
const MOST_UNLISTED_KEYS = 1024;
const MOST_SEARCHED_TILES = 2 ** 15;

export type FloorHeader = Omit<Floor, 'id' | 'layers'>;

/** All of a floor file but its cells. */
export interface FloorOutline {
  readonly floor: Floor;
  readonly entries: ReadonlyMap<string, string>;
  /** How many chunk lines each plane has, in the file's order. */
  readonly planes: ReadonlyMap<string, number>;
}

function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

function isChunkLine({ bytes }: Block, start: number): boolean {
  return isDigit(bytes[start]!) || bytes[start] === MINUS;
}

class OutlineReader {
  header?: FloorHeader;
  readonly layers: Layer[] = [];
  readonly entries = new Map<string, string>();
  readonly planes = new Map<string, number>();
  state: 'new' | 'open' | 'ended' = 'new';
  private plane?: string;

  constructor(private readonly file: string) {}

  chunk(): void {
    if (this.state === 'new') throw new InputError('is not an Undercroft floor file');
    if (!this.plane) throw new InputError('a chunk outside any terrain, theme or layer section');
    this.planes.set(this.plane, this.planes.get(this.plane)! + 1);
  }

  statement(line: string): void {
    // A byte order mark may have had a line to itself.
    if (line === '') return;
    if (CONFLICT_MARKER.test(line)) throw new InputError(CONFLICT_REASON);
    if (this.state === 'new') return this.begin(line);
    if (this.state === 'ended') throw new InputError('text after the "end" line');
    const [word = ''] = line.split(' ', 1);
    const rest = line.slice(word.length + 1);
    if (word === 'floor' && !this.header)
      this.header = conform(readSchemas.floor, parseJson(rest, this.file), this.file);
    else if (word === 'key') this.key(rest);
    else if (line === TERRAIN || line === THEME) this.startPlane(line);
    else if (word === 'layer') this.layer(rest);
    else if (line === 'end') [this.state, this.plane] = ['ended', undefined];
    else if (line !== 'palette')
      throw new InputError(`unexpected line ${JSON.stringify(line.slice(0, 40))}`);
  }

  private begin(line: string): void {
    const version = /^undercroft-floor (\d+)$/.exec(line)?.[1];
    if (!version) throw new InputError('is not an Undercroft floor file');
    refuseNewer(Number(version), this.file);
    this.state = 'open';
  }

  private key(rest: string): void {
    const [, key, quoted] = /^([0-9A-Za-z]{4}) (".+")$/s.exec(rest) ?? [];
    if (!key || !quoted) throw new InputError('expected key XXXX "asset id or theme"');
    const entry = parseJson(quoted, this.file) as string;
    if ((this.entries.get(key) ?? entry) !== entry)
      throw new InputError(`the key ${key} has two meanings`);
    this.entries.set(key, entry);
  }

  private layer(rest: string): void {
    const layer = conform(readSchemas.layer, parseJson(rest, this.file), this.file);
    this.startPlane(layer.id);
    this.layers.push(layer);
  }

  private startPlane(plane: string): void {
    if (this.planes.has(plane)) throw new InputError(`the section ${plane} appears twice`);
    this.planes.set((this.plane = plane), 0);
  }
}

/** The first pass, which takes no memory for cells. `onHeader` learns the floor's number early. */
export function readOutline(
  id: string,
  stream: ByteStream,
  budget: CellBudget,
  onHeader: (header: FloorHeader) => void,
): FloorOutline {
  const file = recordFile('floors', id);
  const reader = new OutlineReader(file);
  try {
    forEachLine(stream, file, (block, start, end) => {
      if (isChunkLine(block, start)) reader.chunk();
      else reader.statement(decodeText(block.bytes.subarray(start, end), file));
    });
  } finally {
    if (reader.header) onHeader(reader.header);
  }
  const { state, header, layers, entries, planes } = reader;
  if (state === 'new') throw new InputError('is empty', file);
  if (state === 'open') throw new InputError('is cut short: the "end" line is missing', file);
  if (!header) throw new InputError('has no "floor" line', file);
  budget.spend([...planes.values()], file);
  return { floor: { id, ...header, layers }, entries, planes };
}

class PlaneReader {
  readonly grid = new Map<number, Cells>();
  private slab: Cells = new Uint8Array(0);
  private used = 0;
  private at = 0;
  /** The text that was last parsed, and what it gave. */
  private last?: { block: Block; at: number; length: number; cells?: Cells };

  constructor(
    readonly plane: string,
    public chunksLeft: number,
    private readonly keys: KeyTable,
  ) {}

  read(block: Block, start: number, end: number): void {
    this.at = start;
    const key = chunkKey(this.coordinate(block), this.coordinate(block));
    if (this.grid.has(key)) throw new InputError('this chunk appears twice');
    const cells = this.cellsOf(block, this.at, end);
    if (cells) this.grid.set(key, cells);
    this.chunksLeft--;
  }

  /** Undefined for an empty chunk. Rock, sea and open floor go on for many chunks, which can all be one. */
  private cellsOf(block: Block, at: number, end: number): Cells | undefined {
    const { last } = this;
    const length = end - at;
    if (block === last?.block && length === last.length && isRepeated(block, last.at, at, length))
      return last.cells;
    const cells = this.allocate();
    const isFilled =
      cells instanceof Uint8Array
        ? readTerrain(block, at, end, cells)
        : readTiles(block, at, end, cells, this.keys);
    this.last = { block, at, length, cells: isFilled ? cells : undefined };
    return this.last.cells;
  }

  private coordinate({ bytes }: Block): number {
    const negative = bytes[this.at] === MINUS;
    const start = negative ? ++this.at : this.at;
    let value = 0;
    while (isDigit(bytes[this.at]!)) value = value * 10 + bytes[this.at++]! - 0x30;
    if (this.at === start || bytes[this.at++] !== SPACE)
      throw new InputError('expected the two coordinates of a chunk');
    if (value * CHUNK_SIZE > LIMITS.coordinate)
      throw new InputError(`the chunk is beyond the limit of ±${LIMITS.coordinate} cells`);
    return negative ? 0 - value : value;
  }

  private allocate(): Cells {
    if (this.used === this.slab.length) {
      this.slab = createCells(this.plane, Math.min(SLAB_CHUNKS, this.chunksLeft));
      this.used = 0;
    }
    return this.slab.subarray(this.used, (this.used += CHUNK_CELLS));
  }
}

/** The second pass: the grid of each plane that has chunks. */
export function readGrids(
  { floor, entries, planes }: FloorOutline,
  stream: ByteStream,
  { palette, assets, settings }: Project,
): Map<string, Map<number, Cells>> {
  const themes = settings.tags.flatMap((tag) =>
    tag.name === 'theme' && tag.kind === 'choice' ? tag.values : [],
  );
  const unlisted = new Map<string, number>();
  let tiles: string[] | undefined;
  const cellOfKey = (key: string): number =>
    getOrCreate(unlisted, key, () => {
      if (unlisted.size === MOST_UNLISTED_KEYS)
        throw new InputError(`no key line for "${key}", or for many others`);
      tiles ??= [...assets.values()].reduce<string[]>(
        (ids, asset) =>
          asset.grid ? ids.concat(tileIds(asset, MOST_SEARCHED_TILES - ids.length)) : ids,
        [],
      );
      return tileCell(palette.intern(entryOfKey(key, [...assets.keys(), ...themes, ...tiles])));
    });
  const keys = new KeyTable(
    new Map([...entries].map(([key, entry]) => [keyWord(key), tileCell(palette.intern(entry))])),
    cellOfKey,
  );
  const readers = [...planes]
    .filter(([, chunks]) => chunks > 0)
    .map(([plane, chunks]) => new PlaneReader(plane, chunks, keys));
  let current = 0;
  forEachLine(stream, recordFile('floors', floor.id), (block, start, end) => {
    if (!isChunkLine(block, start)) return;
    const reader = readers[current];
    if (!reader) throw new InputError('changed while it was being read');
    reader.read(block, start, end);
    if (reader.chunksLeft === 0) current++;
  });
  return new Map(readers.map(({ plane, grid }) => [plane, grid]));
}
