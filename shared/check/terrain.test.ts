import { describe, expect, it } from 'vitest';
import { seedsFor } from '../../testing/runs';
import { findProblems, findSolution, playSolution } from '../../testing/solve';
import { EVERY_TERRAIN, terrainProject } from '../../testing/terrain';
import { transact } from '../document/transaction';
import { randomInt, seededRandom } from '../math/random';
import { TERRAIN } from '../world/floor';

const found = (...floors: string[][]) =>
  findProblems(terrainProject(floors)).map(({ code, floor, x, y }) =>
    [code, floor, x, y].join(' '),
  );

/** Two floors of 6×5 cells of every terrain, astride the border of two chunks. */
function randomFloors(seed: number): string[][] {
  const random = seededRandom(seed);
  const symbols = `${'.'.repeat(22)}##~X=OOO!**%"]^[v]^[v}A{VRULDggccnn`;
  const cells = [0, 1].map(() =>
    Array.from({ length: 30 }, () => symbols[randomInt(random, 0, symbols.length - 1)]),
  );
  const stair = randomInt(random, 0, 29);
  [cells[0][stair], cells[1][stair]] = '<>';
  const free = Array.from({ length: 60 }, (_, i) => i).filter((i) => i % 30 !== stair);
  for (const thing of '@EkKKr$$$') {
    const [at] = free.splice(randomInt(random, 0, free.length - 1), 1);
    cells[Math.floor(at / 30)][at % 30] = thing;
  }
  return cells.map((floor) =>
    floor
      .join('')
      .match(/.{6}/g)!
      .map((row) => ' '.repeat(13) + row),
  );
}

describe('on random maps of every terrain', () => {
  it('the bot wins whatever the check says can be won', async () => {
    const lost: number[] = [];
    let played = 0;
    const seeds = seedsFor(60);
    for (const seed of seeds) {
      const project = terrainProject(randomFloors(seed));
      if (findProblems(project).some(({ code }) => code === 'exit-unreachable')) continue;
      played++;
      if ((await playSolution(project)).status !== 'won') lost.push(seed);
    }
    expect(lost).toEqual([]);
    expect(played).toBeGreaterThan(seeds.length / 3);
  });
});

describe('soft-locks', () => {
  it.each([
    ['a pit', [['.#.'], ['E@O']], ['soft-lock 1 2 0', 'area-unreachable 0 0 0']],
    ['a ledge', [['E@].']], ['soft-lock 0 2 0']],
    ['a strong conveyor', [['E@RR.']], ['soft-lock 0 2 0']],
    ['a key that shuts the way', [['En@r']], ['soft-lock 0 3 0']],
    ['no ledge with a way back', [['E@].', '....']], []],
    ['no ledge in a map with no exit', [['@].']], []],
    ['no weak conveyor', [['E@}}.']], []],
    ['no conveyor into a pit that puts him back', [['E@RRO']], []],
  ])('%s', (_, floors, expected) => {
    expect(found(...floors)).toEqual(expected);
  });

  it('include a hop that is made before the key is fetched', () => {
    expect(findProblems(terrainProject([['k<', '##'], ['#>@].KE']]))).toMatchObject([
      {
        code: 'soft-lock',
        x: 3,
        message: expect.stringContaining('the gold key to the east door is now out of reach'),
      },
    ]);
  });

  it('keep a key from opening the doors above', () => {
    expect(found(['EK@]k'])).toContain('exit-unreachable 0 0 0');
  });
});

describe('terrain', () => {
  it('that needs more than there is, or nonsense, is warned of', () => {
    const project = terrainProject([['@$cg']]);
    const needing = ['coins>3', 'flippers'].map((needs, i) => ({
      ...EVERY_TERRAIN[1],
      value: 60 + i,
      name: `t${i}`,
      symbol: 'ø',
      needs,
    }));
    transact(project, (tx) => tx.updateSettings({ terrains: [...EVERY_TERRAIN, ...needing] }));
    expect(findProblems(project).map(({ message }) => message)).toEqual([
      'The terrain "toll" needs 2 coins, and only 1 can be had.',
      'The terrain "ford" needs gold key, which nothing gives.',
      expect.stringContaining('"t0" and "t1" both have the symbol ø'),
      expect.stringMatching(/"t0" cannot be read: "coins>3" is not a term/),
    ]);
  });

  it('with no row is warned of once', () => {
    const project = terrainProject([['@..']]);
    transact(project, (tx) => [1, 2].forEach((x) => tx.setCell(0, TERRAIN, x, 0, 80)));
    expect(findProblems(project)).toMatchObject([{ code: 'unknown-terrain', x: 1 }]);
  });

  it('that harms is gone round by the solution', () => {
    expect(findSolution(terrainProject([['@!E', '...']])).route!.length).toBe(4);
  });
});
