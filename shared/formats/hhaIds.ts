import { own } from '../collections';
import type { Settings } from '../world/settings';

/** Ids are `enum` values in C. */
export const MOST_HHA_ID = 2 ** 31 - 1;
const FACING_ID = 2;

/** A type with no id in the settings takes the next free one, from 1 up. */
export function hhaTypeIds(settings: Settings, used: Iterable<string> = []): Map<string, number> {
  const types = [...new Set([...settings.types, ...used])];
  const taken = new Set(types.map((type) => own(settings.hhaTypeIds, type)));
  let last = 0;
  const nextFree = (): number => {
    do last++;
    while (taken.has(last));
    return last;
  };
  return new Map(types.map((type) => [type, own(settings.hhaTypeIds, type) ?? nextFree()]));
}

/** Facing is 2, as in Handmade Hero, and the other tags follow in the project's order. */
export function hhaTagIds(settings: Settings): Map<string, number> {
  const others = settings.tags.map(({ name }) => name).filter((name) => name !== 'facing');
  return new Map(['facing', ...others].map((name, index) => [name, FACING_ID + index]));
}

/** The tag that numbers the frames of animations. It follows the project's own. */
export function hhaFrameTagId(settings: Settings): number {
  return FACING_ID + hhaTagIds(settings).size;
}
