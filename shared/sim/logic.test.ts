import { describe, expect, it } from 'vitest';
import { actorOf, play, tune } from '../../testing/game';
import { dungeon, type Legend } from '../../testing/logic';
import { transact } from '../document/transaction';
import { parseRun } from './moves';
import { Simulation } from './simulation';

async function game(...parts: Parameters<typeof dungeon>) {
  const project = dungeon(...parts);
  const sim = await Simulation.create(project);
  const events: string[] = [];
  /** Returns the column that the hero ends in. */
  const go = (moves: string) => {
    for (const { input, ticks } of parseRun(`${moves},wait:20`).moves) {
      for (let tick = 0; tick < ticks; tick++) {
        sim.step(input);
        events.push(
          ...sim.events.map(({ type, entity }) => `${type} ${entity?.kind ?? ''}`.trim()),
        );
      }
    }
    return Math.floor(sim.hero.x);
  };
  return { project, sim, go, events };
}

describe('a door', () => {
  it('takes one small key, and says what it needs without one', async () => {
    const { sim, go, events } = await game([['@sS.S.']], {}, [{ name: 'small_key', item: {} }]);
    expect(go('right:90')).toBe(3);
    expect([sim.variables, sim.message?.text]).toEqual([{ small_key: 0 }, 'Needs a small key.']);
    expect(events).toEqual(['took item', 'opened door']);
    go('left:40');
    expect(sim.message).toBeUndefined();
  });

  it.each([
    ['@.<', 0],
    ['@k<', 1],
  ])('on a landing lets the hero of %s up to floor %i', async (row, floor) => {
    const { project, sim, go } = await game([[row], ['##>K']]);
    const door = [...project.entities.values()].find(({ kind }) => kind === 'door')!;
    transact(project, (tx) => tx.put('entities', { ...door, x: 2.5 }));
    go('right:40');
    expect(sim.hero.z).toBe(floor);
  });
});

describe('what is used', () => {
  it('a chest is solid, opens once and shows its text', async () => {
    const { sim, go } = await game([['@C.']], {
      C: ['chest', { does: 'gem+2', text: 'Two <b>gems</b>' }],
    });
    expect(go('right:30,use:1')).toBe(0);
    expect([sim.message?.text, actorOf(sim, 'chest').state]).toEqual(['Two <b>gems</b>', 'open']);
    go('use:1');
    expect(sim.variables).toEqual({ gem: 2 });
  });

  it('a chest with no text names the items in it', async () => {
    const { sim, go } = await game([['@C']], { C: ['chest', { does: 'coins+3, flag=1' }] });
    go('use:1');
    expect(sim.message?.text).toBe('You found 3 coins.');
  });

  it('a switch flips once for each press or blow, and its gate follows', async () => {
    const { sim, go } = await game([['w@W.']]);
    expect([go('right:30'), go('use:30'), actorOf(sim, 'gate').solid]).toEqual([1, 1, false]);
    go('left:2,attack:1');
    expect([sim.variables.lever ?? 0, actorOf(sim, 'gate').solid]).toEqual([0, true]);
  });

  it('of two signs on a cell, the first whose needs hold speaks', async () => {
    const { sim, go } = await game([['@', 'i', 'j']], {
      i: ['sign', { needs: '!met', does: 'met=1', text: 'Hello' }],
      j: ['sign', { needs: 'met', text: 'Again?' }, { y: 1.5 }],
    });
    expect([1, 2].map(() => (go('use:1'), sim.message?.text))).toEqual(['Hello', 'Again?']);
  });
});

describe('blocks and plates', () => {
  it('a block moves a cell at a time, holds a gate open from a plate, and stops at a wall', async () => {
    const { sim, go } = await game([['@b.p#', '#.###', '#P###']]);
    expect([go('right:120'), actorOf(sim, 'block').x, sim.variables]).toEqual([
      2,
      3.5,
      { weight: 1 },
    ]);
    expect(actorOf(sim, 'gate').solid).toBe(false);
  });

  it.each([
    [false, 3.5],
    [true, 4.5],
  ])('with stays %s, is at %d when the hero comes back', async (stays, x) => {
    const { sim, go } = await game([['.<@b.'], ['.>']], { b: ['block', { stays }] });
    go('right:60,left:70,right:14');
    expect([sim.hero.z, actorOf(sim, 'block').x]).toEqual([0, x]);
  });

  it('a gate waits to shut until the hero is out of it', async () => {
    const { sim, go } = await game([['@pP..']]);
    expect([go('goto=2.5/0.5:60'), sim.variables.weight ?? 0, actorOf(sim, 'gate').solid]).toEqual([
      2,
      0,
      false,
    ]);
    expect([go('right:40'), go('left:60')]).toEqual([4, 3]);
  });
});

describe('a portal', () => {
  const warp: Legend = {
    o: ['portal', { to: 'q', needs: 'small_key' }],
    q: ['portal', { to: 'o' }],
  };

  it('leads to another map while its needs hold, and arriving fires none', async () => {
    const { project, sim, go } = await game({ main: [['@o.s']], cave: [['#q.']] }, warp, [
      { name: 'small_key', perMap: true },
    ]);
    expect([go('right:60'), sim.variables]).toEqual([3, { small_key: 1 }]);
    expect([go('left:60'), sim.variables]).toEqual([1, { small_key: 0 }]);
    expect(sim.world).toBe(project.inMap('cave'));
    go('right:20,left:14');
    expect(sim.variables).toEqual({ small_key: 1 });
  });
});

describe('dying', () => {
  const arena: Legend = {
    h: ['checkpoint'],
    t: ['trigger', { does: 'fight+1', once: true }, { size: { width: 3, height: 1 } }],
    m: ['monster', { does: 'fight-1' }],
    F: ['gate', { needs: '!fight' }],
  };
  const untilBack = (sim: Simulation) => {
    for (let tick = 0; tick < 600 && sim.status === 'playing'; tick++) sim.step({ x: 1 });
    play(sim, 'wait:52');
  };

  it('returns to the last checkpoint with progress kept, and an unfinished fight undone', async () => {
    const { project, sim } = await game([['@shF.tm']], arena, [{ name: 'fight', fight: true }]);
    tune(project, { health: 1 });
    untilBack(sim);
    expect([sim.hero.x, sim.status, sim.variables]).toEqual([
      2.5,
      'playing',
      { fight: 0, small_key: 1 },
    ]);
    play(sim, 'right:26');
    expect(sim.variables.fight).toBe(1);
  });

  it('begins again where no checkpoint was reached', async () => {
    const { project, sim } = await game([['@s.M']]);
    tune(project, { health: 1 });
    untilBack(sim);
    expect([sim.hero.x, sim.variables]).toEqual([0.5, {}]);
  });
});

describe('a saved game', () => {
  it('goes on where it was, through JSON', async () => {
    const { project, sim, go } = await game([['@skS$b..']]);
    go('right:100');
    const again = await Simulation.create(project, {
      saved: JSON.parse(JSON.stringify(sim.save())),
    });
    const view = ({ hero: { x, keys, coins }, actors }: Simulation) => [
      x,
      keys,
      coins,
      actors.map(({ kind, solid, cells }) => [kind, solid, cells.x]),
    ];
    expect(view(again)).toEqual(view(sim));
    expect(sim.hero).toMatchObject({ keys: ['gold'], coins: 1 });
  });
});
