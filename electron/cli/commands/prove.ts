import { inFile } from '@shared/errors';
import type { Spot } from '@shared/logic/rulebook';
import type { Verdict } from '@shared/proof/prove';
import type { Route } from '@shared/proof/route';
import type { GameWorld } from '@shared/world/source';
import type { Command } from 'commander';
import { mapOption, type MapOptions } from './mapOption';
import { printResult, say, type OutputOptions } from './output';

/** Nobody is painting while it runs, so it may search for longer than the editor does. */
const PATIENCE = 4;

const MEANINGS: Record<Verdict, string> = {
  safe: 'an exit can be reached, whatever a player does',
  'soft-lock': 'an exit can be reached, but a player can get stuck',
  unfinishable: 'no play reaches an exit',
  'no-exit': 'there is no exit, so there is nothing to prove',
  unknown: 'the game could not be proved',
};

interface Place {
  readonly map: string;
  readonly floor: number;
  readonly x: number;
  readonly y: number;
}

/** What does not apply is null. */
interface Report {
  readonly verdict: Verdict;
  readonly moves: string | null;
  readonly trap: string | null;
  readonly story: (Place & { readonly text: string })[] | null;
  readonly reason: string | null;
  readonly at: Place | null;
}

async function report(world: GameWorld): Promise<Report> {
  const [
    { BUDGET, prove },
    { winningRoute },
    { playRoute },
    { storyOf },
    { finish },
    { formatRun },
  ] = await Promise.all([
    import('@shared/proof/prove'),
    import('@shared/proof/route'),
    import('@shared/proof/runs'),
    import('@shared/proof/story'),
    import('@shared/proof/steps'),
    import('@shared/sim/moves'),
  ]);
  await world.loadEntities();
  for (const { id } of world.maps)
    for (const { z } of world.inMap(id).floors) await world.inMap(id).load(z);
  const { verdict, doubt, exploration, win, trap } = finish(prove(world, PATIENCE * BUDGET));
  const story = trap && finish(storyOf(exploration, trap));
  const placeOf = ({ map, z, x, y }: Spot): Place => ({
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
      say(`The bot got no further than ${Math.floor(x)}, ${Math.floor(y)} on floor ${z}.`);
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

function describe({ verdict, story, reason, at }: Report, { maps }: GameWorld): string[] {
  const textOf = ({ map, floor, x, y }: Place): string =>
    `${maps.length > 1 ? `${map}, ` : ''}floor ${floor} at ${x}, ${y}`;
  return [
    `${verdict}: ${MEANINGS[verdict]}`,
    ...(story ?? []).map((chapter, index) => `${index + 1}. ${chapter.text} (${textOf(chapter)})`),
    ...(reason ? [story || !at ? reason : `${textOf(at)}: ${reason}`] : []),
  ];
}

export function define(command: Command): void {
  command
    .description(
      'prove that no player can get stuck; exit with 1 if one can, or if none can finish',
    )
    .argument('<source>', 'a project folder or a pack')
    .addOption(mapOption('the map to begin in, at its own hero start'))
    .action(async (path: string, options: OutputOptions & MapOptions) => {
      const { withSource } = await import('../../inspecting/source');
      const run = async ({ world }: { world: GameWorld }): Promise<void> => {
        const result = await report(world).catch((error: unknown) =>
          Promise.reject(inFile(path, error)),
        );
        printResult(options, result, () => describe(result, world));
        if (result.verdict !== 'soft-lock' && result.verdict !== 'unfinishable') return;
        say(`${path}: ${MEANINGS[result.verdict]}.`);
        process.exitCode = 1;
      };
      await withSource(path, run, options.map);
    });
}
