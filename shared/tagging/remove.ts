import type { Transaction } from '../document/transaction';
import { rewriteCells, rewriteEntities } from './rewrite';

/** Removes assets. What used them goes to the `heir`; without one, their cells are emptied. */
export function removeAssets(tx: Transaction, ids: readonly string[], heir?: string): void {
  const replacements = new Map(ids.map((id) => [id, heir]));
  rewriteCells(tx, 'assets', replacements);
  rewriteEntities(tx, (entity) => {
    const { asset, ...rest } = entity;
    if (asset === undefined || !replacements.has(asset)) return entity;
    return heir === undefined ? rest : { ...rest, asset: heir };
  });
  for (const id of ids) tx.remove('assets', id);
}
