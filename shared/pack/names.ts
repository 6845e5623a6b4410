import type { TagValues } from '../assets/tags';
import type { Entity } from '../world/entity';
import type { FieldValue } from '../world/fields';

/** What a pack knows of a project's names. `export --constants` writes a `Game` that narrows them. */
export interface GameNames {
  readonly type: string;
  readonly tags: Partial<TagValues>;
  /** The characters' names and the types. */
  readonly look: string;
  readonly map: string;
  /** Each kind's fields. */
  readonly kinds: Readonly<Record<string, Record<string, FieldValue>>>;
}

export interface QueryOf<G extends GameNames> {
  readonly type: G['type'];
  readonly tags?: G['tags'];
  /** By tag name; 1 where absent. */
  readonly weights?: { readonly [Tag in keyof G['tags']]?: number };
}

type KindOf<G extends GameNames> = keyof G['kinds'] & string;

/** A test of its `kind` tells the compiler which fields `Pack.fields` gives. */
export type EntityOf<G extends GameNames> = {
  [Kind in KindOf<G>]: Entity & { readonly kind: Kind };
}[KindOf<G>];
