import type { Project } from '../document/project';
import type { Transaction } from '../document/transaction';
import { terrainRows } from '../world/terrain';
import { updateAssets } from './assets';
import { isTerrainType } from './gameNames';
import { checkName, replaceKey, replaceName, without } from './names';
import { removeAssets } from './remove';
import { rewriteParts } from './rewrite';

/** The clips of a character of the same name are the character's, and not the type's. */
export function idsOfType({ assets, settings }: Project, type: string): string[] {
  const isCharacter = settings.characters.some(({ name }) => name === type);
  return [...assets.values()]
    .filter((asset) => asset.type === type && !(asset.clip && isCharacter))
    .map(({ id }) => id);
}

/** Points the user's kinds at another look, or at none. */
export function replaceLook(tx: Transaction, from: string, to: string | undefined): void {
  const kinds = tx.project.settings.kinds.map((kind) => {
    const { look, ...rest } = kind;
    if (look !== from) return kind;
    return to === undefined ? rest : { ...rest, look: to };
  });
  tx.updateSettings({ kinds });
}

function replaceType(tx: Transaction, from: string, to: string | undefined): void {
  const { types, hhaTypeIds, characters } = tx.project.settings;
  tx.updateSettings({
    types: replaceName(types, from, to),
    hhaTypeIds: replaceKey(hhaTypeIds, from, to),
  });
  if (isTerrainType(tx.project.settings, from)) {
    const terrains = terrainRows(tx.project.settings).map((row) => {
      const { type, ...rest } = row;
      if (type !== from) return row;
      return to === undefined ? rest : { ...rest, type: to };
    });
    tx.updateSettings({ terrains });
  }
  rewriteParts(tx, (part) => {
    if (part.type !== from) return part;
    return to === undefined ? undefined : { ...part, type: to };
  });
  // A look means a character first, so a namesake keeps its kinds.
  if (!characters.some(({ name }) => name === from)) replaceLook(tx, from, to);
}

export function addType(tx: Transaction, typed: string): string {
  const { types } = tx.project.settings;
  const type = checkName('type', typed, types);
  tx.updateSettings({ types: [...types, type] });
  return type;
}

export function renameType(tx: Transaction, from: string, typed: string): string {
  const type = checkName('type', typed, without(tx.project.settings.types, from));
  if (type === from) return type;
  updateAssets(tx, idsOfType(tx.project, from), () => ({ type }));
  replaceType(tx, from, type);
  return type;
}

/** The type's assets move to `heir`, or are deleted with it. */
export function deleteType(tx: Transaction, type: string, heir?: string): void {
  const ids = idsOfType(tx.project, type);
  if (heir === undefined) removeAssets(tx, ids);
  else updateAssets(tx, ids, () => ({ type: heir }));
  replaceType(tx, type, undefined);
}
