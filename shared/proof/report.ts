import type { Spot } from '../logic/rulebook';
import { formatRun } from '../sim/moves';
import type { GameWorld } from '../world/source';
import { BUDGET, prove, type Verdict } from './prove';
import { winningRoute, type Route } from './route';
import { playRoute } from './runs';
import { finish } from './steps';
import { storyOf } from './story';

/** Nobody is painting while it runs, so it may search for longer than the editor does. */
const PATIENCE = 4;

export interface ProofPlace {
  readonly map: string;
  readonly floor: number;
  readonly x: number;
  readonly y: number;
}

/** What does not apply is null. */
export interface ProofReport {
  readonly verdict: Verdict;
  readonly moves: string | null;
  readonly trap: string | null;
  readonly story: (ProofPlace & { readonly text: string })[] | null;
  readonly reason: string | null;
  readonly at: ProofPlace | null;
}

/** Proves a game, and has the bot play what it finds. */
export async function reportProof(
  world: GameWorld,
  warn: (message: string) => void,
): Promise<ProofReport> {
  await world.loadEntities();
  for (const { id } of world.maps)
    for (const { z } of world.inMap(id).floors) await world.inMap(id).load(z);
  const { verdict, doubt, exploration, win, trap } = finish(prove(world, PATIENCE * BUDGET));
  const story = trap && finish(storyOf(exploration, trap));
  const placeOf = ({ map, z, x, y }: Spot): ProofPlace => ({
    map: world.inMap(map).map.name,
    floor: z,
    x,
    y,
  });
  async function movesOf(route: Route | undefined, toWin: boolean): Promise<string | null> {
    if (!route) return null;
    const { run, succeeded, simulation } = await playRoute(world, route, toWin);
    const { x, y, z } = simulation.hero;
    if (!succeeded)
      warn(`The bot got no further than ${Math.floor(x)}, ${Math.floor(y)} on floor ${z}.`);
    return succeeded ? formatRun(run) : null;
  }
  const at = story?.chapters.at(-1)!.at ?? doubt?.at;
  return {
    verdict,
    moves: await movesOf(win && finish(winningRoute(exploration, win)), true),
    trap: await movesOf(story?.route, false),
    story: story?.chapters.map(({ text, at }) => ({ text, ...placeOf(at) })) ?? null,
    reason: story?.summary ?? doubt?.reason ?? null,
    at: at ? placeOf(at) : null,
  };
}
