import { uniqueNamer } from '../collections';
import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { InputError } from '../errors';
import { wrap } from '../math/numbers';
import { hashText } from '../math/random';
import { renameChoice } from '../tagging/choices';
import { findTag } from '../tagging/values';
import { fold, plural } from '../words';
import { parseCondition } from '../world/condition';
import { TERRAIN } from '../world/floor';
import { defaultSettings } from '../world/settings';
import {
  BASE_TERRAINS,
  facingsOf,
  isBaseTerrain,
  isVoid,
  MOST_TERRAINS,
  STARTER_TERRAINS,
  Terrain,
  terrainRows,
  terrainStack,
  terrainTable,
  terrainTypes,
  WAYS,
  type TerrainRow,
  type TerrainTable,
} from '../world/terrain';

/** An undefined or false value takes a trait away. */
export type TerrainChanges = Partial<Omit<TerrainRow, 'value'>>;

const COLORS = ['#5fae5a', '#c9834a', '#9a6fd0', '#4fb8b0', '#d0607a', '#b5b84f', '#7088d8'];
/** `@` is the hero start, `?` a terrain with no row, and quotes tell other formats from text maps. */
const SYMBOL = /^(?![@?"])[\p{L}\p{N}\p{P}\p{S}]$/u;
const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
/** All that may change in the base five. */
const LOOKS = ['name', 'color', 'type', 'under', 'joins'];

function isSymbol(text: string): boolean {
  return text.length === 1 && SYMBOL.test(text);
}

function freeSymbol(rows: readonly TerrainRow[], wanted: string): string {
  const isFree = (symbol: string): boolean =>
    isSymbol(symbol) && rows.every((row) => row.symbol !== symbol);
  // The starter symbols come last, so that those terrains can have them later.
  const spare = PRINTABLE.filter((symbol) =>
    STARTER_TERRAINS.every((row) => row.symbol !== symbol),
  );
  return [...wanted, ...spare, ...PRINTABLE, ...'§¶'].find(isFree)!;
}

/** By its name, so that two branches which each add a terrain seldom give them the same value. */
function preferredValue(name: string): number {
  const reserved = BASE_TERRAINS.length + STARTER_TERRAINS.length;
  const starter = STARTER_TERRAINS.find((row) => row.name === name);
  return starter?.value ?? reserved + wrap(hashText(name), MOST_TERRAINS - reserved);
}

/** Adds a row under a free value, with the first of `symbol`'s characters that is free. */
export function appendTerrain(tx: Transaction, row: Omit<TerrainRow, 'value'>): TerrainRow {
  const rows = terrainRows(tx.project.settings);
  const first = preferredValue(row.name);
  const values = Array.from({ length: MOST_TERRAINS }, (_, step) => (first + step) % MOST_TERRAINS);
  const value = values.find(
    (free) => !isBaseTerrain(free) && rows.every((other) => other.value !== free),
  );
  if (value === undefined)
    throw new InputError(`a project can have ${MOST_TERRAINS} terrains at most`);
  const added = { ...row, value, symbol: freeSymbol(rows, row.symbol) };
  tx.updateSettings({ terrains: [...rows, added] });
  return added;
}

/** The names that a new asset type must keep clear of, lest it take over what they draw. */
export function namesOfArt({ settings, assets }: Project): string[] {
  return [
    ...settings.types,
    ...settings.characters.map(({ name }) => name),
    ...settings.kinds.flatMap(({ look }) => look ?? []),
    ...Array.from(assets.values(), ({ type }) => type),
  ];
}

function checkTerrainName(others: readonly TerrainRow[], typed: string): string {
  const name = typed.trim().normalize('NFC');
  if (name === '') throw new InputError('the terrain needs a name');
  const namesake = others.find((row) => fold(row.name) === fold(name));
  if (namesake) throw new InputError(`the terrain "${namesake.name}" exists already`);
  return name;
}

/** Plain ground that lies on the floor, with an empty asset type of its own. */
export function addTerrain(tx: Transaction, typed: string): TerrainRow {
  const { settings } = tx.project;
  const rows = terrainRows(settings);
  const name = checkTerrainName(rows, typed);
  const type = uniqueNamer(namesOfArt(tx.project))(name);
  // By its name, as its value is.
  const colors = COLORS.map((_, step) => COLORS[wrap(hashText(name) + step, COLORS.length)]!);
  const color = colors.find((free) => rows.every((row) => row.color !== free)) ?? colors[0]!;
  tx.updateSettings({ types: [...settings.types, type] });
  return appendTerrain(tx, { name, symbol: name, color, type, under: Terrain.Floor });
}

/** Whether `under` can be drawn under a terrain without lying, in turn, over it. */
export function canLieUnder({ at }: TerrainTable, under: number, value: number): boolean {
  return !isVoid(under) && !terrainStack(at, under).includes(at(value));
}

function checkChanges(table: TerrainTable, row: TerrainRow, changes: TerrainChanges): void {
  const { symbol, under, needs } = changes;
  if (isBaseTerrain(row.value) && Object.keys(changes).some((key) => !LOOKS.includes(key)))
    throw new InputError(`${row.name} keeps its symbol and traits in every project`);
  if (symbol !== undefined && !isSymbol(symbol))
    throw new InputError('a symbol is one letter, digit or sign, other than @ ? and "');
  const holder = table.rows.find((other) => other !== row && other.symbol === symbol);
  if (holder) throw new InputError(`${holder.name} has the symbol ${symbol} already`);
  if (under !== undefined && !canLieUnder(table, under, row.value))
    throw new InputError(`${table.at(under).name} cannot lie under ${row.name}`);
  if (needs !== undefined) parseCondition(needs);
}

function changed(row: TerrainRow, changes: TerrainChanges): TerrainRow {
  const kept = Object.entries({ ...row, ...changes }).filter(
    ([key, value]) =>
      value !== undefined && value !== false && (key !== 'joins' || String(value) !== ''),
  );
  return Object.fromEntries(kept) as unknown as TerrainRow;
}

/** Cues ask for a terrain by its name. */
function followTerrainName(tx: Transaction, from: string, to: string): void {
  const tag = findTag(tx.project.settings, 'terrain');
  if (tag?.kind !== 'choice' || !tag.values.includes(from)) return;
  if (!tag.values.some((value) => value !== from && fold(value) === fold(to)))
    renameChoice(tx, tag.name, from, to);
}

/** The terrain's other facings change with it, but for their names, symbols and facings. */
export function updateTerrain(tx: Transaction, value: number, changes: TerrainChanges): void {
  const table = terrainTable(tx.project.settings);
  const row = table.at(value);
  const { name = row.name, symbol = row.symbol, facing = row.facing, ...shared } = changes;
  const family = facingsOf(table.rows, row);
  checkChanges(table, row, changes);
  for (const turned of family) checkChanges(table, turned, shared);
  const others = table.rows.filter((other) => other !== row);
  const { push, oneWay } = { ...row, ...changes };
  const leads = Boolean(push || oneWay) || family.length > 1;
  const own = {
    name: checkTerrainName(others, name),
    symbol,
    facing: leads ? (facing ?? 0) : undefined,
  };
  tx.updateSettings({
    terrains: table.rows.map((each) =>
      family.includes(each) ? changed(each, { ...shared, ...(each === row && own) }) : each,
    ),
  });
  followTerrainName(tx, row.name, own.name);
}

/** Adds a row for each way that a terrain does not face yet. */
export function addFacings(tx: Transaction, value: number): void {
  const { rows, at } = terrainTable(tx.project.settings);
  const row = at(value);
  const held = facingsOf(rows, row).map(({ facing }) => facing);
  const unique = uniqueNamer(rows.map(({ name }) => name));
  WAYS.forEach((way, turn) => {
    if (!held.includes(turn * 90))
      appendTerrain(tx, { ...row, name: unique(`${terrainStem(row)}_${way}`), facing: turn * 90 });
  });
}

/** Its name, less the way that it faces. */
export function terrainStem({ name, facing }: TerrainRow): string {
  return facing === undefined ? name : name.replace(new RegExp(`[_ ]${WAYS[facing / 90]}$`), '');
}

function countIn(cells: ArrayLike<number>, value: number): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (cells[i] === value) count++;
  return count;
}

/** A line for each map, stamp and other terrain that holds a terrain. */
export function terrainUses(project: Project, value: number): string[] {
  const line = (cells: number, where: string): string[] =>
    cells > 0 ? [`${plural(cells, 'cell')} in ${where}`] : [];
  const inMaps = project.maps.flatMap(({ id, name }) => {
    const chunks = project
      .inMap(id)
      .floors.flatMap((floor) => [...project.floorGrid(floor.id, TERRAIN).values()]);
    return line(
      chunks.reduce((sum, cells) => sum + countIn(cells, value), 0),
      `the map "${name}"`,
    );
  });
  const inStamps = [...project.stamps.values()].flatMap(({ name, terrain = [] }) =>
    line(countIn(terrain, value), `the stamp "${name}"`),
  );
  const over = terrainRows(project.settings).filter(({ under }) => under === value);
  return [...inMaps, ...inStamps, ...over.map(({ name }) => `The ground under ${name}`)];
}

/** Its cells, in every map and stamp, become `heir`. Its asset type goes too if that is empty. */
export function deleteTerrain(tx: Transaction, value: number, heir: number): void {
  const { project } = tx;
  const { rows, at } = terrainTable(project.settings);
  const gone = at(value);
  if (isBaseTerrain(value)) throw new InputError(`every project has ${gone.name}`);
  const inherit = (cell: number): number => (cell === value ? heir : cell);
  for (const { id } of project.allFloors) {
    for (const [key, cells] of [...project.floorGrid(id, TERRAIN)])
      if (cells.includes(value)) tx.setFloorChunk(id, TERRAIN, key, cells.map(inherit));
  }
  for (const stamp of [...project.stamps.values()]) {
    if (stamp.terrain?.includes(value))
      tx.put('stamps', { ...stamp, terrain: stamp.terrain.map(inherit) });
  }
  const terrains = rows
    .filter((row) => row !== gone)
    .map((row) =>
      changed(row, {
        under: row.under === value ? gone.under : row.under,
        joins: row.joins?.filter((other) => other !== value),
      }),
    );
  const { characters, types } = project.settings;
  const used = [
    ...namesOfArt(project).slice(types.length),
    ...terrainTypes({ terrains }),
    ...characters.flatMap(({ parts }) => parts.map(({ type }) => type)),
    ...defaultSettings('').types,
  ];
  tx.updateSettings({
    terrains,
    types: types.filter((type) => type !== gone.type || used.includes(type)),
  });
}
