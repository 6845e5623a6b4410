import type { TerrainRow } from '../world/terrain';

/** Something in a file that could say where a terrain lies: a layer, a property, some shapes. */
export interface TerrainSource {
  /** The same in every import of the file. */
  readonly key: string;
  readonly label: string;
  /** What else it answers to, such as the name of its layer or group. */
  readonly names?: readonly string[];
  /** The name of the terrain that it is likely to be. */
  readonly proposed?: string;
  /** A terrain that it can add to the project. */
  readonly own?: Pick<TerrainRow, 'name' | 'color' | 'blocksWalking'>;
  /** The review lists it only once it is chosen, which is done by pointing at it. */
  readonly unlisted?: boolean;
}
