import TinyQueue from 'tinyqueue';
import { getOrCreate } from '../collections';
import type { Place, Point } from '../math/geometry';
import { cellIndex, CHUNK_CELLS, chunkKeyAt } from '../world/chunk';
import { holds, type Holdings } from '../world/condition';
import { onceEvery, type Steps } from './steps';
import { placeKey } from './survey';
import { DIRECTIONS, type WalkMap } from './walkMap';

/** In cells of detour. A crate can be pushed, but jams in a bend, so a way round it is better. */
const CRATE_COST = 200;
const HARM_COST = 50;
/** Trades up to 5% of length for speed: an exact search would try every way across a huge floor. */
const DISTANCE_WEIGHT = 1.05;

interface Move extends Place {
  readonly cost: number;
  /** The cost so far plus a guess at what is left. */
  readonly estimate: number;
  readonly turned: number;
  readonly way?: Point;
  readonly before?: Move;
}

/** Among equally short ways, it keeps going and goes straight, which also keeps open floors cheap. */
function byEstimate(a: Move, b: Move): number {
  return a.estimate - b.estimate || b.cost - a.cost || a.turned - b.turned;
}

class CellSet {
  private readonly floors = new Map<number, Map<number, Uint8Array>>();

  has({ x, y, z }: Place): boolean {
    return this.floors.get(z)?.get(chunkKeyAt(x, y))?.[cellIndex(x, y)] === 1;
  }

  add({ x, y, z }: Place): void {
    const chunks = getOrCreate(this.floors, z, () => new Map<number, Uint8Array>());
    getOrCreate(chunks, chunkKeyAt(x, y), () => new Uint8Array(CHUNK_CELLS))[cellIndex(x, y)] = 1;
  }
}

function retrace(goal: Move): Place[] {
  const cells: Place[] = [];
  for (let at = goal; at.before; at = at.before) {
    const { x, y, z, before } = at;
    cells.push({ x, y, z });
    if (before.z !== z) cells.push({ x, y, z: before.z });
  }
  return cells.reverse();
}

/**
 * A short walk between two cells, without the first; the goal must be in reach. It leads through none
 * of the `shunned` nodes. A stair or a pit that is taken shows as its two ends in a row. They keep x and
 * y, so the distance in plan guides the search (A*).
 */
export function* findWalk(
  map: WalkMap,
  from: Place,
  goal: Place,
  held: Holdings,
  shunned: ReadonlySet<number>,
): Steps<Place[]> {
  const done = new CellSet();
  const crates = new Set(map.survey.crates.map(placeKey));
  const first = { x: from.x, y: from.y, z: from.z, cost: 0, estimate: 0, turned: 0 };
  const queue = new TinyQueue<Move>([first], byEstimate);

  function tryStep(before: Move, way: Point): void {
    const step = map.step(before, way);
    if (!step || done.has(step.landing) || !holds(step.needs, held)) return;
    const { x, y, z } = step.landing;
    const pushes = crates.size > 0 && crates.has(placeKey(step.landing));
    const cost =
      before.cost + (pushes ? CRATE_COST : map.rowAt(step.landing).hurts ? HARM_COST : 1);
    const estimate = cost + DISTANCE_WEIGHT * (Math.abs(goal.x - x) + Math.abs(goal.y - y));
    queue.push({ x, y, z, cost, estimate, turned: Number(way !== before.way), way, before });
  }

  const due = onceEvery(256);
  for (let at = queue.pop(); at; at = queue.pop()) {
    if (done.has(at)) continue;
    done.add(at);
    if (at.x === goal.x && at.y === goal.y && at.z === goal.z) return retrace(at);
    if (!shunned.has(map.nodeAt(at))) for (const way of DIRECTIONS) tryStep(at, way);
    if (due()) yield;
  }
  throw new Error(`No way leads to cell ${placeKey(goal)}, which was found to be in reach.`);
}
