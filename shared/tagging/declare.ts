import type { ProjectAsset } from '../assets/asset';
import { fitsTag, type TagValue } from '../assets/tags';
import type { Transaction } from '../document/transaction';
import { fold } from '../words';
import { terrainRows } from '../world/terrain';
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
  const { tags } = tx.project.settings;
  if (tags.some((tag) => tag.name !== name && fold(tag.name) === fold(name))) return false;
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

/** With the terrains that a footstep can be tagged for. Returns the type as the project spells it. */
export function declareCueType(tx: Transaction, type: string): string {
  if (type === 'footstep') {
    for (const { name, blocksSight, invisible, drops, facing } of terrainRows(tx.project.settings))
      if (!blocksSight && !invisible && !drops && facing === undefined)
        ensureValue(tx, 'terrain', name);
  }
  return ensureType(tx, type);
}

/** Declares what a sound or an effect needs. A tag that means something else here is dropped. */
export function declaredMedia(tx: Transaction, draft: ProjectAsset): ProjectAsset {
  const type = declareCueType(tx, draft.type);
  const tags = Object.entries(draft.tags).filter(([name, value]) => ensureValue(tx, name, value));
  return { ...draft, type, tags: Object.fromEntries(tags) };
}
