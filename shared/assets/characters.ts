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
  /** The bone that it hangs from, and so moves with: see `boneNames`. */
  readonly parent?: string;
  /** The attach point where the two meet. A frame that lacks it uses its pivot. */
  readonly point?: string;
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
  /** Where its character has bones or plays a clip. All of its parts share it. */
  readonly rig?: Rig;
}

/** All that poses a character in one state and facing. */
export interface Rig {
  readonly parts: readonly Part[];
  /** The art of each part. */
  readonly assets: readonly (Asset | undefined)[];
  readonly clip?: Asset;
}

export const PART_TAG_WEIGHT = 1000;
const STATE_WEIGHT = 60;
/** Above all else, so that no nearer facing brings in the clip of another state. */
const CLIP_STATE_WEIGHT = 1e9;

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

/** A clip plays in its own state alone. One that has no state plays in those that have no clip. */
export function matchClip(library: Library, look: string, pose: Pose): Asset | undefined {
  const clips = library.media('clip');
  if (!clips.first(look)) return undefined;
  const query = partQuery(clips, { type: look, tags: {} }, pose);
  const clip = clips.match({ ...query, weights: { ...query.weights, state: CLIP_STATE_WEIGHT } });
  const state = query.tags?.state;
  return clip && (own(clip.tags, 'state') ?? state) === state ? clip : undefined;
}

export function hasBones(parts: readonly Part[]): boolean {
  return parts.some(({ parent }) => parent !== undefined);
}

/** The art of a look's parts, with their rig where they have one. */
export function matchLook(
  library: Library,
  characters: readonly Character[],
  look: string,
  pose: Pose,
): MatchedPart[] {
  const parts = partsOf(characters, look);
  const matched = matchParts(library, parts, pose);
  const clip = matchClip(library, look, pose);
  if (!clip && !hasBones(parts)) return matched;
  const rig = { parts, assets: matched.map(({ asset }) => asset), clip };
  return matched.map(({ type, asset }) => ({ type, asset, rig }));
}

/** Those that have bones or clips. */
export function riggedCharacters(library: Library, characters: readonly Character[]): Character[] {
  return characters.filter(
    ({ name, parts }) => hasBones(parts) || (parts.length > 0 && library.media('clip').first(name)),
  );
}
