import { createBot } from '@shared/check/bot';
import { analyze } from '@shared/check/problems';
import { solve } from '@shared/check/solution';
import { finish } from '@shared/check/steps';
import { Simulation } from '@shared/sim/simulation';
import type { GameWorld } from '@shared/world/source';

export function findProblems(...input: Parameters<typeof analyze>) {
  return finish(analyze(...input)).problems;
}

export function findSolution(world: GameWorld) {
  return finish(solve(finish(analyze(world))));
}

/** Lets the bot play the checker's solution in the real simulation, with hazards off. */
export async function playSolution(world: GameWorld): Promise<Simulation> {
  const solution = findSolution(world);
  if (!solution.route) throw new Error(solution.reason);
  const simulation = await Simulation.create(world, { hazards: false });
  const bot = createBot(solution.route);
  for (let input = bot(simulation); input; input = bot(simulation)) simulation.step(input);
  return simulation;
}
