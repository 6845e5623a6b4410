import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gameOf, play, randomMoves } from '../../testing/game';
import { entity } from '../../testing/world';
import { Simulation } from './simulation';
import type { TraceLine } from './trace';

const LOWER = ['#########', '#@..<...#', '#########'];
const UPPER = ['#########', '#...>...#', '#########'];

function floorsVisited(trace: TraceLine[]): number[] {
  return trace.map(({ floor }) => floor).filter((z, i, all) => z !== all[i - 1]);
}

describe('stairs', () => {
  it('take the hero to the partner’s centre as he enters, at the same velocity', async () => {
    const { sim } = await gameOf([LOWER, UPPER]);
    const trace = play(sim, 'right:120');
    const arrival = trace.findIndex(({ floor }) => floor === 1);
    expect(trace[arrival - 1].x).toBeGreaterThan(3.89);
    expect(trace[arrival - 1].x).toBeLessThan(4);
    expect(trace[arrival]).toMatchObject({ x: 4.5, y: 1.5, facing: 0 });
    expect(trace[arrival + 1].speed).toBeGreaterThan(trace[arrival - 1].speed);
    expect(floorsVisited(trace)).toEqual([0, 1]);
  });

  it('are passed in a corridor only by a round trip', async () => {
    const { sim } = await gameOf([LOWER, ['######', '#...>#', '######']]);
    const trace = play(sim, 'right:90,wait:30,left:25,right:120');
    expect(floorsVisited(trace)).toEqual([0, 1, 0]);
    expect(sim.hero.x).toBeGreaterThan(7);
  });

  it('cannot be jumped over at any speed', async () => {
    const { sim } = await gameOf([LOWER, UPPER], [], { force: 1e6 });
    expect(floorsVisited(play(sim, 'right:20,left:20'))).toEqual([0, 1, 0]);
  });

  it('act as floor with no partner', async () => {
    const { sim } = await gameOf([LOWER, LOWER.map((row) => row.replace('@', '.'))]);
    expect(play(sim, 'right:120').at(-1)).toMatchObject({ floor: 0, x: expect.closeTo(7.7, 1) });
  });

  it('leave a hero who starts on one where he is', async () => {
    const { project } = await gameOf([LOWER, UPPER]);
    const sim = await Simulation.create(project, { start: { x: 4.5, y: 1.5, z: 0 } });
    expect(floorsVisited(play(sim, 'wait:10,right:40,left:60'))).toEqual([0, 1]);
  });

  it('carry nothing but the hero, and floors do not collide', async () => {
    const crates = [entity('crate', 3, 1), entity('prop', 2, 1, 1)];
    const { sim } = await gameOf([LOWER, UPPER], crates);
    play(sim, 'right:240');
    expect([sim.hero.z, sim.actors.map(({ kind }) => kind)]).toEqual([1, ['prop']]);
    play(sim, 'left:120');
    expect(sim.actors).toMatchObject([{ kind: 'crate', z: 0 }]);
    expect(sim.actors[0].x).toBeGreaterThan(4.5);
  });

  it('change floor exactly once for each entry', async () => {
    const floorWith = (middle: string) => ['#####', '#...#', middle, '#...#', '#####'];
    const onStair = (x: number, y: number) => Math.floor(x) === 2 && Math.floor(y) === 2;
    let changes = 0;
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      const { sim } = await gameOf([floorWith('#@<.#'), floorWith('#.>.#')]);
      for (const { input, ticks } of randomMoves(seed, 40)) {
        for (let tick = 0; tick < ticks; tick++) {
          const { x, y, z } = sim.hero;
          sim.step(input);
          const entered = !onStair(x, y) && onStair(sim.hero.x, sim.hero.y);
          if (entered !== (sim.hero.z !== z)) return false;
          if (entered) changes++;
        }
      }
      return true;
    });
    await fc.assert(property, { numRuns: 20 });
    expect(changes).toBeGreaterThan(50);
  });
});
