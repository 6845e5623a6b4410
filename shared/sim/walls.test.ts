import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dungeonOf, gameOf, play, randomMoves, room, tune } from '../../testing/game';
import { entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import type { Point } from '../math/geometry';
import { randomInt, seededRandom } from '../math/random';
import { TERRAIN } from '../world/floor';
import { findHeroStart } from '../world/kinds';
import { terrainAt } from '../world/source';
import { Terrain, terrainTable } from '../world/terrain';
import { traceOutlines, type Outline } from './outline';
import { Simulation } from './simulation';

/** Each unit step of some outlines, as text. */
function unitEdges(outlines: Outline[]): string[] {
  return outlines.flatMap(({ points, before }) =>
    (before ? points.slice(1) : [...points.slice(1), points[0]]).flatMap((to, index) => {
      const from = points[index];
      const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
      const length = Math.abs(to.x - from.x + to.y - from.y);
      return Array.from({ length }, (_, i) => `${from.x + i * dx},${from.y + i * dy} ${dx},${dy}`);
    }),
  );
}

describe('outlines', () => {
  it('merges the walls of a room into four corners', () => {
    const blocked = (x: number, y: number) => x < 1 || y < 1 || x > 9 || y > 4;
    const corners = [
      [1, 1],
      [10, 1],
      [10, 5],
      [1, 5],
    ].map(([x, y]) => ({ x, y }));
    expect(traceOutlines(blocked, { x: 0, y: 0, width: 16, height: 16 })).toEqual([
      { points: corners },
    ]);
  });

  it('covers each side between an open and a blocked cell once, however the map is cut', () => {
    const cells = fc.array(fc.boolean(), { minLength: 64, maxLength: 64 });
    fc.assert(
      fc.property(cells, fc.integer({ min: -3, max: 3 }), (walls, cut) => {
        const blocked = (x: number, y: number) =>
          x < -4 || y < -4 || x > 3 || y > 3 || walls[(y + 4) * 8 + x + 4];
        const expected: string[] = [];
        for (let y = -4; y < 4; y++) {
          for (let x = -4; x < 4; x++) {
            if (blocked(x, y)) continue;
            if (blocked(x, y - 1)) expected.push(`${x},${y} 1,0`);
            if (blocked(x + 1, y)) expected.push(`${x + 1},${y} 0,1`);
            if (blocked(x, y + 1)) expected.push(`${x + 1},${y + 1} -1,0`);
            if (blocked(x - 1, y)) expected.push(`${x},${y + 1} 0,-1`);
          }
        }
        const outlines = [
          ...traceOutlines(blocked, { x: -4, y: -4, width: cut + 4, height: 8 }),
          ...traceOutlines(blocked, { x: cut, y: -4, width: 4 - cut, height: 8 }),
        ];
        expect(unitEdges(outlines).sort()).toEqual(expected.sort());
      }),
    );
  });
});

describe('walls', () => {
  const wide = (x: number) => room(200, 3, x, 2);
  const tall = (y: number) => room(3, 200, 2, y);

  it.each([
    ['right+up', wide(1), 'x', 0],
    ['left+down', wide(200), 'x', 180],
    ['down+right', tall(1), 'y', 270],
    ['up+left', tall(200), 'y', 90],
  ] as const)('%s slides evenly along 200 cells', async (keys, rows, axis, facing) => {
    const { sim } = await gameOf([[...rows]]);
    const slide = play(sim, `${keys}:2800`).slice(120);
    const steps = slide.slice(1).map((line, i) => Math.abs(line[axis] - slide[i][axis]));
    const even = (6 * Math.SQRT1_2) / 60;
    expect(Math.max(...steps.map((step) => Math.abs(step - even)))).toBeLessThan(1e-7);
    expect(new Set(slide.map((line) => line.facing))).toEqual(new Set([facing]));
  });

  it('lets a crate slide across chunk borders', async () => {
    const crate = { ...entity('crate', 2, 1), y: 1.405 };
    const { sim } = await gameOf([room(80, 1, 1, 1)], [crate]);
    const speeds = play(sim, 'right+up:1500')
      .slice(300)
      .map(({ speed }) => speed);
    expect(sim.hero.x).toBeGreaterThan(40);
    expect(Math.max(...speeds) - Math.min(...speeds)).toBeLessThan(1e-3);
  });

  it.each([600, 1e4, 1e9])('stops the hero at a thin wall, at force %d', async (force) => {
    const rows = room(40, 9, 3, 5).map((row) => `${row.slice(0, 16)}#${row.slice(17)}`);
    const { sim } = await gameOf([rows], [entity('crate', 9, 5, 0, { mass: 0.1 })], { force });
    for (const { x } of play(sim, 'right:60,left:9,right+up:30,left:9,right+down:30')) {
      expect(x).toBeLessThan(16);
      expect(sim.actors[0].x).toBeLessThan(16);
    }
    expect(sim.hero.x).toBeCloseTo(15.7, 1);
  });

  it('lets nothing between two walls that meet at a corner', async () => {
    const { sim } = await gameOf([['#####', '#@.##', '#..##', '###.#', '#####']], [], {
      force: 1e6,
    });
    expect(play(sim, 'right+down:60').every(({ x, y }) => x < 3 && y < 3)).toBe(true);
  });

  it.each([1, 2, 3, 4, 5, 6])('keeps every body out of the walls of dungeon %i', async (seed) => {
    const project = dungeonOf({ seed, rooms: 6, floors: 2, monsters: 18, varied: seed % 2 === 0 });
    const random = seededRandom(seed);
    const start = findHeroStart(project)!;
    transact(project, (tx) => {
      for (const kind of ['crate', 'crate', 'crate', 'crate', 'crate', 'ball_chain']) {
        const [x, y] = [start.x + randomInt(random, -4, 4), start.y + randomInt(random, -2, 2)];
        tx.put('entities', { ...entity(kind, x - 0.5, y - 0.5, start.z), id: `${kind}${x},${y}` });
      }
    });
    tune(project, { health: 1000, force: seed > 4 ? 6000 : 90 });
    const sim = await Simulation.create(project);
    const inWall = ({ x, y }: Point) =>
      terrainTable(project.settings).at(
        terrainAt(project, Math.floor(x), Math.floor(y), sim.hero.z),
      ).blocksWalking;
    // At an ordinary force, not even a body's rim may sink in.
    const rim = seed > 4 ? 0 : 0.2;
    const sunk = ({ x, y }: Point) =>
      [-rim, rim].some((by) => inWall({ x: x + by, y }) || inWall({ x, y: y + by }));
    const visited = new Set<string>();
    for (const { input, ticks } of randomMoves(seed, 300)) {
      for (let tick = 0; tick < ticks; tick++) {
        sim.step(input);
        const stuck = [sim.hero, ...sim.actors].find((body) => body.radius > 0 && sunk(body));
        if (stuck) expect.fail(`a body is in a wall at ${stuck.x}, ${stuck.y}, tick ${sim.tick}`);
        visited.add([sim.hero.x, sim.hero.y, sim.hero.z].map(Math.floor).join());
      }
    }
    expect(visited.size).toBeGreaterThan(30);
  });

  it('builds colliders only near bodies, and rebuilds only where paint changed', async () => {
    const { project, sim } = await gameOf([room(400, 3, 200, 2)]);
    const xs = sim.outlines.flatMap(({ points }) => points.map(({ x }) => x));
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([176, 224]);
    const before = sim.outlines;
    transact(project, (tx) => tx.setCell(0, TERRAIN, 215, 1, Terrain.Wall));
    sim.step();
    const rebuilt = sim.outlines.filter((outline) => !before.includes(outline));
    expect(rebuilt.map(({ points }) => Math.min(...points.map(({ x }) => x)))).toEqual([208, 208]);
  });

  it('plays the same a million cells from the origin', async () => {
    const project = projectOf();
    transact(project, (tx) => {
      for (const at of [0, -1e6]) {
        for (let i = 0; i < 25; i++) {
          tx.setCell(0, TERRAIN, at + (i % 5), at + Math.floor(i / 5), Terrain.Floor);
        }
      }
    });
    const endAt = async (at: number) => {
      const sim = await Simulation.create(project, { start: { x: at + 0.5, y: at + 2.5, z: 0 } });
      const { x, y } = play(sim, 'right+up:50,down:20').at(-1)!;
      return [x - at, y - at].map((value) => value.toFixed(5));
    };
    expect(await endAt(-1e6)).toEqual(await endAt(0));
  });
});
