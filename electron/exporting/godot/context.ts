import type { BakedGame } from '@shared/formats/plain/game';
import type { Destination } from '@shared/logic/links';
import type { Sprites } from './sprites';
import { int, vector2i, type Properties } from './text';
import type { Tiles } from './tiles';

/** What the files of one export refer to. */
export interface Context {
  readonly baked: BakedGame;
  readonly tiles: Tiles;
  readonly sprites: Sprites;
  /** The `res://` path of a floor, by the name of its map. */
  sceneOf(map: string, z: number): string;
  /** The user's scene for a kind, if it names one that is there. */
  standInFor(kind: string): string | undefined;
}

/** A cell, in the map of a name. */
export function placeValue(context: Context, { map, z, x, y }: Destination): Properties {
  return { scene: context.sceneOf(map, z), map, z: int(z), cell: vector2i({ x, y }) };
}
