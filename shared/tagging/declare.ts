import { fitsTag, type TagValue } from '../assets/tags';
import type { Transaction } from '../document/transaction';
import { fold } from '../words';
import { addTag, putDeclaration } from './tags';
import { addType } from './types';
import { findTag } from './values';

/** A type that differs only in letter case is the same type. */
export function ensureType(tx: Transaction, wanted: string): string {
  const folded = fold(wanted.trim());
  const known = tx.project.settings.types.find((type) => type.toLowerCase() === folded);
  return known ?? addType(tx, wanted);
}

/** Declares what is new. False where the project has given the tag's name another meaning. */
export function ensureValue(tx: Transaction, name: string, value: TagValue): boolean {
  const tag =
    findTag(tx.project.settings, name) ??
    addTag(
      tx,
      typeof value === 'number'
        ? { name, kind: 'periodic', period: 360 }
        : { name, kind: 'choice', values: [] },
    );
  if (tag.kind === 'number' || !fitsTag(tag, value)) return false;
  if (tag.kind === 'choice' && !tag.values.includes(String(value))) {
    putDeclaration(tx, name, { ...tag, values: [...tag.values, String(value)] });
  }
  return true;
}
