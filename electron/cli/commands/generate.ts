import type { Project } from '@shared/document/project';
import type { Stamp } from '@shared/document/stamp';
import { transact } from '@shared/document/transaction';
import { inNamedMap } from '@shared/edit/maps';
import { InputError } from '@shared/errors';
import {
  ADVENTURE,
  DEFAULT_OPTIONS,
  OPTION_RANGES,
  refusalOf,
  SHAPES,
  type CountOption,
  type GeneratorOptions,
} from '@shared/generate/options';
import { describeReplaced } from '@shared/generate/replace';
import { contentsOf, describeContents, lacksArt, shortfallsOf } from '@shared/generate/summary';
import { fold } from '@shared/words';
import { Option, type Command } from 'commander';
import { editProject } from '../../storage/edit';
import { mapOption, type MapOptions } from './mapOption';
import { wholeNumber } from './numbers';
import { printResult, say, UsageError, type OutputOptions } from './output';

type Flags = OutputOptions &
  MapOptions &
  Partial<GeneratorOptions> & { clear?: boolean; adventure?: boolean; stamp?: string[] };

const COUNTS: Record<CountOption, string> = {
  seed: 'the same seed and options give the same dungeon',
  rooms: 'rooms in the chain from the hero start to the exit',
  floors: 'generate on floors 0 to N-1, replacing them',
  branches: 'side rooms to add',
  loops: 'loops to add, of two rooms each',
  keys: 'locked doors, each with a key of its own colour',
  monsters: 'monsters to spread over the rooms',
  smallKeys: 'doors that each use up a small key',
  switches: 'gates, each with its switch',
  shortcuts: 'one-way passages back to earlier rooms',
  ambushes: 'rooms that shut until their monsters are dead',
  stampRooms: "rooms to make from the project's stamps",
};

function stampNamed({ stamps }: Project, name: string): Stamp {
  const all = [...stamps.values()];
  const stamp = all.find((each) => fold(each.name) === fold(name));
  if (stamp) return stamp;
  const known =
    all.length > 0
      ? `the stamps are ${all.map((each) => each.name).join(', ')}`
      : 'the project has none';
  throw new InputError(`there is no stamp "${name}"; ${known}`);
}

async function generate(dir: string, flags: Flags): Promise<void> {
  const [{ buildDungeon }, { judgeStamps, planDungeon }] = await Promise.all([
    import('@shared/generate/generate'),
    import('@shared/generate/judge'),
  ]);
  const defaults = flags.adventure ? ADVENTURE : DEFAULT_OPTIONS;
  // `--rooms 2` alone asks for two rooms, not for an error about a number of floors that was never given.
  const floors = flags.floors ?? Math.min(defaults.floors, flags.rooms ?? Infinity);
  const options = {
    ...defaults,
    rooms: Math.max(defaults.rooms, floors),
    stampRooms: Math.max(defaults.stampRooms, flags.stamp?.length ?? 0),
    ...flags,
    floors,
  };
  const refusal = refusalOf(options);
  if (refusal) throw new UsageError(refusal);
  const { plan, replaced } = await editProject(dir, (project) => {
    const named = flags.stamp && [...new Set(flags.stamp.map((name) => stampNamed(project, name)))];
    const judged = options.stampRooms > 0 ? judgeStamps(project, named) : [];
    for (const { stamp, refusal } of judged.filter(({ prefab }) => !prefab)) {
      const text = `the stamp "${stamp.name}" cannot be a room: ${refusal}`;
      if (named) throw new InputError(text);
      say(`warning: ${text}.`);
    }
    if (flags.stampRooms && judged.length === 0)
      say('warning: the project has no stamp with terrain of at least 5×5 cells.');
    const plan = planDungeon(project, options, {
      prefabs: judged.flatMap(({ prefab }) => prefab ?? []),
    });
    if (lacksArt(project, plan))
      say(
        "warning: the project has no art for some of this; the editor's Map menu can add the starter art.",
      );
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
      `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)} <N>`,
      help,
      wholeNumber(OPTION_RANGES[name].min, OPTION_RANGES[name].max),
    );
  }
  command
    .option('--varied', 'vary the sizes of the rooms')
    .addOption(
      new Option('--shapes <NAME>', 'the outlines of the rooms (default: boxes)').choices(SHAPES),
    )
    .option('--winding', 'let the chain double back, for compact floors')
    .option('--no-winding', 'do not, with --adventure')
    .option('--decorate', 'add props, pools, pits and treasure')
    .option('--no-decorate', 'do not, with --adventure')
    .option('--boss', 'end with a boss, behind a door that needs the boss key')
    .option('--no-boss', 'do not, with --adventure')
    .option(
      '--stamp <NAME>',
      'make rooms from this stamp alone; may be repeated',
      (name: string, names: string[] = []) => [...names, name],
    )
    .option('--adventure', "start from the dialog's first offer, which has some of everything")
    .option('--clear', "remove the map's other floors too")
    .addOption(mapOption('the map to generate in, which is added if it is new'))
    .action(generate);
}
