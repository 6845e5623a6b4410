import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { seededRandom } from '@shared/math/random';
import { withFaults } from '../../testing/faults';
import { CLI, cli, tempDir } from '../../testing/files';
import { contentIn, plant, threeFloors } from '../../testing/storage';
import { JOURNAL_FILE, WORK_FOLDER } from './journal';

/** `UNDERCROFT_KILLS=200 npx vitest run kills` is the full run. */
const KILLS = Number(process.env.UNDERCROFT_KILLS ?? 6);
const FLOORS = 40;

function mapFile(text: string): string {
  const dir = tempDir();
  plant(dir, 'map.txt', text);
  return join(dir, 'map.txt');
}

/** Two text maps that differ on every floor, and what the project holds after each. */
async function twoStates() {
  const { dir } = await threeFloors();
  const maps = ['#.#', '.#.'].map((row) =>
    mapFile(Array.from({ length: FLOORS }, (_, z) => `floor ${z}\n${row}\n`).join('')),
  );
  const states = [];
  for (const map of maps) {
    expect(cli('import', dir, map).status).toBe(0);
    states.push(await contentIn(dir));
  }
  return { dir, maps, states };
}

function startImport(dir: string, map: string) {
  const child = spawn(process.execPath, [CLI, 'import', dir, map], { stdio: 'ignore' });
  return { child, ended: once(child, 'exit') };
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

function workFiles(dir: string): string[] {
  try {
    return fs.readdirSync(join(dir, WORK_FOLDER));
  } catch {
    return [];
  }
}

test(
  `${KILLS} kills in the middle of a save each leave the whole old or the whole new project`,
  { timeout: 0 },
  async () => {
    const { dir, maps, states } = await twoStates();
    const random = seededRandom(1);
    const kills = { old: 0, new: 0 };
    for (let current = 1; kills.old + kills.new < KILLS;) {
      const { child, ended } = startImport(dir, maps[1 - current]);
      // Most of a run is start-up, so the moment is counted from a step of the save itself.
      const step = random() < 0.5 ? `-${child.pid}-` : JOURNAL_FILE;
      const hasReached = () => {
        const names = workFiles(dir);
        const isStaging = names.some(
          (name) => name.startsWith('new-') && name.includes(`-${child.pid}-`),
        );
        return isStaging && names.some((name) => name.includes(step));
      };
      while (isRunning(child) && !hasReached()) await setTimeout(1);
      const delay = random() * (step === JOURNAL_FILE ? 6 : 30);
      for (const until = performance.now() + delay; performance.now() < until;)
        await setImmediate();
      child.kill('SIGKILL');
      const [code] = await ended;

      // Reading must not tidy up, so that the next writer meets what the kill left.
      const seen = await withFaults(
        ({ writes }) => writes && 'EROFS',
        () => contentIn(dir),
      );
      const isNew = isDeepStrictEqual(seen, states[1 - current]);
      if (!isNew) expect(seen).toEqual(states[current]);
      if (code !== null) expect({ code, isNew }).toEqual({ code: 0, isNew: true });
      if (workFiles(dir).length > 0) kills[isNew ? 'new' : 'old']++;
      if (isNew) current = 1 - current;
    }
    console.info(`Kills that left the old project: ${kills.old}; the new one: ${kills.new}.`);
    expect(cli('format', dir).status).toBe(0);
    expect(fs.existsSync(join(dir, WORK_FOLDER))).toBe(false);
  },
);

test('commands that run at once never mix their files, and a reader sees only whole states', async () => {
  const { dir, maps, states } = await twoStates();
  const runs = [0, 1, 0, 1].map((index) => startImport(dir, maps[index]));
  do {
    expect(states).toContainEqual(await contentIn(dir));
    await setTimeout(5);
  } while (runs.some(({ child }) => isRunning(child)));
  expect(runs.map(({ child }) => child.exitCode)).toEqual([0, 0, 0, 0]);
  expect(states).toContainEqual(await contentIn(dir));
});
