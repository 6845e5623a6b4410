import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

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

/** Runs the built command line. */
export function cli(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    // Node reads extra certificates at every start, and no command here uses the network.
    env: { UNDERCROFT_CACHE: TEST_CACHE, ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** Runs a command that must succeed, and parses its `--json` output. */
export function cliJson(...args: string[]) {
  const { status, stdout, stderr } = cli(...args, '--json');
  if (status !== 0)
    throw new Error(`undercroft ${args.join(' ')} exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
