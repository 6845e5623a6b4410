import { rewriteEntities, rewriteItems, rewriteKinds } from '../document/holders';
import type { Transaction } from '../document/transaction';
import { rewriteCells } from './rewrite';
import { cutUsedTiles } from './tilesets';

/** Removes assets. What used them goes to the `heir`; without one, their cells are emptied. */
export function removeAssets(tx: Transaction, ids: readonly string[], heir?: string): void {
  cutUsedTiles(tx, ids);
  const replacements = new Map(ids.map((id) => [id, heir]));
  rewriteCells(tx, 'assets', replacements);
  const inherited = <R extends { readonly asset?: string }>(record: R): R | Omit<R, 'asset'> => {
    const { asset, ...rest } = record;
    if (asset === undefined || !replacements.has(asset)) return record;
    return heir === undefined ? rest : { ...record, asset: heir };
  };
  rewriteEntities(tx, inherited);
  rewriteKinds(tx, inherited);
  rewriteItems(
    tx,
    ({ type }) => type === 'asset',
    (item) => (typeof item === 'string' && replacements.has(item) ? heir : item),
    () => null,
  );
  for (const id of ids) tx.remove('assets', id);
}
