import type { Doubt, Verdict } from '../proof/prove';
import type { Story } from '../proof/story';
import type { Sifted } from './policy';
import type { Analysis } from './problems';

/** An analysis as plain data. All but its problems is of the game that one map is played in. */
export interface Report extends Sifted {
  readonly mapId: string;
  /** The id of the map that the game begins in. */
  readonly first: string;
  /** Undefined where the hero has nowhere to begin. */
  readonly verdict?: Verdict;
  readonly doubt?: Doubt;
  readonly story?: Story;
}

export function reportOf({ problems, notes, dismissed, mapId, game }: Analysis): Report {
  const { first, proof, story } = game;
  const { verdict, doubt } = proof ?? {};
  return { problems, notes, dismissed, mapId, first, verdict, doubt, story };
}
