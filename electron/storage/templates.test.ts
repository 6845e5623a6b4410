import { analyze } from '@shared/check/problems';
import { BUDGET, prove } from '@shared/proof/prove';
import { winningRoute } from '@shared/proof/route';
import { playRoute } from '@shared/proof/runs';
import { finish } from '@shared/proof/steps';
import { traceLine } from '@shared/sim/trace';
import { expect, test } from 'vitest';
import { tempDir } from '../../testing/files';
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
