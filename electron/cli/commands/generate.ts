import type { Command } from 'commander';
import { transact } from '@shared/document/transaction';
import { inNamedMap } from '@shared/edit/maps';
import { buildDungeon } from '@shared/generate/generate';
import {
  DEFAULT_OPTIONS,
  OPTION_RANGES,
  refusalOf,
  type CountOption,
  type GeneratorOptions,
} from '@shared/generate/options';
import { planDungeon } from '@shared/generate/plan';
import { describeReplaced } from '@shared/generate/replace';
import { contentsOf, describeContents, shortfallsOf } from '@shared/generate/summary';
import { editProject } from '../../storage/edit';
import { mapOption, type MapOptions } from './mapOption';
import { wholeNumber } from './numbers';
import { printResult, say, UsageError, type OutputOptions } from './output';

type Flags = OutputOptions & MapOptions & Partial<GeneratorOptions> & { clear?: boolean };

const COUNTS: Record<CountOption, string> = {
  seed: 'the same seed and options give the same dungeon',
  rooms: 'rooms in the chain from the hero start to the exit',
  floors: 'generate on floors 0 to N-1, replacing them',
  branches: 'side rooms to add',
  loops: 'loops to add, of two rooms each',
  keys: 'locked doors, each with a key of its own colour',
  monsters: 'monsters to spread over the rooms',
};

async function generate(dir: string, flags: Flags): Promise<void> {
  // `--rooms 2` alone asks for two rooms, not for an error about a number of floors that was never given.
  const floors = flags.floors ?? Math.min(DEFAULT_OPTIONS.floors, flags.rooms ?? Infinity);
  const options = {
    ...DEFAULT_OPTIONS,
    rooms: Math.max(DEFAULT_OPTIONS.rooms, floors),
    ...flags,
    floors,
  };
  const refusal = refusalOf(options);
  if (refusal) throw new UsageError(refusal);
  const { plan, replaced } = await editProject(dir, (project) => {
    const plan = planDungeon(project.settings, options);
    const replaced = transact(project, (tx) =>
      buildDungeon(inNamedMap(tx, flags.map), plan, flags.clear),
    );
    return { plan, replaced };
  });
  const gone = describeReplaced(replaced);
  say(`Generated ${describeContents(plan)}.`);
  if (gone.length > 0) say(`Replaced: ${gone.join(', ')}.`);
  for (const shortfall of shortfallsOf(plan)) say(`warning: ${shortfall}`);
  const replacedFloors = replaced.floors.map(({ z }) => z);
  printResult(flags, { seed: options.seed, ...contentsOf(plan), replacedFloors });
}

export function define(command: Command): void {
  command.description('generate a dungeon').argument('<project>', 'a project folder');
  for (const name of Object.keys(COUNTS) as CountOption[]) {
    const help = `${COUNTS[name]} (default: ${DEFAULT_OPTIONS[name]})`;
    command.option(
      `--${name} <N>`,
      help,
      wholeNumber(OPTION_RANGES[name].min, OPTION_RANGES[name].max),
    );
  }
  command
    .option('--varied', 'vary the sizes of the rooms')
    .option('--clear', "remove the map's other floors too")
    .addOption(mapOption('the map to generate in, which is added if it is new'))
    .action(generate);
}
