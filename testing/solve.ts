import { analyze } from '@shared/check/problems';
import { solve } from '@shared/check/solution';
import { playRoute } from '@shared/proof/runs';
import { finish } from '@shared/proof/steps';
import type { Simulation } from '@shared/sim/simulation';
import type { GameWorld } from '@shared/world/source';

export function findProblems(...input: Parameters<typeof analyze>) {
  return finish(analyze(...input)).problems;
}

export function findSolution(world: GameWorld) {
  return finish(solve(finish(analyze(world)).game));
}

/** Lets the bot play the checker's solution in the real simulation, with hazards off. */
export async function playSolution(world: GameWorld): Promise<Simulation> {
  const solution = findSolution(world);
  if (!solution.route) throw new Error(solution.reason);
  return (await playRoute(world, solution.route, false)).simulation;
}
