import { getOrCreate } from '../../collections';
import type { Project } from '../../document/project';
import type { Transaction } from '../../document/transaction';
import { inNamedMap } from '../../edit/maps';
import { InputError } from '../../errors';
import type { ByteStream } from '../../formats/project/lines';
import {
  asUtf8,
  checkTextSize,
  CONFLICT_MARKER,
  CONFLICT_REASON,
  decodeText,
  lineAt,
} from '../../formats/text';
import { newId } from '../../ids';
import type { Importer, Review } from '../../importing/importer';
import { LIMITS } from '../../limits';
import { FACING_DOWN } from '../../math/angle';
import type { Point } from '../../math/geometry';
import { plural } from '../../words';
import { cellIndex, CHUNK_CELLS, CHUNK_SIZE, chunkKeyAt } from '../../world/chunk';
import { createFloor, TERRAIN } from '../../world/floor';
import { findHeroStart, HERO_START } from '../../world/kinds';
import { entitiesOf } from '../../world/source';
import {
  BASE_TERRAINS,
  isBaseTerrain,
  STARTER_TERRAINS,
  Terrain,
  terrainRows,
  type TerrainRow,
} from '../../world/terrain';

/** By symbol. Mail and web pages turn spaces into no-break spaces. */
function valuesOf(terrains: readonly TerrainRow[]): Map<string, number> {
  const values = new Map(
    [...terrains, ...BASE_TERRAINS].map(({ symbol, value }) => [symbol, value]),
  );
  return values.set('@', Terrain.Floor).set('\u00a0', Terrain.Void);
}

/** Matches a character that is none of the symbols. */
function noneOf(symbols: Iterable<string>, flags = ''): RegExp {
  const escaped = [...[...symbols].join('')].map(
    (symbol) => `\\u{${symbol.codePointAt(0)!.toString(16)}}`,
  );
  return new RegExp(`[^${escaped.join('')}]`, `u${flags}`);
}

interface Row {
  readonly y: number;
  readonly symbols: string;
}

/** Rows above any `floor N` line have no floor until one is chosen. */
type FloorKey = number | undefined;

interface TextMap {
  readonly file: string;
  readonly floors: Map<FloorKey, { readonly line: number; readonly rows: Row[] }>;
  hero?: Point & { readonly z: FloorKey; readonly line: number };
}

function* linesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    yield text.slice(start, end).trimEnd();
  }
}

function floorNumber(heading: string): number {
  const z = Number(/^\s*floor\s*([+-]?\d+)$/i.exec(heading.replace('−', '-'))?.[1]);
  if (Math.abs(z) <= LIMITS.floor) return z + 0;
  throw new InputError(`write "floor N", where N is a whole number within ±${LIMITS.floor}`);
}

function symbolError(
  { 0: symbol, index }: RegExpExecArray,
  terrains: readonly TerrainRow[],
): InputError {
  const column = `column ${index + 1}`;
  if (symbol === '\t')
    return new InputError(`the tab in ${column} could stand for any number of cells; use spaces`);
  const own = terrains.filter(({ value }) => !isBaseTerrain(value)).map((row) => `${row.symbol} `);
  const starter = STARTER_TERRAINS.find((row) => row.symbol === symbol);
  const hint =
    starter && !terrains.some(({ name }) => name === starter.name)
      ? `, or get ${starter.name} with Add Starter Terrain in the editor`
      : '';
  return new InputError(
    `unknown symbol ${JSON.stringify(symbol)} in ${column}; use # . < > @ ${own.join('')}or a space${hint}`,
  );
}

function noteHero(map: TextMap, { symbols, y }: Row, z: FloorKey, line: number): void {
  const x = symbols.indexOf('@');
  if (x < 0) return;
  if (map.hero || symbols.includes('@', x + 1)) {
    throw new InputError(`a second hero start; the first is on line ${map.hero?.line ?? line}`);
  }
  map.hero = { x, y, z, line };
}

export function parseTextMap(text: string, file: string, terrains = BASE_TERRAINS): TextMap {
  const unknown = noneOf(valuesOf(terrains).keys());
  const map: TextMap = { file, floors: new Map() };
  let z: FloorKey;
  let [y, line, cells] = [0, 0, 0];
  try {
    for (const symbols of linesOf(text)) {
      line++;
      if (symbols === '') {
        y++;
        continue;
      }
      if (/^\s*floor/i.test(symbols)) {
        [z, y] = [floorNumber(symbols), 0];
        if (map.floors.has(z)) throw new InputError(`floor ${z} appears twice`);
        map.floors.set(z, { line, rows: [] });
        continue;
      }
      const row = { y: y++, symbols };
      const found = unknown.exec(symbols);
      if (found) throw symbolError(found, terrains);
      noteHero(map, row, z, line);
      // A row far from any other takes whole chunks for itself.
      const { rows } = getOrCreate(map.floors, z, () => ({ line, rows: [] }));
      const alone = (rows.at(-1)?.y ?? -1) >> 4 !== row.y >> 4;
      cells += symbols.length + (alone ? CHUNK_CELLS : 0);
      if (cells > LIMITS.cells) throw new InputError(`more than ${LIMITS.cells} cells`);
      rows.push(row);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A row of seven stairs looks like a marker, so markers only explain a map that has failed.
    const marker = /^={7}\s*$/m.test(text) ? CONFLICT_MARKER.exec(text) : null;
    if (marker) throw new InputError(CONFLICT_REASON, file, lineAt(text, marker.index));
    throw new InputError(error.reason, file, line);
  }
  if (map.floors.size === 0) throw new InputError('holds no map', file);
  return map;
}

/** Counts no more cells than `parseTextMap` would, and holds none of the text. */
function checkCellCount(stream: ByteStream, file: string): void {
  const [NEWLINE, RETURN, SPACE] = [10, 13, 32];
  let [cells, unsure, line, last] = [0, 0, 1, 0];
  for (const piece of asUtf8(stream())) {
    for (let at = 0; at < piece.length; last = piece[at++]!) {
      const byte = piece[at]!;
      if (byte > SPACE && byte < 0x80) {
        cells += unsure + 1;
        unsure = 0;
        if (cells > LIMITS.cells)
          throw new InputError(`more than ${LIMITS.cells} cells`, file, line);
      } else if (byte === NEWLINE || byte === RETURN) {
        if (last !== RETURN) line++;
        unsure = 0;
      } else if ((byte & 0xc0) !== 0x80) unsure++; // Spaces count only if a symbol follows.
    }
  }
}

function replaceFloor(tx: Transaction, z: number, rows: readonly Row[]): void {
  // The same id keeps the same file, so that git shows what changed.
  const { id } = tx.ensureFloor(z);
  tx.removeFloor(z);
  tx.put('floors', createFloor(z, id));
  const values = valuesOf(terrainRows(tx.project.settings));
  for (const { y, symbols } of rows) {
    for (let left = 0; left < symbols.length; left += CHUNK_SIZE) {
      const piece = symbols.slice(left, left + CHUNK_SIZE);
      if (piece.trim() === '') continue;
      const cells = tx.editChunk(z, TERRAIN, chunkKeyAt(left, y));
      for (let x = 0; x < piece.length; x++)
        cells[cellIndex(x, y)] = values.get(piece[x]!) ?? Terrain.Void;
    }
  }
}

/**
 * Replaces the floors that a text map names, and returns their numbers. Rows above any `floor N`
 * line go to `floor`. An `@` moves the project's one hero start.
 */
export function addTextMap(tx: Transaction, { file, floors, hero }: TextMap, floor = 0): number[] {
  const twice = floors.has(undefined) && floors.get(floor);
  if (twice) throw new InputError(`floor ${floor} appears twice`, file, twice.line);
  const heroId = findHeroStart(tx.project)?.id ?? newId();
  for (const [z = floor, { rows }] of floors) replaceFloor(tx, z, rows);
  if (hero) {
    for (const { id, kind } of entitiesOf(tx.project))
      if (kind === HERO_START) tx.remove('entities', id);
    const centre = { x: hero.x + 0.5, y: hero.y + 0.5, z: hero.z ?? floor };
    tx.put('entities', {
      id: heroId,
      kind: HERO_START,
      ...centre,
      facing: FACING_DOWN,
      fields: {},
    });
  }
  return Array.from(floors.keys(), (z) => z ?? floor);
}

/** With no floors to lose, there is nothing to ask. */
function review({ file, floors }: TextMap, project: Project): Review | undefined {
  if (project.floors.length === 0) return undefined;
  const name = file.replace(/^.*[\\/]|\.[^.\\/]*$/g, '');
  return {
    title: `Import “${name}”`,
    summary: `A text map of ${plural(floors.size, 'floor')}`,
    questions: floors.has(undefined) ? [{ key: 'floor', label: 'Floor' }] : [],
    proposed: {},
    newMap: { name, floor: 0, preferred: false },
    namedFloors: [...floors.keys()].filter((z) => z !== undefined),
    note: 'An @ becomes the hero start of the map that it goes into.',
  };
}

export const textMapImporter: Importer<TextMap> = {
  name: 'text map',
  extensions: ['txt'],
  /** A map with a typo is still mostly symbols, where other text is mostly words. */
  recognises({ text }, terrains) {
    const rows = text.replace(/^[ \t]*floor.*/gim, '#');
    // JSON and XML can be made largely of symbols too.
    if (/="|"\s*:|^\s*(\{\s*\}|\[\s*\])\s*$/.test(rows)) return false;
    const known = valuesOf([...STARTER_TERRAINS, ...terrains]).keys();
    const others = noneOf(known, 'g');
    const symbols = rows.replace(others, '').replace(/\s/g, '').length;
    return (
      symbols > 0 &&
      symbols >= (rows.match(others) ?? []).join('').replace(/[^\p{L}\p{N}]/gu, '').length
    );
  },
  checkSize({ path, size, stream }) {
    checkTextSize(size, path);
    if (size > LIMITS.cells) checkCellCount(stream, path);
  },

  read: async ({ path, bytes, terrains }) => ({
    content: parseTextMap(decodeText(bytes, path), path, terrains),
  }),
  images: () => [],
  review,
  apply: (map, { tx, choices }) => ({
    assets: [],
    floors: addTextMap(inNamedMap(tx, choices.map), map, choices.floor),
    leftOut: [],
  }),
};
