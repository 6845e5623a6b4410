import type { Library } from '@shared/assets/library';
import { terrainQuery } from '@shared/assets/neighbours';
import type { Query } from '@shared/assets/query';
import { isTerrainType } from '@shared/tagging/gameNames';
import { poseQuery } from '@shared/tagging/sweep';
import { choicesOf } from '@shared/tagging/values';

/** Open to the south: the face of a wall. */
const FRONT_MASK = 0b00010000;

/** A query as the game would put it for the type, with the game's weights. */
export function gameQuery(library: Library, type: string): Query {
  if (!isTerrainType(type)) return poseQuery(library, type, {});
  return terrainQuery(type, FRONT_MASK, choicesOf(library.tag('theme'))[0]);
}
