import { inFile, InputError, messageOf } from '@shared/errors';
import { checkTextSize, decodeText } from '@shared/formats/text';
import { mapIdIn } from '@shared/logic/rulebook';
import { parseRun, type Run } from '@shared/sim/moves';
import type { Simulation } from '@shared/sim/simulation';
import type { TraceLine } from '@shared/sim/trace';
import type { Command } from 'commander';
import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import type { Source } from '../../inspecting/source';
import { fileError } from '../../storage/errors';
import { mapOption, type MapOptions } from './mapOption';
import { printResult, UsageError, type OutputOptions } from './output';

interface Options extends OutputOptions, MapOptions {
  readonly moves?: string;
  readonly replay?: string;
  readonly trace?: boolean;
}

async function readText(file: string): Promise<string> {
  try {
    checkTextSize((await stat(file)).size, file);
    return decodeText(await readFile(file), file);
  } catch (error) {
    throw fileError(file, 'read', error);
  }
}

/** A file may be what `prove --json` printed, whose `moves` win the game. */
function movesIn(text: string): string {
  if (!text.trimStart().startsWith('{')) return text;
  const { moves } = JSON.parse(text) as Record<string, unknown>;
  if (typeof moves !== 'string') throw new InputError('this JSON has no "moves" to play');
  return moves;
}

async function runOf({ moves, replay }: Options): Promise<Run> {
  if ((moves === undefined) === (replay === undefined)) {
    throw new UsageError('give either --moves, such as "right:60,wait:20", or --replay');
  }
  try {
    return parseRun(replay === undefined ? moves! : movesIn(await readText(replay)));
  } catch (error) {
    throw replay === undefined
      ? new UsageError(`--moves: ${messageOf(error)}`)
      : inFile(replay, error);
  }
}

function describe(line: TraceLine, map: string | undefined): string[] {
  const { tick, x, y, floor, facing, speed, parts, status, health, coins, keys } = line;
  return [
    `tick ${tick}: at ${x.toFixed(3)}, ${y.toFixed(3)} on floor ${floor}${map === undefined ? '' : ` of ${map}`}`,
    `facing ${facing.toFixed(1)}°, ${speed.toFixed(2)} tiles a second`,
    `${status}; health ${health}, coins ${coins}, keys: ${keys.join(', ') || 'none'}`,
    ...Object.entries(line.variables).map(([name, value]) => `${name} = ${value}`),
    ...Object.entries(parts).map(([type, name]) => `${type}: ${name ?? '(no art)'}`),
  ];
}

async function simulate(path: string, options: Options): Promise<void> {
  const run = await runOf(options);
  const [{ withSource }, { playRun, traceLine }] = await Promise.all([
    import('../../inspecting/source'),
    import('@shared/sim/trace'),
  ]);
  const play = async ({ world }: Source): Promise<void> => {
    const lineOf = (simulation: Simulation): TraceLine & { map: string } => ({
      ...traceLine(simulation),
      map: world.inMap(mapIdIn(simulation.world)).map.name,
    });
    const printTick = async (simulation: Simulation): Promise<void> => {
      const text = `${JSON.stringify(lineOf(simulation))}\n`;
      if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    };
    try {
      const end = lineOf(await playRun(world, run, options.trace ? printTick : undefined));
      if (!options.trace)
        printResult(options, end, () => describe(end, world.maps.length > 1 ? end.map : undefined));
    } catch (error) {
      throw inFile(path, error);
    }
  };
  await withSource(path, play, options.map);
}

export function define(command: Command): void {
  command
    .description('play the game from the hero start, holding keys for so many ticks (60 a second)')
    .argument('<source>', 'a project folder or a pack')
    .addOption(mapOption('the map to play, from its own hero start'))
    .option('--moves <moves>', 'such as "right:60,up+left:30,wait:20,attack:1"')
    .option(
      '--replay <file>',
      'read the moves from a file, such as a run copied from the preview, or the output of prove --json',
    )
    .option('--trace', 'print one line of JSON for each tick')
    .action(simulate);
}
