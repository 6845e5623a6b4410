import { DrawList, type DrawItem } from '@shared/draw/drawList';
import { cellOf, type Point } from '@shared/math/geometry';
import { drawActors } from '@shared/sim/draw';
import { Simulation } from '@shared/sim/simulation';
import type { Input } from '@shared/sim/state';
import { describe, expect, it } from 'vitest';
import { actorOf } from '../../testing/game';
import { dungeon, type Legend } from '../../testing/logic';
import { clickOn } from './mouse';
import { Speech } from './speech';

const THINGS: Legend = {
  a: ['sign', { text: 'Ann', solid: true }],
  z: ['sign', { text: 'Zoe', solid: true }],
  n: ['sign', { text: 'Underfoot', solid: false }],
  c: ['chest', { does: 'coins+3' }],
};

/** Every picture is a cell wide, and rises 0.75 of a cell above its own. */
function figuresOf(sim: Simulation): DrawItem[] {
  const list = new DrawList({
    world: sim.world,
    sprites: { sprite: () => undefined, load: async () => {} },
  });
  drawActors(list, sim, { x: 0, y: 0, width: 20, height: 20 });
  return list.items.map((item) => ({
    ...item,
    y: item.y - 12,
    sprite: { ...item.sprite, height: 28, frameHeight: 28 },
  }));
}

async function game(...rows: string[]) {
  const sim = await Simulation.create(dungeon([rows], THINGS, [{ name: 'lever' }]));
  const click = (x: number, y: number, rest = 120): void => {
    for (const input of clickOn(sim, { x, y }, figuresOf(sim))) {
      sim.step(input);
      expect(sim.tick).toBeLessThan(2000);
    }
    for (let tick = 0; tick < rest; tick++) sim.step();
  };
  return { sim, click, block: (): Point => cellOf(actorOf(sim, 'block').cells) };
}

describe('a click on a block', () => {
  it.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])('pushes it one cell by (%i, %i), however soon the next comes', async (x, y) => {
    const { click, block } = await game(
      '@......',
      '.......',
      '.......',
      '...b...',
      '.......',
      '.......',
      '.......',
    );
    click(3.5 - x * 1.2 + y * 0.2, 3.5 - y * 1.4 + x * 0.2);
    click(3.5, 3.5, 0);
    expect(block()).toEqual({ x: 3 + x, y: 3 + y });
    click(3.5 + x, 3.5 + y);
    expect(block()).toEqual({ x: 3 + 2 * x, y: 3 + 2 * y });
  });

  it('only walks up from afar, and gives up on one that is wedged', async () => {
    const { sim, click, block } = await game('@..b.#');
    const after = (x: number) => (click(x, 0.5), [cellOf(sim.hero).x, block().x]);
    expect([3.5, 3.5, 4.5].map(after)).toEqual([
      [2, 3],
      [3, 4],
      [3, 4],
    ]);
  });
});

describe('a click on a thing to use', () => {
  it('counts anywhere on its picture, and nowhere else', async () => {
    const { sim, click } = await game('.....', '.....', '@..a.');
    click(3.5, 1.1);
    expect([sim.message, cellOf(sim.hero)]).toEqual([undefined, { x: 3, y: 1 }]);
    click(0.5, 2.5);
    click(3.5, 1.5);
    expect(sim.message?.text).toBe('Ann');
  });

  it('walks there and uses it once', async () => {
    const { sim, click } = await game('@.#.c', '..#..', '....w', 'n....');
    click(4.5, 0.5);
    click(4.5, 2.5);
    click(0.5, 3.5);
    expect([sim.hero.coins, sim.variables.lever, sim.message?.text]).toEqual([3, 1, 'Underfoot']);
  });

  it('turns from the one that he faces', async () => {
    const { sim, click } = await game('a@z');
    const said = [0.5, 2.5, 0.5].map((x) => (click(x, 0.5), sim.message?.text));
    expect(said).toEqual(['Ann', 'Zoe', 'Ann']);
  });

  it('uses nothing else when it is out of reach', async () => {
    const { sim, click } = await game('@..#a', '##z##');
    click(4.5, 0.5);
    expect([sim.message, cellOf(sim.hero).x]).toEqual([undefined, 2]);
  });
});

describe('speech', () => {
  it('is closed by Use, and opened by the next', async () => {
    const [{ sim }, speech] = [await game('@a'), new Speech()];
    const press = (): string | undefined => {
      for (const input of [{ use: true }, { use: true }, {}] satisfies Input[]) {
        sim.step(input);
        speech.afterTick(sim, input);
      }
      return speech.shown(sim);
    };
    expect([press(), press(), press(), press()]).toEqual(['Ann', undefined, 'Ann', undefined]);
  });
});
