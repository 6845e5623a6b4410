import { describe, expect, it } from 'vitest';
import { actorOf, play, randomMoves } from '../../testing/game';
import { EVERY_TERRAIN, terrainProject } from '../../testing/terrain';
import { transact } from '../document/transaction';
import { TERRAIN } from '../world/floor';
import { Simulation } from './simulation';

const gameOn = (...floors: string[][]) => Simulation.create(terrainProject(floors));
const after = async (moves: string, ...floors: string[][]) =>
  play(await gameOn(...floors), moves).at(-1)!;
const near = (value: number) => expect.closeTo(value, 1);

describe('what terrain blocks', () => {
  it.each([
    ['water', '~', true, true, true],
    ['an invisible wall', 'X', true, true, true],
    ['glass', '=', true, true, false],
    ['reeds', '"', false, false, false],
    ['a wall', '#', true, false, false],
  ])('%s', async (_, symbol, stopsHim, isSeen, isShot) => {
    const sim = await gameOn([`@${symbol}..T`]);
    const { health } = play(sim, 'wait:80').at(-1)!;
    expect([actorOf(sim, 'turret').facing === 180, health < 5]).toEqual([isSeen, isShot]);
    expect((await after('right:40', [`@${symbol}..`])).x < 1).toBe(stopsHim);
  });

  it.each([
    ['@.g..', 1.7],
    ['@kg..', 4.7],
    ['@$c$.', 1.7],
    ['@$$c.', 4.7],
    ['@.n..', 4.7],
    ['@r.n.', 2.7],
  ])('follows what the hero holds in %s', async (row, x) => {
    expect((await after('right:90', [row])).x).toEqual(near(x));
  });

  it('keeps monsters off what the hero alone may cross, and off pits', async () => {
    for (const symbol of 'gO') {
      const sim = await gameOn([`@k${symbol}.M`]);
      expect(play(sim, 'right:8,wait:200').at(-1)).toMatchObject({ keys: ['gold'], health: 5 });
      expect(actorOf(sim, 'monster').x).toEqual(near(3.3));
    }
  });

  it('follows an edit to the table', async () => {
    const project = terrainProject([['@~..']]);
    const sim = await Simulation.create(project);
    play(sim, 'right:30');
    const terrains = EVERY_TERRAIN.map((row) =>
      row.symbol === '~' ? { ...row, blocksWalking: false } : row,
    );
    transact(project, (tx) => tx.updateSettings({ terrains }));
    expect(play(sim, 'right:60').at(-1)!.x).toEqual(near(3.7));
  });
});

describe('footing', () => {
  const lane = (symbol: string) => [`@${symbol.repeat(60)}`];

  it.each([
    ['.', 6],
    ['%', 3],
    ['*', 6],
    ['}', 9],
    ['{', 3],
    ['R', 15],
  ])('on %s he settles to %d tiles a second', async (symbol, speed) => {
    expect((await after('right:180', lane(symbol))).speed).toEqual(near(speed));
  });

  it('lets him slide on ice', async () => {
    const slide = async (symbol: string) =>
      (await after('right:300,wait:400', lane(symbol))).x -
      (await after('right:300', lane(symbol))).x;
    expect([await slide('.'), await slide('*')]).toEqual([near(0.6), near(5)]);
  });

  it('hurts him now and then, with no blow, unless hazards are off', async () => {
    const project = terrainProject([['@!']]);
    const moves = 'right:20,wait:90';
    expect(play(await Simulation.create(project), moves).at(-1)).toMatchObject({
      health: 2,
      x: near(1.7),
    });
    expect(play(await Simulation.create(project, { hazards: false }), moves).at(-1)!.health).toBe(
      5,
    );
  });

  it('carries him idle and facing as he was, and carries crates', async () => {
    expect(await after('down:12,wait:60', ['@', '}}}}}}}}'])).toMatchObject({
      speed: near(3),
      state: 'idle',
      facing: 270,
    });
    const sim = await gameOn(['@B}}}}}.']);
    play(sim, 'right:30,wait:150');
    expect(actorOf(sim, 'crate').x).toBeGreaterThan(7);
  });

  it('lets him cross a conveyor that is too strong, but never go against it', async () => {
    expect((await after('right:200', ['@L..'])).x).toBeLessThan(1);
    const river = ['.@.....', 'RRRRRRR', 'RRRRRRR', '.......'];
    expect((await after('down:40', river)).x).toBeGreaterThan(4);
    expect(await after('down:6,down+left:40', river)).toMatchObject({
      x: expect.closeTo(1, 0),
      y: expect.closeTo(3.5, 0),
    });
  });
});

describe('a ledge', () => {
  it('is hopped down, and stops him like a wall from below', async () => {
    const sim = await gameOn(['@..', 'vvv', '...']);
    expect(play(sim, 'down:40').at(-1)!.y).toEqual(near(2.7));
    expect(play(sim, 'up+right:60').at(-1)).toMatchObject({ x: near(2.7), y: near(2.3) });
  });

  it('holds nobody inside it, however thick', async () => {
    expect((await after('down:60,up:60', ['@', 'v', 'v'])).y).toEqual(near(0.3));
  });

  it('is never climbed, by the hero, a monster or a crate', async () => {
    const sim = await gameOn(['......', 'vvvvvv', '.B.B..', '..@..M']);
    for (const { input, ticks } of randomMoves(3, 200)) {
      for (let tick = 0; tick < ticks; tick++) sim.step(input);
      expect(Math.min(sim.hero.y, ...sim.actors.map(({ y }) => y))).toBeGreaterThan(2.29);
    }
  });

  it('stops a crate, and the hero who pushes it', async () => {
    const sim = await gameOn(['@B.[.']);
    expect(play(sim, 'right:200').at(-1)!.x).toEqual(near(1.9));
    expect(actorOf(sim, 'crate').x).toEqual(near(2.6));
  });
});

describe('a pit', () => {
  it('drops him to the same cell below, through further pits', async () => {
    expect(await after('right:10,wait:30', ['...'], ['.O.'], ['@O.'])).toMatchObject({
      floor: 0,
      x: near(1.5),
      health: 5,
    });
  });

  it.each([
    ['absent', []],
    ['a wall', ['###']],
    ['water', ['~~~']],
    ['a shut door', ['..K']],
  ])('hurts him and puts him back where the cell below is %s', async (_, below) => {
    const trace = play(await gameOn(below, ['@.O']), 'right:22');
    expect(trace.find(({ health }) => health === 4)).toMatchObject({
      floor: 1,
      x: 1.5,
      y: 0.5,
      speed: 0,
    });
  });

  it('puts him back before the conveyor that fed it, unhurt with hazards off', async () => {
    const sim = await Simulation.create(terrainProject([['@}}O']]), { hazards: false });
    expect(play(sim, 'right:15,wait:90').at(-1)).toMatchObject({ x: 0.5, health: 5 });
  });

  it('that is painted under him moves him aside', async () => {
    const project = terrainProject([['@.']]);
    const sim = await Simulation.create(project);
    play(sim, 'wait:1');
    transact(project, (tx) =>
      tx.setCell(
        0,
        TERRAIN,
        0,
        0,
        EVERY_TERRAIN.findIndex(({ drops }) => drops),
      ),
    );
    expect(play(sim, 'wait:200').at(-1)).toMatchObject({ x: 1.5, health: 4 });
  });
});

describe('click to move', () => {
  const goto = (x: number, y: number) => `goto=${x + 0.5}/${y + 0.5}:1,wait:400`;

  it.each(['O', '!', '[', 'L', '~'])(
    'goes round %s, and stops short where there is no way round',
    async (symbol) => {
      const row = `@.${symbol}..`;
      expect(await after(goto(4, 0), [row, '.....'])).toMatchObject({
        x: expect.closeTo(4.5, 0),
        health: 5,
      });
      expect(await after(goto(4, 0), [row])).toMatchObject({
        x: expect.closeTo(1.5, 0),
        health: 5,
      });
    },
  );

  it('goes into a pit or onto lava when sent there', async () => {
    expect((await after(goto(2, 0), ['...'], ['@.O'])).floor).toBe(0);
    expect((await after('goto=3.5/0.5:1,wait:45', ['@.!!'])).x).toBeGreaterThan(3.3);
  });

  it('keeps its way over ice and conveyors beside pits', async () => {
    expect(await after(goto(0, 2), ['@****O', 'OOOO}O', '.VV{*O'])).toMatchObject({
      x: expect.closeTo(0.5, 0),
      health: 5,
    });
  });
});
