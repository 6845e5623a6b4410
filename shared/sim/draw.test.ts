import { describe, expect, it } from 'vitest';
import { play, room } from '../../testing/game';
import { asset, entity, projectOf, solidImage } from '../../testing/world';
import type { Asset, ProjectAsset } from '../assets/asset';
import { wholeSprite, type Sprite } from '../assets/sprite';
import { DrawList } from '../draw/drawList';
import type { Entity } from '../world/entity';
import { actorParts, drawActors } from './draw';
import { Simulation } from './simulation';

const TYPES = ['head', 'prop', 'exit', 'ball', 'chain', 'turret', 'shot'];
const ART = [
  ...TYPES.map((type) => asset(type, type)),
  ...[0, 270].map((facing) => asset(`slash_${facing}`, 'slash', { facing })),
];

function start(records: (Entity | ProjectAsset)[]): Promise<Simulation> {
  return Simulation.create(projectOf([room(30, 9, 3, 3)], [...ART, ...records]));
}

/** What is drawn, back to front, placeholders aside. */
function drawn(sim: Simulation, blend = 1): { name: string; x: number }[] {
  const names = new Map<Sprite, string>();
  const sprite = ({ name }: Asset): Sprite => {
    const made = wholeSprite(solidImage(16, 16, [0, 0, 0, 255]));
    names.set(made, name);
    return made;
  };
  const list = new DrawList({ world: sim.world, sprites: { sprite, load: async () => {} } });
  drawActors(list, sim, { x: 0, y: 0, width: 12, height: 10 }, blend);
  return list.items.flatMap(({ sprite, x }) =>
    names.has(sprite) ? { name: names.get(sprite)!, x } : [],
  );
}

const order = (sim: Simulation) => drawn(sim).map(({ name }) => name);

describe('drawing the game', () => {
  it('sorts by depth, and leaves out what is out of sight', async () => {
    const sim = await start([entity('prop', 4, 4), entity('prop', 29, 1)]);
    expect(order(sim)).toEqual(['head', 'prop']);
    play(sim, 'down:30');
    expect(order(sim)).toEqual(['prop', 'head']);
  });

  it('draws the hero over what he stands on', async () => {
    expect(order(await start([{ ...entity('exit', 3, 3), y: 3.9 }]))).toEqual(['exit', 'head']);
  });

  it('draws between ticks', async () => {
    const sim = await start([]);
    play(sim, 'right:120');
    expect(drawn(sim, 1)[0].x - drawn(sim, 0.5)[0].x).toBeCloseTo(0.05 * 16);
  });

  it('draws chains, shots and the slash', async () => {
    const sim = await start([entity('ball_chain', 9, 6), entity('turret', 3, 1)]);
    play(sim, 'attack:2');
    expect(order(sim).join(' ')).toMatch(/^(chain ){7}turret shot head slash_270 ball$/);
  });

  it('varies monsters’ parts by seed', async () => {
    const heads = ['a', 'b', 'c'].map((variant) => asset(variant, 'monster_head', { variant }));
    const monsters = Array.from({ length: 12 }, (_, i) => ({
      ...entity('monster', 15 + i, 8),
      id: `m${i}`,
    }));
    const headsOf = (sim: Simulation) =>
      sim.actors.map((actor) => actorParts(sim.world, actor).at(-1)!.asset!.name);
    const seen = headsOf(await start([...heads, ...monsters]));
    expect(new Set(seen).size).toBe(3);
    expect(headsOf(await start([...heads, ...monsters]))).toEqual(seen);
  });
});
