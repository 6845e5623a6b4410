import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, TEST_CACHE } from '../../testing/files';

/** `scripts/godot.sh` fetches one. */
const GODOT = process.env.UNDERCROFT_GODOT || 'godot';

export const hasGodot = /^4\./m.test(
  spawnSync(GODOT, ['--version'], { encoding: 'utf8' }).stdout ?? '',
);

/** What it says of a display that has no GPU and no window manager. */
const OF_THE_MACHINE = /V-Sync|XCreateIC|XOpenIM|as `root`/;

/** Runs Godot on a project. Any error or warning that it prints is thrown. */
export function godot(project: string, ...args: string[]): string {
  // Its settings and caches stay out of the user's own.
  const home = join(TEST_CACHE, 'godot');
  const { status, stdout, stderr } = spawnSync(
    GODOT,
    ['--path', project, '--audio-driver', 'Dummy', ...args],
    {
      encoding: 'utf8',
      env: { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home },
      timeout: 200_000,
    },
  );
  const output = stdout + stderr;
  const complains = output
    .split('\n')
    .some((line) => /ERROR|WARNING/.test(line) && !OF_THE_MACHINE.test(line));
  if (status !== 0 || complains) throw new Error(`Godot exited with ${status}:\n${output}`);
  return output;
}

/** Runs a script of the folder `godot`, which is given `input` and returns its findings. */
export function probe<T>(project: string, script: string, input: unknown, ...flags: string[]): T {
  const file = join(tempDir(), 'probe.json');
  writeFileSync(file, JSON.stringify(input));
  const folder = join(import.meta.dirname, 'godot');
  const run = ['--fixed-fps', '60', '--script', join(folder, 'probe.gd')];
  godot(project, ...flags, ...run, '--', join(folder, `${script}.gd`), file);
  return JSON.parse(readFileSync(file, 'utf8')) as T;
}
