import { inFile } from '@shared/errors';
import type { Verdict } from '@shared/proof/prove';
import type { ProofPlace, ProofReport } from '@shared/proof/report';
import type { GameWorld } from '@shared/world/source';
import type { Command } from 'commander';
import { mapOption, type MapOptions } from './mapOption';
import { printResult, say, type OutputOptions } from './output';

const MEANINGS: Record<Verdict, string> = {
  safe: 'an exit can be reached, whatever a player does',
  'soft-lock': 'an exit can be reached, but a player can get stuck',
  unfinishable: 'no play reaches an exit',
  'no-exit': 'there is no exit, so there is nothing to prove',
  unknown: 'the game could not be proved',
};

function describe({ verdict, story, reason, at }: ProofReport, { maps }: GameWorld): string[] {
  const textOf = ({ map, floor, x, y }: ProofPlace): string =>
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
      const { reportProof } = await import('@shared/proof/report');
      const run = async ({ world }: { world: GameWorld }): Promise<void> => {
        const result = await reportProof(world, say).catch((error: unknown) =>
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
