import { messageOf } from '@shared/errors';
import { Command, CommanderError } from 'commander';
import { existsSync } from 'node:fs';
import { version } from '../../package.json';
import { say, UsageError } from './commands/output';

interface CommandModule {
  /** Gives the command its description, arguments, flags and action. */
  define(command: Command): void;
}

/** Each loads only when it is needed, which keeps start-up quick. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  open: () => import('./commands/open'),
  new: () => import('./commands/new'),
  import: () => import('./commands/import'),
  tag: () => import('./commands/tag'),
  generate: () => import('./commands/generate'),
  check: () => import('./commands/check'),
  prove: () => import('./commands/prove'),
  format: () => import('./commands/format'),
  match: () => import('./commands/match'),
  simulate: () => import('./commands/simulate'),
  render: () => import('./commands/render'),
  export: () => import('./commands/export'),
  inspect: () => import('./commands/inspect'),
  'git-setup': () => import('./commands/gitSetup'),
  'merge-driver': () => import('./commands/mergeDriver'),
};

/** `undercroft` and `undercroft PROJECT` are short for `undercroft open`. */
function withCommand(args: string[]): string[] {
  const [first] = args;
  if (first === undefined) return ['open'];
  if (Object.hasOwn(COMMANDS, first)) return args;
  return existsSync(first) || /[\\/]/.test(first) ? ['open', ...args] : args;
}

async function run(args: string[]): Promise<void> {
  const program = new Command('undercroft')
    .description('An editor for top-down dungeons with many floors.')
    .version(version)
    .exitOverride();
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === args[0]);
  for (const [name, load] of named.length > 0 ? named : all) {
    const command = program.command(name);
    (await load()).define(command);
    if (name !== 'open') command.option('--json', 'print the result as JSON');
  }
  await program.parseAsync(args, { from: 'user' });
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  say(`error: ${messageOf(error)}`);
  return error instanceof UsageError ? 2 : 1;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : exitCodeOf(error)),
);

// All is written by then, and Node would go on to free its memory piece by piece.
process.once('beforeExit', () => process.exit());

run(withCommand(process.argv.slice(2))).catch((error: unknown) => {
  process.exitCode = exitCodeOf(error);
});
