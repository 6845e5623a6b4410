import { describe, expect, it } from 'vitest';
import { actorOf, gameOf, play, room } from '../../testing/game';
import { asset, entity, projectOf } from '../../testing/world';
import type { Point } from '../math/geometry';
import { Simulation } from './simulation';
import { distance } from './vectors';

const CORRIDOR = room(12, 1, 1, 1);
const HALL = room(20, 11, 2, 6);
/** A wall from top to bottom at x = 5. */
const SPLIT_HALL = HALL.map((row) => `${row.slice(0, 5)}#${row.slice(6)}`);

function watch(sim: Simulation, kind: string, ticks: number): Point[] {
  return Array.from({ length: ticks }, () => {
    sim.step();
    const { x, y } = actorOf(sim, kind);
    return { x, y };
  });
}

const kinds = (sim: Simulation) => sim.actors.map(({ kind }) => kind);

describe('things that stand', () => {
  it('a solid prop blocks its cell and no other', async () => {
    const props = [entity('prop', 4, 5), entity('prop', 4, 7), entity('prop', 9, 6)];
    const { sim } = await gameOf([HALL], [...props, entity('prop', 6, 6, 0, { solid: false })]);
    expect(play(sim, 'right:120').at(-1)).toMatchObject({ x: expect.closeTo(8.7, 1), y: 6.5 });
  });

  it('a crate is pushed, the slower the heavier, and stops at a wall', async () => {
    const pushed = async (mass: number, ticks: number) => {
      const { sim } = await gameOf([CORRIDOR], [entity('crate', 3, 1, 0, { mass })]);
      play(sim, `right:${ticks}`);
      return actorOf(sim, 'crate').x;
    };
    expect(await pushed(1, 90)).toBeGreaterThan((await pushed(10, 90)) + 2);
    expect(await pushed(1, 400)).toBeCloseTo(12.6, 1);
  });

  it('a door opens for a key of its colour alone, and the key is kept', async () => {
    const red = { color: 'red' };
    const doors = [
      entity('door', 4, 1, 0, red),
      entity('door', 6, 1, 0, red),
      entity('door', 9, 1),
    ];
    const locked = await gameOf([CORRIDOR], [...doors, entity('key', 2, 1)]);
    expect(play(locked.sim, 'right:120').at(-1)!.x).toBeCloseTo(3.7, 1);
    const { sim } = await gameOf([CORRIDOR], [...doors, entity('key', 2, 1, 0, red)]);
    expect(play(sim, 'right:200').at(-1)).toMatchObject({
      x: expect.closeTo(8.7, 1),
      keys: ['red'],
    });
    const states = sim.actors.toSorted((a, b) => a.x - b.x).map(({ state }) => state);
    expect(states).toEqual(['open', 'open', 'idle']);
  });

  it('pickups score, heal and change the cape by tag', async () => {
    const capes = ['red', 'blue'].map((color) =>
      asset(`a_${color === 'red' ? 1 : 2}`, 'cape', { color }),
    );
    const project = projectOf(
      [CORRIDOR],
      [
        ...capes,
        entity('pickup', 3, 1, 0, { variant: 'coin' }),
        entity('blade', 5, 1, 0, { radius: 0, damage: 2 }),
        entity('pickup', 8, 1),
        entity('pickup', 11, 1, 0, { variant: 'cape', color: 'blue' }),
      ],
    );
    const trace = play(await Simulation.create(project), 'right:200');
    expect([...new Set(trace.map(({ health }) => health))]).toEqual([5, 3, 4]);
    expect(trace[0]).toMatchObject({ coins: 0, parts: { cape: 'a_1' } });
    expect(trace.at(-1)).toMatchObject({ coins: 1, parts: { cape: 'a_2' } });
  });

  it.each([60, 1e6])('the exit wins, at force %d', async (force) => {
    const { sim } = await gameOf([CORRIDOR], [entity('exit', 6, 1)], { force });
    const trace = play(sim, 'right:200,left:60');
    expect(trace[0].status).toBe('playing');
    expect(trace.at(-1)).toMatchObject({ tick: 260, status: 'won', speed: 0 });
  });

  it('a field of the wrong type plays as its default', async () => {
    const odd = entity('patroller', 9, 2, 0, { path: 'north', speed: null });
    const { sim } = await gameOf([HALL], [odd, entity('constructor', 3, 3)]);
    expect(watch(sim, 'patroller', 60).at(-1)!.x).toBeCloseTo(11.5);
  });
});

describe('things that move by themselves', () => {
  it('a patroller walks its path and back, or round it if it ends at home', async () => {
    const corner = [
      { x: 2, y: 0 },
      { x: 2, y: 2 },
    ];
    const stops = async (path: Point[]) => {
      const { sim } = await gameOf([HALL], [entity('patroller', 9, 2, 0, { path })]);
      const seconds = watch(sim, 'patroller', 240).filter((_, tick) => tick % 60 === 59);
      return seconds.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
    };
    expect(await stops(corner)).toEqual(['11.5 2.5', '11.5 4.5', '11.5 2.5', '9.5 2.5']);
    const square = [...corner, { x: 0, y: 2 }, { x: 0, y: 0 }];
    expect(await stops(square)).toEqual(['11.5 2.5', '11.5 4.5', '9.5 4.5', '9.5 2.5']);
  });

  it('a blade circles its place', async () => {
    const blade = entity('blade', 12, 6, 0, { radius: 2, degrees_per_second: 90 });
    const places = watch((await gameOf([HALL], [blade])).sim, 'blade', 240);
    for (const place of places) expect(distance(place, blade)).toBeCloseTo(2, 9);
    expect(places[59]).toEqual({ x: expect.closeTo(14.5), y: expect.closeTo(6.5) });
  });

  it('a ball swings all the way round on its chain', async () => {
    const ball = entity('ball_chain', 12, 6);
    const places = watch((await gameOf([HALL], [ball])).sim, 'ball_chain', 400);
    for (const place of places) expect(distance(place, ball)).toBeCloseTo(2, 1);
    expect(new Set(places.map(({ x, y }) => `${x > ball.x} ${y > ball.y}`)).size).toBe(4);
  });

  it('a ball turns back at a wall', async () => {
    const { sim } = await gameOf([HALL], [entity('ball_chain', 12, 1)]);
    const xs = watch(sim, 'ball_chain', 900)
      .slice(400)
      .map(({ x }) => x);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(3.5);
  });

  it.each(['patroller', 'blade', 'ball_chain', 'monster', 'turret'])(
    'a %s hurts, unless hazards are off',
    async (kind) => {
      const place = { patroller: 5, blade: 6, ball_chain: 6, monster: 11, turret: 12 }[kind]!;
      const hazard = entity(kind, place, 6, 0, { radius: 2, damage: 2 });
      const { sim, project } = await gameOf([room(20, 11, 8, 6)], [hazard]);
      expect(play(sim, 'wait:240').find(({ health }) => health < 5)?.health).toBe(3);
      const calm = await Simulation.create(project, { hazards: false });
      expect(play(calm, 'wait:240').at(-1)).toMatchObject({ health: 5, x: 8.5 });
      expect(kinds(calm)).toEqual(kind === 'turret' ? ['turret'] : []);
    },
  );

  it('things far from the hero wait for him', async () => {
    const { sim } = await gameOf([room(100, 3, 1, 1)], [entity('patroller', 80, 3)]);
    expect(kinds(sim)).toEqual([]);
    while (sim.actors.length === 0) sim.step({ x: 1 });
    expect(actorOf(sim, 'patroller').x).toBeCloseTo(80.5, 1);
    play(sim, 'left:60');
    expect(kinds(sim)).toEqual([]);
  });
});

describe('monsters and turrets', () => {
  it('a monster steers after the hero only within its sight, and not through walls', async () => {
    const movedBy = async (rows: string[], x: number) => {
      const { sim } = await gameOf([rows], [entity('monster', x, 6)]);
      return x + 0.5 - watch(sim, 'monster', 60).at(-1)!.x;
    };
    expect(await movedBy(HALL, 8)).toBe(0);
    expect(await movedBy(SPLIT_HALL, 6)).toBe(0);
    expect(await movedBy(HALL, 6)).toBeCloseTo(2.2, 0);
  });

  it('the hero hits the way he faces, knocks back, and kills', async () => {
    const { sim } = await gameOf([HALL], [entity('monster', 4, 6, 0, { sight: 0 })]);
    play(sim, 'right:10,wait:30,left:1,wait:30,attack:1,wait:30');
    expect(actorOf(sim, 'monster').x).toBe(4.5);
    expect(play(sim, 'right:1,attack:1,wait:40')[1].state).toBe('attack');
    expect(actorOf(sim, 'monster').x).toBeGreaterThan(5.3);
    play(sim, 'right:12,wait:20,attack:1');
    expect([kinds(sim), sim.hero.health]).toEqual([[], 5]);
  });

  it('a turret turns, then fires straight shots that end at walls', async () => {
    const { sim } = await gameOf([HALL], [entity('turret', 7, 6)]);
    play(sim, 'wait:10');
    expect([kinds(sim), actorOf(sim, 'turret').facing]).toEqual([['turret'], 230]);
    play(sim, 'wait:15');
    expect(actorOf(sim, 'turret').facing).toBe(180);
    play(sim, 'down:25');
    expect(actorOf(sim, 'shot').y).toBeCloseTo(6.5, 9);
    play(sim, 'wait:50');
    expect([kinds(sim), sim.hero.health]).toEqual([['turret'], 5]);
  });

  it('a turret holds its fire behind a wall, and a crate stops its shots', async () => {
    const hidden = await gameOf([SPLIT_HALL], [entity('turret', 7, 6)]);
    play(hidden.sim, 'wait:60');
    expect(actorOf(hidden.sim, 'turret').facing).toBe(270);
    const { sim } = await gameOf([HALL], [entity('turret', 7, 6), entity('crate', 5, 6)]);
    expect(play(sim, 'wait:200').at(-1)!.health).toBe(5);
  });

  it('a turret prefers a nearer monster that is after the hero', async () => {
    const monster = entity('monster', 7, 4, 0, { speed: 0, sight: 9, health: 1 });
    const { sim } = await gameOf([HALL], [entity('turret', 7, 6), monster]);
    play(sim, 'wait:80');
    expect([kinds(sim), sim.hero.health]).toEqual([['turret'], 5]);
  });
});

describe('hits', () => {
  const spike = (damage: number) => entity('blade', 6, 1, 0, { radius: 0, damage });

  it('cost health once, knock back and shake the screen, but do not turn the hero', async () => {
    const { sim } = await gameOf([CORRIDOR], [spike(1)]);
    while (sim.hero.health === 5) sim.step({ x: 1 });
    const hitAt = sim.hero.x;
    expect(sim.shake).toBe(1);
    const after = play(sim, 'wait:60');
    expect(after.every(({ facing, health }) => facing === 0 && health === 4)).toBe(true);
    expect([hitAt - sim.hero.x, sim.shake]).toEqual([expect.closeTo(1, 1), 0]);
  });

  it('kill, and then all begins again', async () => {
    const { sim } = await gameOf([CORRIDOR], [spike(5), entity('key', 3, 1)]);
    while (sim.status === 'playing') sim.step({ x: 1 });
    expect([sim.status, sim.hero.health, sim.hero.keys]).toEqual(['dead', 0, ['gold']]);
    const reborn = play(sim, 'right:60').find(({ status }) => status === 'playing');
    expect(reborn).toMatchObject({ x: 1.5, health: 5, keys: [], speed: 0 });
    expect(kinds(sim).sort()).toEqual(['blade', 'key']);
  });
});
