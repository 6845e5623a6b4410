// A set is the terrain art of one type and theme. These are the tags that speak for a whole set.
import { own } from '../collections';
import { clamp } from '../math/numbers';
import type { Asset } from './asset';
import type { Library } from './library';
import { terrainQuery } from './neighbours';

/** `closed` in a set that looks to where the floor lies: to it the void is more of itself. */
export const VOID_TAG = 'void';
/** How often a tile is picked among those that tie with it. 1 where absent. */
export const WEIGHT_TAG = 'variant_weight';
export const MOST_WEIGHT = 10;
/** On the middle tile of a wall set that is drawn as solid ground, which then belongs between rooms. */
export const BEDROCK_TAG = 'bedrock';

/**
 * Sets tie where none has the wanted theme. If the project keeps them apart, this picks one: the
 * set with no theme, which wins on a name that no art has, or else that of the first theme.
 */
export function themeToAsk(
  library: Library,
  type: string,
  wanted: string | undefined,
): string | undefined {
  const tag = library.tag('theme');
  if (tag?.kind !== 'choice' || !tag.apart || library.first(type)?.starter) return wanted;
  const held = new Set(library.ofType(type).map(({ tags }) => own(tags, 'theme')));
  if (wanted !== undefined && held.has(wanted)) return wanted;
  return held.has(undefined) ? '' : (tag.values.find((theme) => held.has(theme)) ?? wanted);
}

export function looksToFloor(library: Library, type: string, theme: string | undefined): boolean {
  const marked = library.ofType(type).filter(({ tags }) => own(tags, VOID_TAG) === 'closed');
  if (marked.length === 0) return false;
  const shown = library.match(terrainQuery(type, 0, theme))!;
  return marked.some(({ tags }) => tags.theme === shown.tags.theme);
}

export function weightOf({ tags }: Asset): number {
  const weight = own(tags, WEIGHT_TAG);
  return typeof weight === 'number' ? clamp(weight, 0, MOST_WEIGHT) : 1;
}

/** Repeats each asset by its weight, in hundredths, so that an even pick is a weighted one. */
export function byWeight(ties: readonly Asset[]): readonly Asset[] {
  const shares = ties.map((asset) => Math.ceil(weightOf(asset) * 100));
  if (shares.every((share) => share === shares[0])) return ties;
  return ties.flatMap((asset, index) => new Array<Asset>(shares[index]!).fill(asset));
}
