import { describe, expect, it } from 'vitest';
import { seedsFor } from '../../testing/runs';
import { findSolution, playSolution } from '../../testing/solve';
import { entity, projectOf } from '../../testing/world';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { isWall } from '../logic/footing';
import type { Place } from '../math/geometry';
import { randomInt, seededRandom } from '../math/random';
import { Simulation } from '../sim/simulation';
import { TERRAIN } from '../world/floor';
import { stairDestination, terrainAt } from '../world/source';
import { Terrain, terrainTable } from '../world/terrain';

const exit = (x: number, y: number, z = 0) => entity('exit', x, y, z);

/** A small, dense dungeon astride the corner of four chunks, full of stairs beside stairs. */
function tangle(seed: number): { project: Project; cells: Place[] } {
  const random = seededRandom(seed);
  const project = projectOf();
  const cells = Array.from({ length: 3 * 25 }, (_, i) => ({
    x: (i % 5) - 2,
    y: (Math.floor(i / 5) % 5) - 2,
    z: Math.floor(i / 25),
  }));
  transact(project, (tx) => {
    for (const { x, y, z } of cells) {
      if (terrainAt(project, x, y, z) !== Terrain.Void) continue;
      const climbs = z < 2 && random() < 0.2;
      const plain = random() < 0.6 ? Terrain.Floor : Terrain.Wall;
      tx.setCell(z, TERRAIN, x, y, climbs ? Terrain.StairsUp : plain);
      if (climbs) tx.setCell(z + 1, TERRAIN, x, y, Terrain.StairsDown);
    }
    const open = cells.filter(
      ({ x, y, z }) => !isWall(terrainTable(project.settings).at(terrainAt(project, x, y, z))),
    );
    const put = (kind: string, color = ''): void => {
      const [{ x, y, z }] = open.splice(randomInt(random, 0, open.length - 1), 1) as [Place];
      const fits = kind !== 'door' || stairDestination(project, x, y, z) === undefined;
      if (fits) tx.put('entities', entity(kind, x, y, z, color ? { color } : {}));
    };
    for (const kind of ['hero_start', 'exit']) put(kind);
    for (const color of ['red', 'blue'])
      for (const kind of ['key', 'door', 'door']) put(kind, color);
  });
  return { project, cells };
}

describe('reachability', () => {
  it('is not beaten by random input in a corridor whose stair is a trap', async () => {
    const project = projectOf(
      [
        ['#####', '@.<..', '#####'],
        ['', '##>##'],
      ],
      [exit(4, 1)],
    );
    expect(findSolution(project).route).toBeUndefined();
    const random = seededRandom(1);
    for (let run = 0; run < 10; run++) {
      const simulation = await Simulation.create(project);
      for (let tick = 0; tick < 200; tick++)
        simulation.step({ x: random() * 2 - 0.5, y: random() * 2 - 1 });
      expect(simulation.hero.z).toBe(1);
      expect(simulation.status).toBe('playing');
    }
  });
});

describe('the solution', () => {
  it('says why there is none', () => {
    expect(findSolution(projectOf([['..']]))).toEqual({ reason: expect.stringMatching(/start/) });
    expect(findSolution(projectOf([['@.']]))).toEqual({ reason: 'Place an exit first.' });
    expect(findSolution(projectOf([['@#.']], [exit(2, 0)]))).toEqual({
      reason: expect.stringMatching(/^No exit can be reached/),
    });
  });

  it('fetches the keys that it needs and no others', () => {
    const things = [
      entity('key', 0, 0, 0, { color: 'blue' }),
      entity('key', 2, 0, 0, { color: 'red' }),
      entity('door', 5, 0, 0, { color: 'red' }),
    ];
    expect(findSolution(projectOf([['....@..']], [...things, exit(6, 0)])).route).toMatchObject({
      waypoints: [
        { x: 4, y: 0, z: 0 },
        { x: 2, y: 0, z: 0, deed: { entity: things[1].id } },
        { x: 4, y: 0, z: 0, deed: { entity: things[2].id } },
        { x: 6, y: 0, z: 0 },
      ],
      length: 6,
    });
  });
});

describe('the bot, in the real simulation', () => {
  it.each([
    ['a stair in a corridor', [['@.<..'], ['##>.']], [exit(4, 0)]],
    [
      'a corridor stair whose free cell is to the side',
      [['@.<..'], ['##>#', '##.#']],
      [exit(4, 0)],
    ],
    ['stairs beside stairs', [['@<<..'], ['#>>#']], [exit(4, 0)]],
    ['a flight of stairs', [['@<'], ['#><'], ['##>..']], [exit(4, 0, 2)]],
    ['a start on a stair', [['.<'], ['#>..']], [entity('hero_start', 1, 0), exit(3, 0, 1)]],
    ['an exit on a landing', [['@.<'], ['##>']], [exit(2, 0, 1)]],
    ['a crate in the way', [['@....', '##.##', '##.##']], [entity('crate', 1, 0), exit(2, 2)]],
    ['a crate that would jam', [['@..#', '.#.#', '....']], [entity('crate', 1, 0), exit(2, 1)]],
    [
      'a gap between props',
      [['@..', '...', '...']],
      [entity('prop', 0, 1), entity('turret', 2, 1), exit(0, 2)],
    ],
  ])('gets past %s', async (_, floors, entities) => {
    expect((await playSolution(projectOf(floors, entities))).status).toBe('won');
  });

  it('finishes every tangle of stairs and doors that the checker calls finishable', async () => {
    const projects = seedsFor(100).map((seed) => tangle(seed).project);
    const finishable = projects.filter((project) => findSolution(project).route);
    expect(finishable.length).toBeGreaterThan(0.32 * projects.length);
    for (const project of finishable)
      expect((await playSolution(project)).status, `seed ${projects.indexOf(project)}`).toBe('won');
  });

  it.each([
    { force: 20, mass: 2, drag: 0.5 },
    { force: 600, mass: 1, drag: 10 },
    { force: 10, mass: 1, drag: 20 },
  ])('copes with the movement settings %o', async (movement) => {
    const project = projectOf([['@.......<.', '#########.'], ['########>.']], [exit(9, 1)]);
    transact(project, (tx) =>
      tx.updateSettings({ game: { ...project.settings.game, ...movement } }),
    );
    expect((await playSolution(project)).status).toBe('won');
  });

  it('gives up behind a jammed crate', async () => {
    const project = projectOf([['@..', '##.', '##.']], [entity('crate', 1, 0), exit(2, 2)]);
    expect((await playSolution(project)).status).toBe('playing');
  });
});
