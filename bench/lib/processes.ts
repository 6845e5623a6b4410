import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchPath } from './folders';
import { duration } from './report';
import { median } from './statistics';

export interface Cost {
  readonly ms: number;
  /** Over all its threads, in the program and in the system. */
  readonly cpuMs?: number;
  readonly megabytes: number;
}

export interface Run extends Cost {
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a whole process under GNU time, which tells its peak memory. `expected` is its exit status. */
export function run(command: readonly string[], env: NodeJS.ProcessEnv = {}, expected = 0): Run {
  const usage = scratchPath('usage');
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(
    'time',
    ['-q', '-f', '%M %U %S', '-o', usage, ...command],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      // Extra certificates, which a proxy may call for, add their own time to each start of Node.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, QT_QPA_PLATFORM: 'offscreen', ...env },
    },
  );
  const ms = performance.now() - start;
  if (error || status === 127)
    throw new Error('The benchmarks need GNU time and Tiled: apt-get install time tiled');
  if (status !== expected) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
  const [kilobytes, user, system] = readFileSync(usage, 'utf8').split(' ').map(Number);
  return { ms, stdout, stderr, megabytes: kilobytes! / 1024, cpuMs: (user! + system!) * 1000 };
}

/** As `run`, but a process that takes longer is stopped, and costs what it had by then. */
export function runAtMost(seconds: number, command: readonly string[]): Run {
  const script = `timeout ${seconds} "$@"; status=$?; [ $status = 124 ] || exit $status`;
  return run(['sh', '-c', script, 'sh', ...command]);
}

export function undercroft(
  args: readonly string[],
  env?: NodeJS.ProcessEnv,
  expected?: number,
): Run {
  return run([process.execPath, join(ROOT, 'dist/node/cli.js'), ...args], env, expected);
}

/** Each command's median time and peak memory. They take turns, so a busy moment hits all alike. */
export function medianCosts<K extends string>(
  rounds: number,
  commands: Record<K, () => Cost>,
): Record<K, Cost> {
  const entries = Object.entries<() => Cost>(commands).map(([name, command]) => ({
    name,
    command,
    costs: [] as Cost[],
  }));
  for (let round = 0; round < rounds; round++)
    for (const { command, costs } of entries) costs.push(command());
  const middle = (costs: Cost[]): Cost => ({
    ms: median(costs.map(({ ms }) => ms)),
    cpuMs: median(costs.map(({ cpuMs = NaN }) => cpuMs)),
    megabytes: median(costs.map(({ megabytes }) => megabytes)),
  });
  return Object.fromEntries(entries.map(({ name, costs }) => [name, middle(costs)])) as Record<
    K,
    Cost
  >;
}

export function costText({ ms, megabytes }: Cost): string {
  return `${duration(ms)}, ${Math.round(megabytes)} MB`;
}
