import { own } from '../collections';
import { hashText } from '../math/random';
import type { Asset } from './asset';
import type { Library } from './library';
import type { Query } from './query';
import type { TagValues } from './tags';

export interface Part {
  readonly type: string;
  /** Wanted on top of facing and state, such as a cape's colour. */
  readonly tags: TagValues;
}

export interface Character {
  readonly name: string;
  /** Drawn in this order, each at its pivot. */
  readonly parts: readonly Part[];
}

export interface Pose {
  /** In degrees. */
  readonly facing: number;
  readonly state: string;
  /** Wanted by every part. */
  readonly tags?: TagValues;
  /** Wanted by the part of one type, over that part's own tags. */
  readonly partTags?: Readonly<Record<string, TagValues>>;
  /** Picks a `variant` for each part that asks for none. */
  readonly seed?: number;
}

export interface MatchedPart<A extends Asset = Asset> {
  readonly type: string;
  /** Absent where the type has no art. */
  readonly asset: A | undefined;
}

export const PART_TAG_WEIGHT = 1000;
const STATE_WEIGHT = 60;

/** A look is a character's name, or else a type that is drawn as one part. */
export function partsOf(characters: readonly Character[], look: string): readonly Part[] {
  return characters.find(({ name }) => name === look)?.parts ?? [{ type: look, tags: {} }];
}

function seededVariant(library: Library, type: string, seed: number | undefined): TagValues {
  if (seed === undefined) return {};
  const held = new Set(library.ofType(type).map((asset) => own(asset.tags, 'variant')));
  const variants = [...held].filter((variant) => variant !== undefined);
  const variant = variants[hashText(type, seed) % variants.length];
  return variant === undefined ? {} : { variant };
}

export function partQuery(library: Library, part: Part, pose: Pose): Query {
  const wanted = {
    ...seededVariant(library, part.type, pose.seed),
    ...pose.tags,
    ...part.tags,
    ...own(pose.partTags ?? {}, part.type),
  };
  const weights = Object.fromEntries(Object.keys(wanted).map((tag) => [tag, PART_TAG_WEIGHT]));
  return {
    type: part.type,
    tags: { facing: pose.facing, state: pose.state, ...wanted },
    weights: { state: STATE_WEIGHT, ...weights },
  };
}

export function matchParts<A extends Asset>(
  library: Library<A>,
  parts: readonly Part[],
  pose: Pose,
): MatchedPart<A>[] {
  return parts.map((part) => ({
    type: part.type,
    asset: library.match(partQuery(library, part, pose)),
  }));
}
