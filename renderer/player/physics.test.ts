import { Simulation } from '@shared/sim/simulation';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { playerBundle } from '../../scripts/lib/bundles.mjs';
import { randomMoves, tune } from '../../testing/game';
import { dungeon } from '../../testing/logic';

test("the player's cut of planck moves every body as the whole library does", async () => {
  const { outputFiles } = await build({
    ...playerBundle(),
    entryPoints: ['shared/sim/simulation.ts'],
    globalName: 'cut',
    write: false,
  });
  const cut = new Function(`${outputFiles[0].text}; return cut`)();
  const world = dungeon(
    [['########', '#.BB..h#', '#.@B.M.#', '#B..#.T#', '#..BM..#', '########']],
    {
      h: ['ball_chain'],
    },
  );
  tune(world, { health: 1000 });
  const trails = [Simulation, cut.Simulation as typeof Simulation].map(async (kind) => {
    const simulation = await kind.create(world);
    return randomMoves(3, 120).map(({ input, ticks }) => {
      for (let tick = 0; tick < ticks; tick++) simulation.step(input);
      return [simulation.hero, ...simulation.actors].map(({ x, y }) => [x, y]);
    });
  });
  const [whole, inPlayer] = await Promise.all(trails);
  expect(inPlayer).toEqual(whole);
  expect(whole.at(-1)).not.toEqual(whole[0]);
});
