import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seedsFor } from '../../testing/runs';
import { findProblems, findSolution, playSolution } from '../../testing/solve';
import { asset, entity, projectOf } from '../../testing/world';
import { snapshotOf } from '../document/delta';
import { History } from '../document/history';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { roomAt } from '../edit/areas';
import { randomInt, seededRandom } from '../math/random';
import { forEachCell } from '../world/chunk';
import { TERRAIN } from '../world/floor';
import { stairDestination, terrainAt } from '../world/source';
import { Terrain, terrainTable } from '../world/terrain';
import { buildDungeon } from './generate';
import { planDungeon } from './judge';
import { DEFAULT_OPTIONS, type GeneratorOptions } from './options';
import { contentsOf, shortfallsOf } from './summary';

function planOf(options: Partial<GeneratorOptions>, project = projectOf()) {
  return planDungeon(project, { ...DEFAULT_OPTIONS, ...options });
}

function generated(options: Partial<GeneratorOptions>, project = projectOf(), clear = false) {
  transact(project, (tx) => buildDungeon(tx, planOf(options, project), clear));
  return project;
}

function variedOptions(seed: number): GeneratorOptions {
  const random = seededRandom(seed + 1000);
  const upTo = (most: number): number => Math.max(0, randomInt(random, -most >> 1, most));
  const floors = randomInt(random, 1, 5);
  const extras = { branches: upTo(8), loops: upTo(4), keys: upTo(4), monsters: upTo(20) };
  return { seed, floors, rooms: floors + upTo(14), varied: random() < 0.5, ...extras };
}

/** Read back from the cells: for each screen that has floor, the screens that its ways lead to. */
function waysOf(project: Project): Map<string, string[]> {
  const screenOf = (x: number, y: number, z: number): string =>
    [Math.floor(x / 17), Math.floor(y / 9), z].join();
  const ways = new Map<string, string[]>();
  for (const { z } of project.floors) {
    forEachCell(project.grid(z, TERRAIN), (x, y, terrain) => {
      if (terrainTable(project.settings).at(terrain).blocksWalking) return;
      const here = screenOf(x, y, z);
      const around = [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ] as const;
      for (const [atX, atY] of around)
        expect(terrainAt(project, atX, atY, z) !== Terrain.Void || here).toBe(true);
      const next = around
        .filter(
          ([atX, atY]) =>
            !terrainTable(project.settings).at(terrainAt(project, atX, atY, z)).blocksWalking,
        )
        .map(([atX, atY]) => screenOf(atX, atY, z));
      next.push(screenOf(x, y, stairDestination(project, x, y, z) ?? z));
      ways.set(here, [...(ways.get(here) ?? []), ...next.filter((other) => other !== here)]);
    });
  }
  return ways;
}

const kinds = (project: Project, kind: string) =>
  [...project.entities.values()].filter((each) => each.kind === kind);

const sizes = fc.record({
  seed: fc.maxSafeInteger(),
  floors: fc.integer({ min: 1, max: 6 }),
  spare: fc.nat(10),
  varied: fc.boolean(),
});

describe('a generated dungeon', () => {
  it('has no problem, for many seeds, plain and with every option', () => {
    for (const seed of seedsFor(80)) {
      for (const options of [{ ...DEFAULT_OPTIONS, seed }, variedOptions(seed)]) {
        const project = generated(options);
        expect(findProblems(project), JSON.stringify(options)).toEqual([]);
        expect(project.floors.map(({ z }) => z)).toEqual([...Array(options.floors).keys()]);
        expect(kinds(project, 'exit')).toHaveLength(1);
      }
    }
  });

  it('names each room, walls included', () => {
    const project = generated({ rooms: 5, floors: 2 });
    const rooms = kinds(project, 'room');
    expect(rooms.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5].map((n) => `Room ${n}`));
    expect(rooms.map(({ size }) => size)).toEqual(Array(5).fill(project.settings.screen));
    const [start] = kinds(project, 'hero_start');
    expect(roomAt(project, start.z, start)).toBe(rooms[0]);
  });

  it('is finished by the bot, for many seeds', { timeout: 120_000 }, async () => {
    for (const seed of seedsFor(20)) {
      const { status, hero } = await playSolution(generated(variedOptions(seed)));
      expect(status, `seed ${seed}`).toBe('won');
      expect(hero.keys).toHaveLength(contentsOf(planOf(variedOptions(seed))).keys);
    }
  });

  it('is a walled chain: each next room to the right, above or on the next floor', () => {
    fc.assert(
      fc.property(sizes, ({ spare, ...options }) => {
        const rooms = options.floors + spare;
        const ways = waysOf(generated({ ...options, rooms }));
        expect(ways.size).toBe(rooms);
        let [previous, here] = ['', '0,0,0'];
        for (let room = 1; room <= rooms; room++) {
          const onward = ways.get(here)!.filter((other) => other !== previous);
          expect(ways.get(here)).toHaveLength(Number(room > 1) + Number(room < rooms));
          if (room === rooms) break;
          const from = here.split(',');
          const step = onward[0]!.split(',').map((value, axis) => +value - +from[axis]!);
          expect(['1,0,0', '0,-1,0', '0,0,1', '0,0,-1']).toContain(step.join());
          [previous, here] = [here, onward[0]!];
        }
      }),
      { numRuns: 30 },
    );
  });

  it('uses every floor, however few rooms are spare', () => {
    fc.assert(
      fc.property(sizes, ({ spare, ...options }) => {
        const { chain } = planOf({ ...options, rooms: options.floors + spare }).layout;
        expect(new Set(chain.map(({ x, y, z }) => [x, y, z].join())).size).toBe(chain.length);
        expect(new Set(chain.map(({ z }) => z)).size).toBe(options.floors);
      }),
      { numRuns: 3000 },
    );
  });

  it('gains one room a branch, and two rooms and one cycle a loop', () => {
    const ways = waysOf(generated({ rooms: 10, branches: 4, loops: 3, varied: true }));
    expect(ways.size).toBe(10 + 4 + 2 * 3);
    expect([...ways.values()].flat().length / 2).toBe(ways.size - 1 + 3);
  });

  it('needs every one of its keys, loops or not', () => {
    for (let seed = 0; seed < 20; seed++) {
      const project = generated({ seed, keys: 3, loops: 4, branches: 4 });
      const fetched = findSolution(project).route!.waypoints.filter(
        ({ deed }) => project.entities.get(deed?.entity ?? '')?.kind === 'key',
      );
      expect(fetched).toHaveLength(3);
    }
  });

  it.each([
    [1, 1],
    [8, 8],
    [40, 23],
  ])('has no problem with screens of %i×%i', (width, height) => {
    for (let seed = 0; seed < 15; seed++) {
      const project = projectOf();
      transact(project, (tx) => tx.updateSettings({ screen: { width, height } }));
      expect(findProblems(generated(variedOptions(seed), project))).toEqual([]);
    }
  });

  it('is the same for the same seed, ids included', () => {
    const made = (seed: number) => snapshotOf(generated({ ...variedOptions(3), seed }));
    expect(made(5)).toEqual(made(5));
    expect(made(5).grids).not.toEqual(made(6).grids);
  });

  it('changes theme by floor where there is art for themes', () => {
    const art = ['crypt', 'cave'].map((theme) => asset(theme, 'wall', { theme }));
    const themes = generated({}, projectOf([], art)).floors.map(({ theme }) => theme);
    expect(themes).toEqual(['crypt', 'cave', 'crypt']);
    expect(generated({}).floor(0)!.theme).toBeUndefined();
  });
});

describe('options', () => {
  it('refuse fewer rooms than floors, and numbers out of range', () => {
    expect(() => planOf({ rooms: 2, floors: 3 })).toThrow('3 floors need at least 3 rooms');
    expect(() => planOf({ rooms: 1.5, floors: 1 })).toThrow('rooms must be a whole number');
  });

  it('say what did not fit', () => {
    expect(shortfallsOf(planOf({ keys: 9 }))).toEqual([expect.stringMatching(/^Only 4 of 9 keys/)]);
    expect(shortfallsOf(planOf({ keys: 2, loops: 1, monsters: 30 }))).toEqual([]);
  });
});

describe('what was there before', () => {
  function tower(): Project {
    const start = entity('hero_start', 2, 0, 1);
    const lever = entity('lever', 0, 0, 2, { opens: start.id });
    const things = [start, lever, entity('exit', 2, 0, 2), entity('hero_start', 2, 0, 2)];
    const project = projectOf([['<..'], ['><.'], ['.>.']], [...things, asset('hat', 'head')]);
    const fields = [{ name: 'opens', type: 'reference', default: null }] as const;
    transact(project, (tx) => tx.updateSettings({ kinds: [{ name: 'lever', fields }] }));
    return project;
  }

  it('stays on other floors, with no lone stair, second start or broken reference', () => {
    const project = generated({ floors: 2 }, tower());
    expect(findProblems(project)).toMatchObject([{ code: 'floor-unreachable', floor: 2 }]);
    expect(kinds(project, 'lever')).toHaveLength(1);
    expect(project.assets.size).toBe(1);
  });

  it('goes altogether on request', () => {
    expect(findProblems(generated({ floors: 2 }, tower(), true))).toEqual([]);
  });

  it('comes back with one undo', () => {
    const project = tower();
    const [floors, entities, cells] = [project.floors, project.entities, snapshotOf(project).grids];
    const history = new History(project);
    history.run('Generate', (tx) => buildDungeon(tx, planOf({ floors: 2 })));
    history.undo();
    expect([project.floors, project.entities]).toEqual([floors, entities]);
    expect(snapshotOf(project).grids).toEqual(cells);
  });

  it('keeps its ids when it came from the same seed', () => {
    const project = generated({ floors: 1, monsters: 3 });
    transact(project, (tx) => {
      tx.put('floors', { ...project.floor(0)!, z: 5 });
      for (const each of project.entities.values()) tx.put('entities', { ...each, z: 5 });
    });
    generated({ floors: 1, monsters: 3 }, project);
    expect(project.floors.map(({ z }) => z)).toEqual([0, 5]);
    expect(kinds(project, 'monster')).toHaveLength(6);
  });
});
