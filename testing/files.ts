import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

export const ROOT = resolve(import.meta.dirname, '..');
export const CLI = join(ROOT, 'dist/node/cli.js');

/** Other people's files, kept beside the checkout. Tests that need them skip without them. */
export const CORPUS = resolve(ROOT, '../shared/corpus');
export const hasCorpus = existsSync(CORPUS);

const scratch: string[] = [];

export function tempDir(): string {
  const dir = mkdtempSync(join(tmpdir(), 'undercroft-test-'));
  scratch.push(dir);
  return dir;
}

/** A folder in which this build of Undercroft, and the engines, are installed. */
export function gameFolder(): string {
  const dir = tempDir();
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(ROOT, join(dir, 'node_modules/undercroft'), 'junction');
  for (const name of ['phaser', 'pixi.js'])
    symlinkSync(join(ROOT, 'node_modules', name), join(dir, 'node_modules', name), 'junction');
  return dir;
}

export function removeTempDirs(): void {
  for (const dir of scratch.splice(0)) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}

/** Keeps what tests export out of the user's own cache. */
export const TEST_CACHE = join(ROOT, 'node_modules/.cache/undercroft-tests');

interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

const cliEnvironment = () => ({ UNDERCROFT_CACHE: TEST_CACHE, ...process.env });

/** Runs the built command line as a process, for a test to which that matters. */
export function cliProcess(...args: string[]): Ended {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    // Node reads extra certificates at every start, and no command here uses the network.
    env: { ...cliEnvironment(), NODE_EXTRA_CA_CERTS: undefined },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

const LONGEST_COMMAND_MS = 120_000;

function startCliThread(): (args: string[]) => Ended {
  const { port1, port2: answers } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const thread = new Worker(join(ROOT, 'testing/cliThread.mjs'), {
    workerData: { entry: CLI, answers, answered },
    transferList: [answers],
    execArgv: [],
  });
  thread.unref();
  return (args) => {
    Atomics.store(answered, 0, 0);
    thread.postMessage({ args, env: cliEnvironment() });
    if (Atomics.wait(answered, 0, 0, LONGEST_COMMAND_MS) !== 'timed-out')
      return receiveMessageOnPort(port1)!.message;
    void thread.terminate();
    runOnThread = undefined;
    throw new Error(`undercroft ${args.join(' ')} did not end`);
  };
}

let runOnThread: ((args: string[]) => Ended) | undefined;

/** Runs the built command line, on a thread that is kept for the next run. */
export function cli(...args: string[]): Ended {
  return (runOnThread ??= startCliThread())(args);
}

/** Runs a command that must succeed, and parses its `--json` output. */
export function cliJson(...args: string[]) {
  const { status, stdout, stderr } = cli(...args, '--json');
  if (status !== 0)
    throw new Error(`undercroft ${args.join(' ')} exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
