import type { Asset } from '@shared/assets/asset';
import { matchParts } from '@shared/assets/characters';
import { own } from '@shared/collections';
import { FACING_DOWN } from '@shared/math/angle';
import type { WorldSource } from '@shared/world/source';
import { stillOf } from '../stage/Stage';

const MOST_SKINS = 8;

/** The asset's other frames, then the rest of the selection. */
export function otherFrames(asset: Asset, index: number, selected: readonly Asset[]): Asset[] {
  const frames = [...asset.frames.keys()].filter((other) => other !== index).slice(0, MOST_SKINS);
  const others = selected.filter((other) => other !== asset).slice(0, MOST_SKINS - frames.length);
  return [...frames.map((at) => stillOf(asset, at)), ...others.map((other) => stillOf(other, 0))];
}

/** The other parts of the first character that uses the asset's type, in the asset's pose. */
export function otherParts({ settings, library }: WorldSource, { type, tags }: Asset): Asset[] {
  const character = settings.characters.find(({ parts }) => parts.some((p) => p.type === type));
  const parts = character?.parts.filter((part) => part.type !== type) ?? [];
  const facing = Number(own(tags, 'facing') ?? FACING_DOWN);
  const matched = matchParts(library, parts, { facing, state: `${own(tags, 'state') ?? 'idle'}` });
  return matched.flatMap(({ asset }) => asset ?? []);
}
