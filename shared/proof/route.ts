import TinyQueue from 'tinyqueue';
import { canFire, type Deed } from '../logic/deeds';
import { spotKey, type Spot } from '../logic/rulebook';
import { beside, DIRECTIONS, isBarred } from '../logic/ways';
import { samePoint, type Point } from '../math/geometry';
import { behaviourOf } from '../world/kinds';
import type { Chart, Link } from './chart';
import type { Exploration } from './exploration';
import { NOWHERE } from './regions';
import { onceEvery, type Steps } from './steps';

/** In cells of detour. A crate can be pushed, but jams in a bend, so a way round it is better. */
const CRATE_COST = 200;
const HARM_COST = 50;
/** Trades up to 5% of length for speed: an exact search would try every way across a huge floor. */
const DISTANCE_WEIGHT = 1.05;

export interface Waypoint extends Spot {
  /** A stair, a portal or a pit brought the hero here from the waypoint before. */
  readonly isLanding?: boolean;
  /** What he does here that matters, and the id of the entity that he does it to. */
  readonly deed?: Pick<Deed, 'verb' | 'toward'> & { readonly entity?: string };
}

export interface Route {
  /** Each lies in a straight line from the one before, or is a landing. */
  readonly waypoints: readonly Waypoint[];
  /** In cells walked. */
  readonly length: number;
}

interface Move extends Spot {
  readonly cost: number;
  /** The cost so far plus a guess at what is left. */
  readonly estimate: number;
  readonly turned: number;
  readonly way?: Point;
  readonly before?: Move;
}

function apart(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Among equally short ways, it keeps going and goes straight, which also keeps open floors cheap. */
function byEstimate(a: Move, b: Move): number {
  return a.estimate - b.estimate || b.cost - a.cost || a.turned - b.turned;
}

/**
 * A short walk within one region, without its first cell (A*). It ends at a cell, or sooner with a step
 * into the region `entered`.
 */
function* walkWithin(
  chart: Chart,
  from: Spot,
  goal: Spot,
  crates: ReadonlySet<string>,
  entered = NOWHERE,
): Steps<Spot[]> {
  const { book } = chart;
  const node = chart.nodeAt(from);
  const done = new Set<string>();
  const queue = new TinyQueue<Move>([{ ...from, cost: 0, estimate: 0, turned: 0 }], byEstimate);
  const due = onceEvery(128);
  for (let at = queue.pop(); at; at = queue.pop()) {
    if (done.size === done.add(spotKey(at)).size) continue;
    if (entered === NOWHERE ? samePoint(at, goal) : chart.nodeAt(at) === entered) {
      const cells: Spot[] = [];
      for (let move = at; move.before; move = move.before)
        cells.push({ map: move.map, x: move.x, y: move.y, z: move.z });
      return cells.reverse();
    }
    for (const way of DIRECTIONS) {
      const next = beside(at, way);
      const there = chart.nodeAt(next);
      if (there !== node && (there === NOWHERE || there !== entered || isBarred(book, at, way)))
        continue;
      const cost =
        at.cost + (crates.has(spotKey(next)) ? CRATE_COST : book.rowAt(next).hurts ? HARM_COST : 1);
      const estimate = cost + (there === node ? DISTANCE_WEIGHT * apart(next, goal) : 0);
      queue.push({ ...next, cost, estimate, turned: Number(way !== at.way), way, before: at });
    }
    if (due()) yield;
  }
  throw new Error(`No way leads to cell ${spotKey(goal)}, which was found to be in reach.`);
}

/** Drops the cells that lie along a straight line. */
function cornersOf(cells: readonly Waypoint[]): Waypoint[] {
  return cells.filter((cell, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    if (!before || !after || cell.deed || cell.isLanding || after.isLanding) return true;
    return before.x + after.x !== 2 * cell.x || before.y + after.y !== 2 * cell.y;
  });
}

/** The cells of a play that is given by the links that change something. */
export function* routeOf(exploration: Exploration, deeds: readonly Link[]): Steps<Route> {
  const { chart, begin, ledger, start } = exploration;
  const { book } = chart;
  const crates = new Set(
    [...book.entities.values()].flatMap((entity) => {
      const cell = behaviourOf(book.settings, entity) === 'crate' && book.spotOf(entity);
      return cell ? spotKey(cell) : [];
    }),
  );
  const cells: Waypoint[] = [
    begin.toward,
    ...(begin.cells.length > 1 ? [{ ...begin.to, isLanding: true }] : []),
  ];
  const here = (): Spot => beside(cells.at(-1)!, { x: 0, y: 0 });
  function* take({ at, entered, deed }: Link): Steps<void> {
    // Where he boards a conveyor is where a pit may put him back.
    const anywhere = deed.writes.length > 0 && deed.cells.length === 1 ? NOWHERE : entered;
    for (const cell of yield* walkWithin(
      chart,
      here(),
      anywhere === NOWHERE ? at : deed.toward,
      crates,
      anywhere,
    ))
      cells.push(cell);
    if (deed.verb !== 'step') return;
    if (anywhere === NOWHERE) cells.push(deed.toward);
    if (deed.cells.length !== 1) cells.push({ ...deed.to, isLanding: true });
  }

  const positions = ledger.follow(start, deeds);
  for (const [index, link] of deeds.entries()) {
    for (const free of ledger.walk(positions[index]!, link.from)!) yield* take(free);
    yield* take(link);
    const { verb, toward, fires } = link.deed;
    const thing = fires.find((each) => canFire(positions[index]!.tally, each));
    if (verb === 'step' && !thing) continue;
    const last = cells.at(-1)!.deed ? here() : cells.pop()!;
    cells.push({ ...last, deed: { verb, toward, entity: thing?.entity.id } });
  }
  const length = cells.reduce(
    (sum, cell, i) => sum + (cell.isLanding ? 0 : apart(cell, cells[i - 1] ?? cell)),
    0,
  );
  return { waypoints: cornersOf(cells), length };
}

/** A route to an exit that does nothing needless. */
export function* winningRoute(exploration: Exploration, win: readonly Link[]): Steps<Route> {
  const { ledger, start } = exploration;
  return yield* routeOf(exploration, yield* ledger.shorten(start, win, () => true));
}
