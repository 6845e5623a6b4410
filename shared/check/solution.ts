import { winningRoute, type Route } from '../proof/route';
import type { Steps } from '../proof/steps';
import type { Game } from './games';

/** A route, or why there is none. */
export type Solution = { readonly route: Route } | { readonly route?: undefined; reason: string };

export function* solve({ proof }: Game): Steps<Solution> {
  if (!proof) return { reason: 'Place a hero start on a free floor cell first.' };
  if (proof.win) return { route: yield* winningRoute(proof.exploration, proof.win) };
  if (proof.doubt) return { reason: `No route was found. ${proof.doubt.reason}` };
  return {
    reason:
      proof.verdict === 'no-exit'
        ? 'Place an exit first.'
        : 'No exit can be reached from the hero start.',
  };
}
