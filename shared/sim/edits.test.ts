import { describe, expect, it } from 'vitest';
import { actorOf, gameOf, play, randomMoves, room, tune } from '../../testing/game';
import { entity } from '../../testing/world';
import { snapshotOf } from '../document/delta';
import { History } from '../document/history';
import { transact, type Transaction } from '../document/transaction';
import { deleteFloor, insertFloor } from '../edit/floors';
import type { Place } from '../math/geometry';
import { randomInt, seededRandom } from '../math/random';
import { TERRAIN } from '../world/floor';
import { BUILT_IN_KINDS, findHeroStart } from '../world/kinds';
import { terrainAt } from '../world/source';
import { Terrain, terrainTable } from '../world/terrain';

const CORRIDOR = room(12, 1, 1, 1);
const TOWER = [
  ['#######', '#@.<..#', '#######'],
  ['#######', '#..>..#', '#######'],
];

describe('editing a running game', () => {
  it('a painted wall blocks at once, and an erased one lets through', async () => {
    const { project, sim } = await gameOf([CORRIDOR]);
    play(sim, 'right:10');
    transact(project, (tx) => tx.setCell(0, TERRAIN, 5, 1, Terrain.Wall));
    expect(play(sim, 'right:60').at(-1)!.x).toBeCloseTo(4.7, 1);
    transact(project, (tx) => tx.setCell(0, TERRAIN, 5, 1, Terrain.Floor));
    expect(play(sim, 'right:120').at(-1)).toMatchObject({ tick: 190, x: expect.closeTo(12.7, 1) });
  });

  it('a wall painted on the hero or a crate moves it to the nearest free cell', async () => {
    const { project, sim } = await gameOf([room(9, 3, 3, 2)], [entity('crate', 9, 2)]);
    transact(project, (tx) => {
      for (let y = 1; y <= 3; y++) {
        for (const x of [1, 2, 3, 4, 9]) tx.setCell(0, TERRAIN, x, y, Terrain.Wall);
      }
    });
    expect(play(sim, 'wait:1')[0]).toMatchObject({ x: 5.5, y: 2.5 });
    expect(actorOf(sim, 'crate')).toMatchObject({ x: 8.5, y: 2.5 });
  });

  it('a hero with no floor in reach stays put until there is some', async () => {
    const { project, sim } = await gameOf([[]], [entity('hero_start', 0, 0)]);
    expect(Math.floor(play(sim, 'right:60,goto=5/5:1,wait:60').at(-1)!.x)).toBe(0);
    transact(project, (tx) => tx.setCell(0, TERRAIN, 20, 3, Terrain.Floor));
    expect(play(sim, 'wait:1')[0]).toMatchObject({ x: 20.5, y: 3.5 });
  });

  it('a walk finds a new way round a new wall', async () => {
    const { project, sim } = await gameOf([room(9, 3, 1, 1)]);
    play(sim, 'goto=9.5/1.5:1,wait:5');
    transact(project, (tx) => [1, 2].forEach((y) => tx.setCell(0, TERRAIN, 5, y, Terrain.Wall)));
    expect(play(sim, 'wait:150').at(-1)!.x).toBeGreaterThan(9.3);
  });

  it('entities come, move and go', async () => {
    const { project, sim } = await gameOf([CORRIDOR]);
    const prop = entity('prop', 4, 1);
    const stopsAt = () => play(sim, 'right:120').at(-1)!.x;
    transact(project, (tx) => tx.put('entities', prop));
    expect(stopsAt()).toBeCloseTo(3.7, 1);
    transact(project, (tx) => tx.put('entities', { ...prop, x: 8.5 }));
    expect(stopsAt()).toBeCloseTo(7.7, 1);
    transact(project, (tx) => tx.remove('entities', prop.id));
    expect(stopsAt()).toBeCloseTo(12.7, 1);
  });

  it('a tuned entity plays on from where it is, and what was taken stays taken', async () => {
    const [patroller, key] = [entity('patroller', 5, 3), entity('key', 1, 1)];
    const { project, sim } = await gameOf([room(12, 3, 1, 1)], [patroller, key]);
    play(sim, 'wait:60');
    transact(project, (tx) => tx.put('entities', { ...patroller, fields: { speed: 1 } }));
    play(sim, 'wait:60');
    expect(sim.actors).toMatchObject([{ kind: 'patroller', x: expect.closeTo(8.5) }]);
  });

  it('settings apply at once', async () => {
    const { project, sim } = await gameOf([room(60, 1, 1, 1)]);
    play(sim, 'right:60');
    tune(project, { force: 40, mass: 2, drag: 5, health: 9 });
    expect(play(sim, 'right:200').at(-1)).toMatchObject({ speed: expect.closeTo(4), health: 9 });
  });

  it('the hero stays with his floor when another is inserted below it', async () => {
    const { project, sim } = await gameOf(TOWER, [entity('key', 5, 1, 1), entity('prop', 1, 1, 1)]);
    const { x } = play(sim, 'right:90').at(-1)!;
    transact(project, (tx) => insertFloor(tx, 0, 1));
    expect(play(sim, 'right:1')[0]).toMatchObject({
      floor: 2,
      x: expect.closeTo(x),
      keys: ['gold'],
    });
    expect(sim.actors).toMatchObject([{ kind: 'prop', z: 2 }]);
  });

  it('he goes to the hero start when his floor is deleted, and plays on without one', async () => {
    const { project, sim } = await gameOf(TOWER);
    play(sim, 'right:60,wait:60');
    transact(project, (tx) => deleteFloor(tx, 1));
    expect(play(sim, 'wait:1')[0]).toMatchObject({ tick: 121, floor: 0, x: 1.5 });
    transact(project, (tx) => tx.remove('entities', findHeroStart(project)!.id));
    expect(play(sim, 'right:90').at(-1)!.x).toBeCloseTo(5.7, 1);
  });

  it('random edits between ticks leave no body in a wall, and no actor in play twice', async () => {
    const random = seededRandom(7);
    const upTo = (most: number) => randomInt(random, 1, most);
    const { project, sim } = await gameOf([room(40, 8, 2, 2), room(40, 8)]);
    const history = new History(project);
    const kinds = BUILT_IN_KINDS.map(({ name }) => name).filter((name) => name !== 'exit');
    const edits = [
      (tx: Transaction) => tx.setCell(sim.hero.z, TERRAIN, upTo(40), upTo(8), upTo(5) - 1),
      (tx: Transaction) => {
        const made = entity(kinds[upTo(kinds.length) - 1], upTo(40), upTo(8), sim.hero.z);
        tx.put('entities', { ...made, id: `e${upTo(40)}` });
      },
      (tx: Transaction) => {
        const old = project.entities.get(`e${upTo(40)}`);
        if (old) tx.put('entities', { ...old, fields: { length: upTo(4), radius: upTo(9) } });
      },
    ];
    for (const { input, ticks } of randomMoves(7, 400)) {
      if (random() < 0.15) history.undo();
      else history.run('Edit', edits[upTo(edits.length) - 1]);
      for (let tick = 0; tick < ticks / 4; tick++) sim.step(input);
      const bodies = sim.actors.filter(({ kind }) => /crate|monster|ball/.test(kind));
      const inWall = ({ x, y, z }: Place) =>
        terrainTable(project.settings).at(terrainAt(project, Math.floor(x), Math.floor(y), z))
          .blocksWalking;
      expect([sim.hero, ...bodies].filter(inWall).length).toBe(0);
      const placed = sim.actors.filter(({ kind }) => kind !== 'shot').map(({ entity }) => entity);
      expect(new Set(placed).size).toBe(placed.length);
      expect(placed.every((each) => project.entities.get(each.id) === each)).toBe(true);
    }
  });

  it('playing never changes the document', async () => {
    const things = ['key', 'door', 'pickup', 'monster', 'crate'];
    const { project, sim } = await gameOf(
      [CORRIDOR],
      things.map((kind, i) => entity(kind, 3 + i, 1)),
    );
    const before = structuredClone(snapshotOf(project));
    play(sim, 'right+attack:400');
    expect(sim.actors.map(({ kind }) => kind).sort()).toEqual(['crate', 'door']);
    expect(snapshotOf(project)).toEqual(before);
  });
});
