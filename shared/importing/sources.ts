import { Transaction } from '../document/transaction';
import { addTerrain } from '../edit/terrains';
import { unknownName } from '../tagging/names';
import { fold } from '../words';
import {
  BASE_TERRAINS,
  STARTER_TERRAINS,
  Terrain,
  terrainRows,
  type TerrainRow,
} from '../world/terrain';
import type { Choices, TerrainSource } from './importer';

// Which terrain each of a file's sources gives.

const WALL = BASE_TERRAINS[Terrain.Wall]!.name;
const WALL_WORDS =
  /^(walls?|colli(de|der|dable|sion)s?|solids?|block(ing|ed|ers?)|obstacles?|impassable|unwalkable)$/;
/** These make a name that of a picture, as in `wall_decor`. */
const ART_WORDS = /^(decor\w*|deco|shadows?|details?|tops?|bg|background|no|non|not)$/;

/** The terrain that a name such as `Collisions`, `ge_collide` or `Water` suggests. */
export function likelyTerrain(name: string): string | undefined {
  const words = fold(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).split(/[^\p{L}]+/u);
  if (words.some((word) => ART_WORDS.test(word))) return undefined;
  if (words.some((word) => WALL_WORDS.test(word))) return WALL;
  return STARTER_TERRAINS.find((row) => words.join('') === row.name)?.name;
}

/** By key, then by name. Letter case counts only to tell sources apart. */
function sourcesNamed(sources: readonly TerrainSource[], wanted: string): TerrainSource[] {
  const tests: ((source: TerrainSource) => boolean)[] = [
    ({ key }) => key === wanted,
    ({ names = [] }) => names.includes(wanted),
    ({ key, names = [] }) => [key, ...names].some((name) => fold(name) === fold(wanted)),
  ];
  const test = tests.find((each) => sources.some(each));
  if (test) return sources.filter(test);
  const known = sources.flatMap(({ key, unlisted }) => (unlisted ? [] : `"${key}"`));
  throw unknownName('layer or other source of terrain', wanted, [...new Set(known)]);
}

export function proposedTerrain(sources: readonly TerrainSource[]): Map<string, string> {
  return new Map(sources.flatMap(({ key, proposed }) => (proposed ? [[key, proposed]] : [])));
}

/** The name of a terrain, by the key of a source. Undefined if the user has said nothing. */
export function chosenTerrain(
  sources: readonly TerrainSource[],
  { walls, terrain, guessTerrain }: Choices,
): Map<string, string> | undefined {
  if (!walls && !terrain && !guessTerrain) return undefined;
  const chosen = proposedTerrain(guessTerrain ? sources : []);
  const keys = new Set(sources.map(({ key }) => key));
  for (const [wanted, name] of [
    ...(walls ?? []).map((each) => [each, WALL] as const),
    ...(terrain ?? []),
  ]) {
    if (keys.has(wanted)) chosen.set(wanted, name);
    else for (const { key } of sourcesNamed(sources, wanted)) chosen.set(key, name);
  }
  return chosen;
}

/** The project's terrain of a name. A starter terrain, or the source's own, is added if it is new. */
export function terrainNamed(tx: Transaction, name: string, source?: TerrainSource): number {
  const rows = terrainRows(tx.project.settings);
  const isIt = (row: Pick<TerrainRow, 'name'>): boolean => fold(row.name) === fold(name);
  const known = rows.find(isIt) ?? BASE_TERRAINS.find(isIt);
  if (known) return known.value;
  const starter = STARTER_TERRAINS.find(isIt);
  if (!starter && !(source?.own && isIt(source.own)))
    throw unknownName(
      'terrain',
      name,
      rows.map((row) => row.name),
    );
  const { value, type, symbol } = addTerrain(tx, name);
  const traits = starter ?? source?.own;
  const terrains = terrainRows(tx.project.settings).map((row) =>
    row.value === value ? { ...row, ...traits, value, type, symbol } : row,
  );
  tx.updateSettings({ terrains });
  return value;
}
