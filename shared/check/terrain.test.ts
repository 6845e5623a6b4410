import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findProblems, findSolution, playSolution } from '../../testing/solve';
import { EVERY_TERRAIN, terrainProject } from '../../testing/terrain';
import { entity } from '../../testing/world';
import { transact } from '../document/transaction';
import { randomInt, seededRandom } from '../math/random';
import { TERRAIN } from '../world/floor';
import { isReached } from './explore';
import { analyze } from './problems';
import { finish } from './steps';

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

/** The rules at their plainest, from the symbols alone: every cell with every set of things taken. */
function bruteForce(floors: string[][]) {
  const at = (x: number, y: number, z: number) => floors[z]?.[y]?.[x] ?? ' ';
  const z = floors.findIndex((rows) => rows.join('').includes('@'));
  const y = floors[z].findIndex((row) => row.includes('@'));
  const first = { x: floors[z][y].indexOf('@'), y, z, taken: [] as string[], next: [] as string[] };
  const states = new Map([['start', first]]);
  for (const state of states.values()) {
    const count = (thing: string) => state.taken.filter((name) => name[0] === thing).length;
    const isShut = (symbol: string) =>
      ' #~X='.includes(symbol) ||
      ('gK'.includes(symbol) && !count('k')) ||
      (symbol === 'c' && count('$') < 2) ||
      (symbol === 'n' && count('r') > 0);
    for (const [dx, dy, ledge, rapids] of [
      [1, 0, '[', 'L'],
      [-1, 0, ']', 'R'],
      [0, 1, '^', 'U'],
      [0, -1, 'v', 'D'],
    ] as const) {
      const [x, y] = [state.x + dx, state.y + dy];
      const [here, there] = [at(state.x, state.y, state.z), at(x, y, state.z)];
      if (
        isShut(there) ||
        here === rapids ||
        there === rapids ||
        (there === ledge && here !== ledge)
      )
        continue;
      let z = state.z + (there === '<' ? 1 : there === '>' ? -1 : 0);
      while (at(x, y, z) === 'O') z--;
      const symbol = at(x, y, z);
      if (isShut(symbol) || (there === 'O' && symbol === 'K')) continue;
      const item = 'kr$'.includes(symbol) ? [`${symbol}${x},${y},${z}`] : [];
      // He may walk past a key or a coin, but is held to take the one that shuts a way.
      for (const gained of symbol === 'r' ? [item] : [item, []]) {
        const taken = [...new Set([...state.taken, ...gained])].sort();
        const name = JSON.stringify([x, y, z, taken]);
        state.next.push(name);
        if (!states.has(name)) states.set(name, { x, y, z, taken, next: [] });
      }
    }
  }
  const winning = new Set<string>();
  for (let size = -1; size !== winning.size;) {
    size = winning.size;
    for (const [name, { x, y, z, next }] of states)
      if (at(x, y, z) === 'E' || next.some((each) => winning.has(each))) winning.add(name);
  }
  const cells = new Set([...states.values()].map(({ x, y, z }) => `${x},${y},${z}`));
  return { cells, wins: winning.has('start'), sticks: winning.size < states.size };
}

describe('on random maps of every terrain', () => {
  it('what is reached, won and warned of equals a search over every cell and set of things', () => {
    const seen = { wins: 0, sticks: 0 };
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const floors = randomFloors(seed);
        const { map, reach, problems } = finish(analyze(terrainProject(floors)));
        const cells = Array.from({ length: 60 }, (_, i) => ({
          x: 13 + (i % 6),
          y: Math.floor(i / 6) % 5,
          z: Math.floor(i / 30),
        }));
        const reached = cells.filter((cell) => isReached(map, reach!, cell));
        const expected = bruteForce(floors);
        const has = (...codes: string[]) => problems.some(({ code }) => codes.includes(code));
        expect(new Set(reached.map(({ x, y, z }) => `${x},${y},${z}`))).toEqual(expected.cells);
        expect(has('exit-unreachable')).toBe(!expected.wins);
        if (!expected.wins) return;
        seen.wins++;
        seen.sticks += Number(expected.sticks);
        // Rapids that end in a pit put him back, which the plain search does not follow.
        if (map.brinks.size === 0) expect(has('dead-end', 'stair-trap')).toBe(expected.sticks);
      }),
      { numRuns: Number(process.env.RUNS ?? 300) },
    );
    expect(seen.sticks).toBeGreaterThan(20);
    expect(seen.wins - seen.sticks).toBeGreaterThan(20);
  });

  it('the bot wins whatever the check says can be won', async () => {
    const lost: number[] = [];
    let played = 0;
    for (let seed = 0; seed < Number(process.env.RUNS ?? 150); seed++) {
      const project = terrainProject(randomFloors(seed));
      if (findProblems(project).some(({ code }) => code === 'exit-unreachable')) continue;
      played++;
      if ((await playSolution(project)).status !== 'won') lost.push(seed);
    }
    expect(lost).toEqual([]);
    expect(played).toBeGreaterThan(50);
  });
});

describe('dead ends', () => {
  it.each([
    ['a pit', [['.#.'], ['E@O']], ['dead-end 1 2 0', 'area-unreachable 0 0 0']],
    ['a ledge', [['E@].']], ['dead-end 0 2 0']],
    ['a strong conveyor', [['E@RR.']], ['dead-end 0 2 0']],
    ['a key that shuts the way', [['En@r']], ['dead-end 0 3 0']],
    ['no ledge with a way back', [['E@].', '....']], []],
    ['no ledge in a map with no exit', [['@].']], []],
    ['no weak conveyor', [['E@}}.']], []],
    ['no conveyor into a pit that puts him back', [['E@RRO']], []],
  ])('%s', (_, floors, expected) => {
    expect(found(...floors)).toEqual(expected);
  });

  it('include a hop that is made before the key is fetched', () => {
    expect(findProblems(terrainProject([['k<', '##'], ['#>@].KE']]))).toMatchObject([
      { code: 'dead-end', x: 3, message: expect.stringContaining('without the right keys') },
    ]);
  });

  it('keep a key from opening the doors above', () => {
    expect(found(['EK@]k'])).toContain('exit-unreachable 0 0 0');
  });

  it('are not denied where there are too many orders to follow', () => {
    const colors = Array.from({ length: 12 }, (_, i) => `c${i}`);
    const things = colors.flatMap((color, x) =>
      ['key', 'door'].map((kind, y) => entity(kind, x, y, 0, { color })),
    );
    const project = terrainProject([['............@]E', '............']], things);
    expect(findProblems(project)[0]).toMatchObject({ code: 'not-proved' });
  });
});

describe('terrain', () => {
  it('that needs more than there is, or nonsense, is warned of', () => {
    const project = terrainProject([['@$cg']]);
    const needing = ['coins>3', 'flippers'].map((needs, i) => ({
      ...EVERY_TERRAIN[1],
      value: 60 + i,
      name: `t${i}`,
      needs,
    }));
    transact(project, (tx) => tx.updateSettings({ terrains: [...EVERY_TERRAIN, ...needing] }));
    expect(findProblems(project).map(({ message }) => message)).toEqual([
      expect.stringMatching(/"t0" cannot be read: "coins>3" is not a term/),
      expect.stringMatching(/"t1" can never hold: nothing gives "flippers"/),
      'The terrain "toll" needs 2 coins, and this map has 1.',
      'The terrain "ford" needs a gold_key, and this map has none.',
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
