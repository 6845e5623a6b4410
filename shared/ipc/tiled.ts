import * as z from 'zod';
import type { Slab, TiledMap } from '../formats/tiled/model';
import { channel } from './channel';

/** A map has a token from when the user names it until it is released. */
const token = z.number();

export const tiledChannels = {
  /** Asks for maps, which then come as `tiled.offered`. */
  'tiled.choose': channel(z.void()).returns(),
  'tiled.read': channel(token).returns<{ map: TiledMap; slabs: number }>(),
  /** Copies the map's images into the project, and tells where each went. */
  'tiled.place': channel(token).returns<ReadonlyMap<string, string>>(),
  'tiled.slab': channel(z.object({ token, index: z.number() })).returns<Slab>(),
  'tiled.release': channel(token).returns(),
};

export interface TiledEvents {
  /** The tokens of maps that the user chose or dropped. */
  'tiled.offered': readonly number[];
}
