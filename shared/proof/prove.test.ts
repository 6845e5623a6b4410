import { describe, expect, it } from 'vitest';
import { adventure } from '../../bench/workloads/adventure';
import { bruteForce } from '../../testing/bruteForce';
import { dungeon, type Legend } from '../../testing/logic';
import { randomDungeon, sketchOf } from '../../testing/randomDungeon';
import { seedsFor } from '../../testing/runs';
import { analyze, Checker } from '../check/problems';
import type { Project } from '../document/project';
import { transact } from '../document/transaction';
import { formatRun, parseRun } from '../sim/moves';
import { playRun } from '../sim/trace';
import { TERRAIN } from '../world/floor';
import { Terrain } from '../world/terrain';
import { Visit } from './exploration';
import { BUDGET, prove } from './prove';
import { winningRoute } from './route';
import { playRoute, progressAt } from './runs';
import { finish } from './steps';
import { storyOf } from './story';

const proofOf = (project: Project, budget?: number) => finish(prove(project, budget));
const hasCrate = ({ entities }: Project) =>
  [...entities.values()].some(({ kind }) => kind === 'crate');

/** Replays the bot's run from its text, as `simulate --replay` does. */
async function botWins(project: Project, withHazards = true) {
  const { exploration, win } = proofOf(project);
  const { run } = await playRoute(project, finish(winningRoute(exploration, win!)), withHazards);
  return { run, status: (await playRun(project, parseRun(formatRun(run)))).status };
}

describe('on random dungeons of every kind and terrain', () => {
  const seeds = seedsFor(100);

  it('the verdict and what is reached equal those of a search over every cell and state', () => {
    const seen = new Map<string, number>();
    for (const seed of seeds) {
      const project = randomDungeon(seed);
      const {
        verdict,
        exploration: { chart, visits },
      } = proofOf(project);
      const expected = bruteForce(project, 100_000)!;
      const what = `seed ${seed}\n${sketchOf(project)}`;
      seen.set(verdict, (seen.get(verdict) ?? 0) + 1);
      expect(verdict === 'unknown' && hasCrate(project) ? 'safe' : verdict, what).toBe(
        expected.verdict,
      );
      const stood = new Set(expected.cells.map((cell) => chart.nodeAt(cell)));
      // To stand on a shut portal in an alcove is not followed.
      const ground = expected.cells.filter(
        (cell) => !chart.book.thingsAt(cell).some(({ to }) => to),
      );
      expect(
        ground.filter((cell) => !visits[chart.nodeAt(cell)]),
        what,
      ).toEqual([]);
      expect(
        [...visits.keys()].filter((node) => visits[node] === Visit.Stood && !stood.has(node)),
        what,
      ).toEqual([]);
    }
    for (const verdict of ['safe', 'soft-lock', 'unfinishable'])
      expect(seen.get(verdict)).toBeGreaterThan(seeds.length / 12);
  }, 300_000);

  it('the bot wins each winning route, and walks into each trap, in the real simulation', async () => {
    for (const seed of seeds.slice(0, seeds.length / 2)) {
      const project = randomDungeon(seed);
      const { exploration, win, trap } = proofOf(project);
      if (!win || hasCrate(project)) continue;
      expect((await botWins(project, false)).status, `seed ${seed}`).toBe('won');
      const lost =
        trap && (await playRoute(project, finish(storyOf(exploration, trap)).route, false));
      if (lost)
        expect([lost.succeeded, lost.simulation.status], `seed ${seed}`).toEqual([true, 'playing']);
    }
  }, 300_000);
});

describe('the verdict', () => {
  const warp: Legend = { o: ['portal', { to: '1' }], q: ['portal', { to: '2' }] };
  it.each<[string, string, Parameters<typeof dungeon>]>([
    ['no-exit', 'with no exit', [[['@s.S.']]]],
    ['safe', 'with a key for each door', [[['sSs@SE']]]],
    ['soft-lock', 'where the only key can be wasted', [[['.Ss@SE']]]],
    ['soft-lock', 'where a key can be left above a ledge', [[['s@].SE']]]],
    ['unfinishable', 'with a key behind its door', [[['@SsE']]]],
    ['unfinishable', 'where the hero is the only weight', [[['@p.PE']]]],
    [
      'soft-lock',
      'where a block can be pushed into a corner',
      [[['.....###', '@b.p..PE', '.....###']]],
    ],
    [
      'safe',
      'where that block goes back once he takes the stairs',
      [
        [
          ['<....###', '@b.p..PE', '<....###'],
          ['>.', '..', '>.'],
        ],
      ],
    ],
    ['safe', 'through a two-way warp', [{ main: [['o2@SE']], cave: [['q1s']] }, warp]],
    [
      'unfinishable',
      'where keys are counted for each map',
      [{ main: [['o2@SE']], cave: [['q1s']] }, warp, [{ name: 'small_key', perMap: true }]],
    ],
    [
      'unfinishable',
      'where the exit is in a map that nothing leads to',
      [{ main: [['@.']], cave: [['.E']] }],
    ],
    ['unknown', 'where a crate stands in a bent way', [[['@B.', '##E']]]],
    ['safe', 'where a crate cannot get in the way', [[['B.....', '.@...E']]]],
  ])('is %s %s', (verdict, _, game) => {
    expect(proofOf(dungeon(...game)).verdict).toBe(verdict);
  });

  it('is unknown past the budget, with the place', () => {
    const project = dungeon([
      ['<.......##', '@.b.b.p.PE', '........##', '<.......##'],
      ['>.', '..', '..', '>.'],
    ]);
    expect(proofOf(project, 20_000)).toMatchObject({
      verdict: 'unknown',
      doubt: { reason: expect.stringMatching(/budget.*blocks/), at: { y: 1, z: 0 } },
    });
  });

  it('takes little work where dungeons and block puzzles lie apart, though their orders are countless', () => {
    const game = (hub: boolean, perMap: boolean, blockPuzzles: number) =>
      proofOf(adventure({ hub, perMap, devices: true, blockPuzzles }), BUDGET / 5).verdict;
    // The first map of a row has no portal by which its block could be sent home.
    expect([game(true, true, 0), game(false, false, 0), game(false, true, 1)]).toEqual([
      'safe',
      'safe',
      'soft-lock',
    ]);
  }, 120_000);

  it('counts many pickups, and is unknown where they are too many to follow', () => {
    const game = (rows: number) =>
      dungeon(
        [
          [
            `@${'.'.repeat(39)}GE`,
            ...Array(rows)
              .fill([`${'c.'.repeat(20)}##`, `${'.'.repeat(40)}##`])
              .flat(),
          ],
        ],
        { c: ['item', { does: 'gem+1' }], G: ['gate', { needs: 'gem>=90' }] },
      );
    expect([5, 130].map((rows) => proofOf(game(rows)).verdict)).toEqual(['safe', 'unknown']);
  });

  it('takes like blocks for one another, and the bot still pushes the right one', async () => {
    const project = dungeon(
      [
        ['<.....###', '..b.b.###', '@.p.p.Q.E', '<.....###'],
        ['>.', '..', '..', '>.'],
      ],
      { Q: ['gate', { needs: 'weight>=2' }] },
    );
    expect(proofOf(project).verdict).toBe('safe');
    expect((await botWins(project)).status).toBe('won');
  });

  it('pushes one of two like blocks the right way, where one region lies on two sides of it', async () => {
    const project = dungeon(
      [['~~~~~~~~#', '~p.#..p~#', '~..bb#.~#', '~.#....~#', '~~~~~~~~#', '@f.....QE']],
      { Q: ['gate', { needs: 'weight>=2' }], f: ['item', { does: 'flippers+1' }] },
    );
    transact(project, (tx) =>
      tx.updateSettings({
        terrains: project.settings.terrains!.map((row) =>
          row.name === 'water' ? { ...row, needs: 'flippers' } : row,
        ),
      }),
    );
    expect((await botWins(project)).status).toBe('won');
  });

  it('is searched for again only after an edit that changes a link', () => {
    const project = dungeon([['.....#..', 's.@..S.E', '.....#..']]);
    const checker = new Checker();
    project.changed.subscribe((patch) => checker.forget(project, patch));
    const after = (x: number, y: number, terrain: number) => {
      transact(project, (tx) => tx.setCell(0, TERRAIN, x, y, terrain));
      return finish(checker.analyze(project)).game.proof!;
    };
    const first = after(3, 0, Terrain.Wall);
    expect(after(3, 2, Terrain.Wall).exploration.search).toBe(first.exploration.search);
    expect(after(4, 1, Terrain.Wall).verdict).toBe('unfinishable');
  });
});

describe('a soft-lock', () => {
  it('says when a block is lost', () => {
    const { story } = finish(analyze(dungeon([['.....###', '@b.p..PE', '.....###']]))).game;
    expect(story!.summary).toMatch(
      /^Push the block \w+; no block can be pushed onto the plate any more\.$/,
    );
  });
  it('names the gate that shuts him in, and no door that lies far off', () => {
    const { story } = finish(
      analyze(dungeon([['..].W.', '@####.', '.w....', '####s#', '####S#', '####E#']])),
    ).game;
    expect(story!.summary).toBe(
      'Hop down the ledge; the gate stays shut, with the switch out of reach.',
    );
  });
  it('is the shortest of several', () => {
    // To waste both keys in the west takes four steps, and the switch does as much harm in three.
    const project = dungeon(
      [['.S.S.@s.s.S.G.E', '#####k#########', '#####K#########', '#####x#########']],
      {
        x: ['switch', { does: 'alarm=1' }],
        G: ['gate', { needs: '!alarm' }],
      },
    );
    const { story } = finish(analyze(project)).game;
    expect(story!.chapters).toHaveLength(3);
    expect(story!.chapters.at(-1)!.text).toBe('use the switch');
  });
  it('is told with no needless step', () => {
    const project = dungeon([['###E####', '###S####', 'k.s@..S.', 'K#######', 'w#######']]);
    const { story } = finish(analyze(project)).game;
    expect(story!.chapters.map(({ text }) => text)).toEqual([
      'take the small key',
      'open the east door with the only small key',
    ]);
    expect(story!.summary).toBe(
      'Open the east door with the only small key; no small key is left for the north door.',
    );
  });
});

describe('the bot', () => {
  it('solves a block puzzle, flips a switch, and fights its way out of a shut room', async () => {
    const project = dungeon([['.....###w##...###', '@b.p..P..WF.t.F.E', '.....######..m###']], {
      t: ['trigger', { does: 'fight+1', once: true }, { size: { width: 3, height: 3 } }],
      m: ['monster', { does: 'fight-1' }],
      F: ['gate', { needs: '!fight' }],
    });
    const { run, status } = await botWins(project);
    expect([status, run.options]).toEqual(['won', {}]);
    expect(formatRun(run)).toMatch(/use.*attack/);
  });

  it('gives a place what a player would hold there', async () => {
    const project = dungeon([['s@S.k.K.s.E']]);
    const saved = await progressAt(project, { x: 7.5, y: 0.5, z: 0 });
    expect(saved).toMatchObject({ keys: ['gold'], progress: { gold_key: 1 } });
    expect(saved!.progress.small_key).toBeUndefined();
  });
});
