import { Checker } from '@shared/check/problems';
import { transact } from '@shared/document/transaction';
import { prove } from '@shared/proof/prove';
import { finish } from '@shared/proof/steps';
import { TERRAIN } from '@shared/world/floor';
import { Terrain } from '@shared/world/terrain';
import { duration, type Row } from '../lib/report';
import { adventure, type AdventureOptions } from '../workloads/adventure';

const [FIRST_MS, AGAIN_MS] = [5000, 500];

const GAMES: Record<string, AdventureOptions> = {
  'in a row, with one count of keys': {
    hub: false,
    perMap: false,
    devices: false,
    blockPuzzles: 0,
  },
  'in a row, with switches, shut rooms and ledges': {
    hub: false,
    perMap: true,
    devices: true,
    blockPuzzles: 0,
  },
  'all open from a hub, with the same': { hub: true, perMap: true, devices: true, blockPuzzles: 0 },
  'in a row, with the same and one count of keys': {
    hub: false,
    perMap: false,
    devices: true,
    blockPuzzles: 0,
  },
};

const HARDER: Record<string, AdventureOptions> = {
  'The hub with one count of keys': { hub: true, perMap: false, devices: false, blockPuzzles: 0 },
  'The hub with 10 block puzzles': { hub: true, perMap: true, devices: true, blockPuzzles: 1 },
  'The hub with one count of keys and 20 block puzzles, past the budget': {
    hub: true,
    perMap: false,
    devices: true,
    blockPuzzles: 2,
  },
};

function timed<T>(work: () => T): [result: T, ms: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** The whole check, as the editor runs it, of 10 maps with 300 rooms and 40 small keys. */
export function* proofSuite(): Iterable<Row> {
  for (const [name, options] of Object.entries(GAMES)) {
    const project = adventure(options);
    const checker = new Checker();
    project.changed.subscribe((patch) => checker.forget(project, patch));
    const row = (work: string, most: number): Row => {
      const [{ game }, ms] = timed(() => finish(checker.analyze(project)));
      const { verdict } = game.proof!;
      return {
        work,
        ours: `${duration(ms)}, ${verdict}`,
        target: { text: `Under ${duration(most)}`, met: ms < most && verdict === 'safe' },
      };
    };
    yield row(`Prove 10 maps ${name}`, FIRST_MS);
    transact(project, (tx) => tx.setCell(0, TERRAIN, 13, 6, Terrain.Wall));
    yield row('Again, after a wall in a room', AGAIN_MS);
    transact(project, (tx) => tx.setCell(0, TERRAIN, 22, 0, Terrain.Floor));
    yield row('Again, after a hole that leads round a door', AGAIN_MS);
  }
  for (const [work, options] of Object.entries(HARDER)) {
    const [{ verdict }, ms] = timed(() => finish(prove(adventure(options))));
    yield { work, ours: `${duration(ms)}, ${verdict}` };
  }
}
