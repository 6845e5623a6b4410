import type { Transaction } from '../document/transaction';
import { ensureSmallKey, SMALL_KEY } from '../edit/recipes';
import { declareFresh, declareVariable, removeVariable, variableUses } from '../edit/variables';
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
  return new Map(variables.map((variable) => [variable.name, declareFresh(tx, variable)]));
}

/** Runs a removal. The numbered variables of gates and fights go with the last thing that names them. */
export function droppingVariables(tx: Transaction, remove: () => void): void {
  const isUsed = (name: string): boolean => variableUses(tx.project, name).length > 0;
  const numbered = (tx.project.settings.variables ?? []).filter(
    ({ name, item }) => !item && /_\d+$/.test(name) && isUsed(name),
  );
  remove();
  for (const { name } of numbered) if (!isUsed(name)) removeVariable(tx, name);
}
