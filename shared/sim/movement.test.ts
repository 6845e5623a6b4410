import { describe, expect, it } from 'vitest';
import { gameOf, play, room } from '../../testing/game';
import { asset, entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import { Simulation } from './simulation';

const HALL = room(41, 41, 21, 21);

describe('movement', () => {
  it('starts at the centre of the hero start’s cell, facing as it does', async () => {
    const start = { ...entity('hero_start', 0, 0), x: 2.1, y: 1.9, facing: 135 };
    const { sim } = await gameOf([room(3, 3)], [start]);
    expect(play(sim, 'wait:5').at(-1)).toMatchObject({ tick: 5, x: 2.5, y: 1.5, facing: 135 });
  });

  it('needs a hero start, unless it is given a place', async () => {
    const project = projectOf([room(3, 3)]);
    await expect(Simulation.create(project)).rejects.toThrow('no hero start');
    const sim = await Simulation.create(project, { start: { x: 1.5, y: 2.5, z: 0 } });
    expect(sim.hero).toMatchObject({ x: 1.5, y: 2.5 });
  });

  it.each([
    ['right', 0],
    ['up+right', 45],
    ['up', 90],
    ['left', 180],
    ['down+left', 225],
    ['down', 270],
  ])('%s faces exactly %i° at the same top speed, and holds it at rest', async (keys, facing) => {
    const { sim } = await gameOf([HALL]);
    const trace = play(sim, `${keys}:120,wait:90`);
    expect(new Set(trace.map((line) => line.facing))).toEqual(new Set([facing]));
    expect(trace[119].speed).toBeCloseTo(6, 5);
    expect(trace[119].state).toBe('walk');
    expect(trace.at(-1)).toMatchObject({ speed: 0, state: 'idle' });
  });

  it('accelerates by force, mass and drag, and by how far a stick is pushed', async () => {
    const { sim } = await gameOf([HALL], [], { force: 30, mass: 2, drag: 5 });
    const trace = play(sim, 'right:200,stick=0.5/0:200');
    expect(trace[0].speed).toBeCloseTo(15 / 60 / (1 + 5 / 60), 9);
    expect(trace[199].speed).toBeCloseTo(3, 4);
    expect(trace[399].speed).toBeCloseTo(1.5, 4);
  });

  it('ends a turn on an exact facing', async () => {
    const { sim } = await gameOf([HALL]);
    expect(play(sim, 'right:30,up:60').at(-1)!.facing).toBe(90);
  });

  it('does not flicker when pushing at a wall or into a corner', async () => {
    const { sim } = await gameOf([room(5, 5, 3, 3)]);
    const facings = (moves: string) => new Set(play(sim, moves).map(({ facing }) => facing));
    expect(facings('right:120,wait:30,right:30')).toEqual(new Set([0]));
    play(sim, 'right+down:120');
    expect(facings('right+down:60,wait:60').size).toBe(1);
  });

  it('keeps its facing when a turn is cut short by a wall', async () => {
    const { sim } = await gameOf([room(30, 3, 1, 2)]);
    const turn = play(sim, 'right:60,up:60').slice(60);
    expect(turn.map(({ facing }) => facing)).toEqual(
      turn.map(({ facing }) => facing).sort((a, b) => a - b),
    );
    expect(turn.at(-1)!.facing).toBeGreaterThan(70);
  });

  it('uses diagonal art as soon as there is some', async () => {
    const heads = [0, 90, 180, 270].map((facing) => asset(`head_${facing}`, 'head', { facing }));
    const project = projectOf([HALL], heads);
    const sim = await Simulation.create(project);
    expect(play(sim, 'stick=0.8/-0.6:20').at(-1)!.parts).toEqual({
      shadow: null,
      torso: null,
      cape: null,
      head: 'head_0',
    });
    transact(project, (tx) => tx.put('assets', asset('head_45', 'head', { facing: 45 })));
    expect(play(sim, 'stick=0.8/-0.6:1')[0].parts.head).toBe('head_45');
  });
});

describe('click to move', () => {
  it('arrives when the target is nearer than one step', async () => {
    const project = projectOf([room(20, 20)]);
    const game = { ...project.settings.game, force: 360 };
    transact(project, (tx) => tx.updateSettings({ game }));
    const sim = await Simulation.create(project, { start: { x: 9, y: 13, z: 0 } });
    const trace = play(sim, 'goto=6/8:1,wait:29');
    for (const { speed } of trace.slice(0, 9)) expect(speed / 60).toBeCloseTo(0.6, 9);
    for (const { x, y } of trace.slice(8)) {
      expect([x.toFixed(4), y.toFixed(4)]).toEqual(['6.2217', '8.3695']);
    }
    expect(trace[9].speed).toBe(0);
  });

  const MAZE = [
    '#########',
    '#@..#...#',
    '###.#.#.#',
    '#...#.#.#',
    '#.###.#.#',
    '#.....#.#',
    '#########',
  ];

  it.each([60, 600])('finds a path round walls, at force %i', async (force) => {
    const { sim } = await gameOf([MAZE], [], { force });
    const end = play(sim, 'goto=7.5/5.5:1,wait:300').at(-1)!;
    expect(Math.hypot(end.x - 7.5, end.y - 5.5)).toBeLessThan(force / 600);
    expect(sim.hero.path).toEqual([]);
  });

  it('gets as near as it can to a target in a wall or far away', async () => {
    const { sim } = await gameOf([room(5, 3, 1, 2)]);
    expect(play(sim, 'goto=6.5/2.5:1,wait:90').at(-1)!.x).toBeCloseTo(5.45, 0);
    expect(play(sim, 'goto=-90000/2.5:1,wait:90').at(-1)!.x).toBeCloseTo(1.55, 0);
    expect(sim.hero.speed).toBe(0);
  });

  it('walks round a stair unless that is the target', async () => {
    const lower = ['#######', '#@.<..#', '#.....#', '#######'];
    const { sim } = await gameOf([lower, ['#######', '#..>..#', '#######']]);
    expect(play(sim, 'goto=5.5/1.5:1,wait:90').every(({ floor }) => floor === 0)).toBe(true);
    expect(sim.hero.x).toBeGreaterThan(5.3);
    play(sim, 'goto=3.5/1.5:1,wait:90');
    expect(sim.hero.z).toBe(1);
  });

  it('goes through a door whose key he holds', async () => {
    const { sim } = await gameOf([room(7, 1, 1, 1)], [entity('key', 1, 1), entity('door', 4, 1)]);
    expect(play(sim, 'wait:1,goto=7.5/1.5:1,wait:120').at(-1)!.x).toBeGreaterThan(7.3);
  });

  it('gives way to the keys, and gives up behind a jammed crate', async () => {
    const { sim } = await gameOf([room(5, 1, 1, 1)], [entity('crate', 3, 1)]);
    play(sim, 'goto=5.5/1.5:1,left:1');
    expect(sim.hero.path).toEqual([]);
    play(sim, 'goto=5.5/1.5:1,wait:300');
    expect(sim.hero).toMatchObject({ path: [], speed: 0 });
  });
});
