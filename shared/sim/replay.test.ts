import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomMoves, room, tune } from '../../testing/game';
import { entity, projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { InputError } from '../errors';
import type { Rect } from '../math/geometry';
import { chunkKeysIn, type Cells } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import type { WorldSource } from '../world/source';
import { Terrain } from '../world/terrain';
import { formatRun, parseRun, type Run } from './moves';
import { Simulation } from './simulation';
import { Tape } from './tape';
import { playRun, traceLine } from './trace';

/** Two long floors, crowded with all that moves. */
function busyWorld(): Project {
  const kinds = ['crate', 'monster', 'crate', 'ball_chain', 'monster', 'turret', 'blade', 'pickup'];
  const things = Array.from({ length: 96 }, (_, i) => ({
    ...entity(kinds[i % 8], 4 + i, 1 + ((i * 3) % 5), (i >> 3) & 1),
    id: `thing${(i * 37) % 96}`,
  }));
  const project = projectOf([room(110, 5, 1, 3), room(110, 5)], things);
  transact(project, (tx) => {
    for (let x = 3; x < 110; x += 7) {
      tx.setCell(0, TERRAIN, x, 1 + (x % 5), Terrain.StairsUp);
      tx.setCell(1, TERRAIN, x, 1 + (x % 5), Terrain.StairsDown);
    }
  });
  tune(project, { health: 12, force: 120 });
  return project;
}

/** Holds only the chunks of the latest load, as new arrays, and lists its entities backwards. */
function streamed(project: Project): WorldSource {
  const grids = new Map<number, Map<number, Cells>>();
  let [loaded, asked] = [new Set<string>(), new Set<string>()];
  const names = (z: number, area: Rect) => [...chunkKeysIn(area)].map((key) => `${z} ${key}`);
  const { settings, library, floors, palette } = project;
  return {
    ...{ settings, library, floors, palette },
    entities: new Map([...project.entities].reverse()),
    floor: (z) => project.floor(z),
    grid: (z) => grids.get(z) ?? new Map(),
    ready: (z, area) => names(z, area).every((name) => loaded.has(name)),
    loadEntities: async () => {},
    async load(z, area) {
      for (const name of names(z, area!)) asked.add(name);
      await Promise.resolve();
      if (asked.size === 0) return;
      [loaded, asked] = [asked, new Set()];
      for (const { z } of floors) {
        const here = [...project.grid(z, TERRAIN)].filter(([key]) => loaded.has(`${z} ${key}`));
        grids.set(z, new Map(here.reverse().map(([key, cells]) => [key, cells.slice()])));
      }
    },
  };
}

function everything(sim: Simulation): string {
  return JSON.stringify([traceLine(sim), sim.actors.map(({ x, y, facing }) => [x, y, facing])]);
}

async function traceOf(world: WorldSource, run: Run): Promise<string[]> {
  const trace: string[] = [];
  await playRun(world, run, (sim) => void trace.push(everything(sim)));
  return trace;
}

describe('the same inputs', () => {
  const onward = { input: { x: 1 }, ticks: 30 };
  const run = { options: {}, moves: randomMoves(3, 50).flatMap((move) => [move, onward]) };

  it('give the same trace however the world streams in, and beside another game', async () => {
    const project = busyWorld();
    const [whole, piecemeal] = await Promise.all([
      traceOf(project, run),
      traceOf(streamed(project), run),
    ]);
    expect(piecemeal.findIndex((line, tick) => line !== whole[tick])).toBe(-1);
    const heroes = whole.map((line) => JSON.parse(line)[0]);
    expect(new Set(heroes.map(({ floor }) => floor)).size).toBe(2);
    expect(heroes.some(({ status }) => status === 'dead')).toBe(true);
    expect(Math.max(...heroes.map(({ x }) => x))).toBeGreaterThan(48);
  });

  it('wait for the other end of a stair, rather than tick', async () => {
    const floors = [['#@.......<#'], ['#........>#']];
    const sim = await Simulation.create(streamed(projectOf(floors)));
    while (sim.step({ x: 1 }));
    const waiting = everything(sim);
    expect([sim.hero.z, sim.step({ x: 1 }), everything(sim)]).toEqual([0, false, waiting]);
    await sim.load();
    expect(sim.step({ x: 1 })).toBe(true);
  });

  it('replay from their text, whatever was drawn in between', async () => {
    const project = busyWorld();
    const tape = new Tape({ start: { x: 20.5, y: 2.5, z: 1 } });
    const sim = await Simulation.create(project, tape.options);
    const live = Array.from({ length: 400 }, (_, tick) => {
      const input = tick % 100 === 50 ? { target: { x: tick / 7, y: 3 } } : {};
      const stick = tick % 100 < 30 ? { x: Math.sin(tick), y: -1e-9, attack: tick < 9 } : {};
      tape.inputs.push({ ...input, ...stick });
      sim.refresh();
      sim.step(tape.inputs[tick]);
      return everything(sim);
    });
    expect(await traceOf(project, parseRun(formatRun(tape.toRun())))).toEqual(live);
  });
});

describe('a run as text', () => {
  it('reads and writes each kind of move', () => {
    const text =
      'from=1.5/-2/3,hazards=off,right:60,up+left+attack:30,stick=0.5/-1:2,goto=4/5.25:1,wait:20';
    expect(formatRun(parseRun(text))).toBe(text);
    expect(formatRun(parseRun(' Left + UP : 3,\r\nleft+right:1\n'))).toBe('up+left:3,wait:1');
  });

  it('merges ticks that hold the same input', () => {
    const tape = new Tape({});
    tape.inputs.push({ x: 1 }, { x: 1, y: 0, attack: false }, {}, { x: undefined });
    expect(formatRun(tape.toRun())).toBe('right:2,wait:2');
  });

  it.each([
    ['right', 'whole number of ticks'],
    ['right:-1', 'whole number of ticks'],
    ['right:1.5', 'whole number of ticks'],
    ['right:1:2', 'whole number of ticks'],
    ['sideways:1', '"sideways" is not a move'],
    [':5', '"" is not a move'],
    ['goto=1:1', 'goto=X/Y'],
    ['from=1/2/0.5', 'whole floor'],
    ['wait:99999999999', 'at most'],
  ])('refuses %s', (text, reason) => {
    expect(() => parseRun(text)).toThrow(reason);
  });

  it('meets damaged text with a clear error', () => {
    const text = 'from=1/2/0,right+attack:6,stick=0.5/-1:2,goto=4/5:1';
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(4), fc.string(), (at, cut, junk) => {
        try {
          parseRun(text.slice(0, at) + junk + text.slice(at + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});

it('a run keeps the saved game that it began with', () => {
  const saved = { floor: 'F1', x: 1.5, y: 2.5, keys: ['red'], progress: { Gem: 2, '#a,b': 1 } };
  const run = { options: { saved }, moves: [] };
  expect(parseRun(formatRun(run))).toEqual(run);
  for (const bad of ['%', 'null', '{}', encodeURIComponent(JSON.stringify({ ...saved, keys: 1 }))])
    expect(() => parseRun(`saved=${bad}`)).toThrow('is not a saved game');
});
