import { describe, expect, it } from 'vitest';
import { actorOf, play, room } from '../../testing/game';
import { drawMap } from '../../testing/terrain';
import { entity, projectOf } from '../../testing/world';
import { transact } from '../document/transaction';
import type { Entity, EntityKind } from '../world/entity';
import { Simulation } from './simulation';

async function gameWith(kinds: EntityKind[], entities: Entity[], rows = room(40, 1, 1, 1)) {
  const project = projectOf([rows], entities);
  transact(project, (tx) => tx.updateSettings({ kinds }));
  return { project, sim: await Simulation.create(project) };
}

const monster = (name: string, speed: number): EntityKind => ({
  name,
  plays: 'monster',
  fields: [{ name: 'speed', type: 'number', default: speed }],
});

describe("a project's own kinds", () => {
  it('play as their behaviour with their own defaults, and are retuned as they play', async () => {
    const things = [entity('bat', 5, 1), entity('knight', 5, 2)];
    const { project, sim } = await gameWith(
      [monster('bat', 4), monster('knight', 0)],
      things,
      room(9, 2, 1, 1),
    );
    play(sim, 'wait:30');
    const { x } = actorOf(sim, 'bat');
    expect(x).toBeLessThan(4.2);
    expect(actorOf(sim, 'knight')).toMatchObject({ behaviour: 'monster', x: 5.5 });
    transact(project, (tx) =>
      tx.updateSettings({ kinds: [monster('bat', 4), monster('knight', 3)] }),
    );
    sim.refresh();
    expect(actorOf(sim, 'bat').x).toBe(x);
    play(sim, 'wait:20');
    expect(actorOf(sim, 'knight').x).toBeLessThan(5.2);
  });

  it('stay inert under the name of a built-in one', async () => {
    const { sim } = await gameWith([{ name: 'exit', fields: [] }], [entity('exit', 2, 1)]);
    expect(play(sim, 'right:40').at(-1)!.status).toBe('playing');
  });

  it('fill all the cells of a solid area, however far off its centre is', async () => {
    const hedge = { ...entity('hedge', 104, 1), size: { width: 201, height: 1 } };
    const { sim } = await gameWith([{ name: 'hedge', solid: true, fields: [] }], [hedge]);
    expect(play(sim, 'right:90').at(-1)!.x).toBeCloseTo(3.7, 1);
  });

  it('give way to a touch as a solid key, and shove as a solid patroller', async () => {
    const kinds: EntityKind[] = [
      { name: 'idol', plays: 'key', solid: true, fields: [] },
      { name: 'cart', plays: 'patroller', solid: true, fields: [] },
    ];
    const { sim } = await gameWith(kinds, [
      entity('idol', 3, 1),
      entity('cart', 6, 1, 0, { speed: 0, damage: 0 }),
    ]);
    const trace = play(sim, 'right:200');
    expect(trace.at(-1)!.keys).toEqual(['gold']);
    expect(Math.max(...trace.map(({ x }) => x))).toBeCloseTo(5.85, 1);
  });
});

it("only the map's own entities play, and no room or note", async () => {
  const project = projectOf([['@..']], [entity('room', 1, 0), entity('note', 1, 0)]);
  drawMap(project, [['@.M']], 'cave');
  expect((await Simulation.create(project)).actors).toEqual([]);
  expect((await Simulation.create(project.inMap('cave'))).actors).toMatchObject([
    { kind: 'monster' },
  ]);
});
