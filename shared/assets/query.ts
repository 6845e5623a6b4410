import { own } from '../collections';
import { InputError } from '../errors';
import type { Asset } from './asset';
import { fitsTag, tagDistance, type TagDefinition, type TagValue, type TagValues } from './tags';

export interface Query {
  readonly type: string;
  readonly tags?: TagValues;
  /** By tag name; 1 where absent. */
  readonly weights?: Readonly<Record<string, number>>;
}

/** One wanted tag of a query, with its definition looked up. */
export interface Term {
  readonly tag: TagDefinition;
  readonly wanted: TagValue;
  readonly weight: number;
}

/** A tag that the project does not declare tells no assets apart, and is left out. */
export function termsOf(query: Query, tags: ReadonlyMap<string, TagDefinition>): Term[] {
  const terms: Term[] = [];
  for (const [name, wanted] of Object.entries(query.tags ?? {})) {
    const tag = tags.get(name);
    const weight = own(query.weights ?? {}, name) ?? 1;
    if (!(weight >= 0 && weight < Infinity)) {
      throw new InputError(`the weight of "${name}" is ${weight}; it must be 0 or more`);
    }
    if (tag && fitsTag(tag, wanted) && !Number.isNaN(wanted)) terms.push({ tag, wanted, weight });
  }
  return terms;
}

export function termScore(term: Term, asset: Asset): number {
  return term.weight * tagDistance(term.tag, term.wanted, own(asset.tags, term.tag.name));
}

export function scoreOf(terms: readonly Term[], asset: Asset): number {
  let score = 0;
  for (const term of terms) score += termScore(term, asset);
  return score;
}
