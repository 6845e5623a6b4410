import type { Transaction } from '../document/transaction';
import { ensureSmallKey, SMALL_KEY } from '../edit/recipes';
import { declareFresh, declareVariable } from '../edit/variables';
import { hashText } from '../math/random';
import { MAIN_MAP } from '../world/map';
import { variableNamed } from '../world/variables';
import type { Blueprint } from './plan';
import { BOSS_KEY } from './puzzles';

/** Returns what the project calls each of the plan's own. No two dungeons share one, but for the keys. */
export function declareAll(
  tx: Transaction,
  { entities, variables }: Blueprint,
): Map<string, string> {
  const isNeeded = (name: string): boolean => entities.some(({ fields }) => fields.needs === name);
  if (isNeeded(SMALL_KEY.name)) ensureSmallKey(tx);
  if (isNeeded(BOSS_KEY.name) && !variableNamed(tx.project.settings, BOSS_KEY.name))
    declareVariable(tx, BOSS_KEY);
  return new Map(
    variables.map((variable) => [variable.name, declareFresh(tx, variable, mapTag(tx))]),
  );
}

/** Ends the names of a dungeon's variables. It is no random one, so that a seed always gives the same files. */
export function mapTag({ project: { map } }: Transaction): string {
  return map.id === MAIN_MAP
    ? ''
    : (hashText(map.name) >>> 0).toString(36).padStart(4, '0').slice(-4);
}
