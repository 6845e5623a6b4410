import { analyze } from '@shared/check/problems';
import { BUDGET, prove } from '@shared/proof/prove';
import { winningRoute } from '@shared/proof/route';
import { playRoute } from '@shared/proof/runs';
import { finish } from '@shared/proof/steps';
import { Simulation } from '@shared/sim/simulation';
import { traceLine } from '@shared/sim/trace';
import { expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
import { play } from '../../testing/game';
import { loadProject } from './load';
import { createProject } from './templates';

test.each([
  { template: 'rooms', items: [] },
  { template: 'sample', items: ['heron_boots', 'boss_key', 'bell'] },
] as const)(
  'the $template game has no problems, is soon proved safe, and is won by the bot among its hazards',
  async ({ template, items }) => {
    const dir = tempDir();
    await createProject(dir, template);
    const { project } = await loadProject(dir);
    expect(finish(analyze(project))).toMatchObject({ problems: [], notes: [] });

    // The editor proves it again at each edit.
    const { verdict, exploration, win } = finish(prove(project, BUDGET / 25));
    expect(verdict).toBe('safe');

    const { simulation } = await playRoute(project, finish(winningRoute(exploration, win!)));
    expect(simulation.options.hazards).not.toBe(false);
    expect(simulation.status).toBe('won');
    const { variables } = traceLine(simulation);
    expect(items.filter((item) => !variables[item])).toEqual([]);
  },
  60_000,
);

test("the sample's first fights leave a player who stands still time to think", async () => {
  const dir = tempDir();
  await createProject(dir, 'sample');
  const { project } = await loadProject(dir);
  const floor = project.inMap('cave').floor(0)!.id;
  const healthAfter = async (seconds: number, x: number, y: number) => {
    const simulation = await Simulation.create(project, { saved: { floor, x, y, progress: {} } });
    return Math.min(...play(simulation, `wait:${seconds * 60}`).map(({ health }) => health));
  };
  // Past the lever's gate; beside the slime there; at the lever; in the goblins' doorway.
  expect(await healthAfter(10, 23.5, 4.5)).toBe(6);
  expect(await healthAfter(5, 26, 4.5)).toBe(4);
  expect(await healthAfter(5, 25.5, 11.5)).toBeGreaterThan(3);
  expect(await healthAfter(5, 32.5, 4.5)).toBeGreaterThan(1);
});
