import type { Region } from '../edit/region';

export type Side = 'mine' | 'theirs';

/** One field, or one area of cells, that was changed two ways. */
export interface Conflict {
  /** The same whenever the same versions are merged. */
  readonly key: string;
  /** What it is, in a user's words. */
  readonly subject: string;
  readonly mine: string;
  readonly theirs: string;
  /** The id of the floor or the entity that shows it on the map. */
  readonly floor?: string;
  readonly entity?: string;
  readonly cells?: Region;
}

/** By the conflict's key. Mine stands where there is none. */
export type Picks = ReadonlyMap<string, Side>;
