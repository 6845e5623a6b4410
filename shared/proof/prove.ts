import { InputError } from '../errors';
import type { Deed } from '../logic/deeds';
import { type Spot, type Thing } from '../logic/rulebook';
import { beside, DIRECTIONS } from '../logic/ways';
import { behaviourOf, findHeroStart } from '../world/kinds';
import type { GameWorld } from '../world/source';
import { Chart, type Link } from './chart';
import { findJams } from './crates';
import { beginning, Exploration, type ExplorationOptions } from './exploration';
import { relevantRules } from './relevance';
import type { Steps } from './steps';

export type Verdict = 'safe' | 'soft-lock' | 'unfinishable' | 'no-exit' | 'unknown';

/** A few seconds' work, and at most about 200 MB. */
export const BUDGET = 40_000_000;

/** What an `unknown` rests on. */
export interface Doubt {
  readonly reason: string;
  readonly at?: Spot;
  /** It takes a player who pushes a crate out of its place, and into the way. */
  readonly isRemote?: boolean;
}

export interface Proof {
  readonly verdict: Verdict;
  readonly doubt?: Doubt;
  readonly exploration: Exploration;
  /** The links that change something on a way to an exit, and on a way to being stuck. */
  readonly win?: readonly Link[];
  readonly trap?: readonly Link[];
}

/** Names a thing that bears on the level with the most local states. */
function doubtOfBudget({ chart, search }: Exploration): Doubt {
  const [widest] = (search.space?.levels ?? []).toSorted(
    (a, b) => b.locals.length - a.locals.length,
  );
  const bears = ({ slot }: { slot: number }): boolean => widest?.slots.includes(slot) === true;
  const things = chart.things.filter((each) => bears(each) || each.does.some(bears));
  const thing = things.find(({ bars }) => bars === 'as-block') ?? things[0];
  const reason =
    thing?.bars === 'as-block'
      ? 'These blocks can be pushed in too many ways: draw a room round each puzzle, or give them less space'
      : 'There are too many ways to play here';
  return { reason: `The search ran out of its budget. ${reason}.`, at: thing?.home };
}

export function unfollowedBlock({ maps }: Chart): Thing | undefined {
  return [...maps.values()]
    .flatMap(({ yards }) => [...yards])
    .find(([, yard]) => yard.size === 0)?.[0];
}

function* judge(exploration: Exploration): Steps<Proof> {
  const { chart, isComplete } = exploration;
  if (!chart.things.some(({ wins }) => wins)) return { verdict: 'no-exit', exploration };
  const win = yield* exploration.findWin();
  const unfollowed = unfollowedBlock(chart);
  if (unfollowed) {
    const reason =
      'This block can be pushed to too many cells to follow. Draw a room round it to keep it in.';
    return { verdict: 'unknown', doubt: { reason, at: unfollowed.home }, exploration, win };
  }
  const trap = yield* exploration.findTrap();
  if (trap) return { verdict: 'soft-lock', exploration, win, trap };
  if (isComplete) return { verdict: win ? 'safe' : 'unfinishable', exploration, win };
  return { verdict: 'unknown', doubt: doubtOfBudget(exploration), exploration, win };
}

/** Of some cells that were taken as walls, the one where the way seems to be cut. */
export function cutAmong(cells: readonly Spot[], walled?: Exploration): Spot {
  const sides = (cell: Spot): (number | undefined)[] =>
    DIRECTIONS.map((way) => walled?.visits[walled.chart.nodeAt(beside(cell, way))]);
  const met = cells.filter((cell) => sides(cell).some(Boolean));
  return met.find((cell) => sides(cell).includes(0)) ?? met[0] ?? cells[0]!;
}

/** The verdict on a chart. A game is safe with crates only if it is safe with a wall wherever one could jam. */
export function* proveChart(
  chart: Chart,
  begin: Deed,
  { budget = BUDGET, earlier }: Partial<ExplorationOptions>,
): Steps<Proof> {
  const proof = yield* judge(yield* Exploration.of(chart, begin, { budget, earlier }));
  const jams = proof.verdict === 'safe' ? yield* findJams(chart) : [];
  if (!Array.isArray(jams)) {
    const reason =
      'This crate can be pushed to too many cells to tell whether it could block the way.';
    return {
      ...proof,
      verdict: 'unknown',
      doubt: { reason, at: chart.book.spotOf(jams), isRemote: true },
    };
  }
  if (jams.length === 0) return proof;

  function* withWalls(cells: readonly Spot[]): Steps<Proof | undefined> {
    const walled = yield* Chart.of(chart.book, begin.toward.map, cells);
    return (
      beginning(walled, begin.toward) &&
      (yield* judge(yield* Exploration.of(walled, begin, { budget })))
    );
  }
  const worst = yield* withWalls(jams.map(({ cell }) => cell));
  if (worst?.verdict === 'safe') return proof;
  const isRemote =
    (yield* withWalls(jams.map(({ crate }) => chart.book.spotOf(crate)!)))?.verdict === 'safe';
  const cell = cutAmong(
    jams.map((jam) => jam.cell),
    worst?.exploration,
  );
  const { crate } = jams.find((jam) => jam.cell === cell)!;
  const reason = `This crate could jam at ${cell.x}, ${cell.y} and block the way. Crates slide freely, which is not modelled; a block is.`;
  return {
    ...proof,
    verdict: 'unknown',
    doubt: { reason, at: chart.book.spotOf(crate), isRemote },
  };
}

/** Proves the game that begins at the hero start of a world's map. The world must be loaded in full. */
export function* prove(world: GameWorld, budget = BUDGET): Steps<Proof> {
  const book = relevantRules(world);
  const start = findHeroStart(world);
  if (!start) throw new InputError('there is no hero start; place one to prove the game');
  const chart = yield* Chart.of(book, world.map.id);
  const begin = beginning(chart, book.spotOf(start)!);
  if (!begin) throw new InputError('the hero start is blocked; move it to a free floor cell');
  return withOtherExits(world, yield* proveChart(chart, begin, { budget }));
}

/** A game whose only exits are in maps that nothing leads to cannot be finished. */
export function withOtherExits({ map, maps, settings, entities }: GameWorld, proof: Proof): Proof {
  const isLost =
    proof.verdict === 'no-exit' &&
    map === maps[0] &&
    [...entities.values()].some((entity) => behaviourOf(settings, entity) === 'exit');
  return isLost ? { ...proof, verdict: 'unfinishable' } : proof;
}
