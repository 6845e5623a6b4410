import TinyQueue from 'tinyqueue';
import { getOrCreate } from '../collections';
import type { Place } from '../math/geometry';
import { cellIndex, CHUNK_CELLS, chunkKeyAt } from '../world/chunk';
import { NOWHERE } from './regions';
import { onceEvery, type Steps } from './steps';
import { placeKey } from './survey';
import { DIRECTIONS, type WalkMap } from './walkMap';

/** In cells of detour. A crate can be pushed, but jams in a bend, so a way round it is better. */
const CRATE_COST = 200;
/** Trades up to 5% of length for speed: an exact search would try every way across a huge floor. */
const DISTANCE_WEIGHT = 1.05;
const START = 255;

interface Move extends Place {
  readonly cost: number;
  /** The cost so far plus a guess at what is left. */
  readonly estimate: number;
  /** An index into `DIRECTIONS`, plus one. */
  readonly heading: number;
  readonly turned: number;
}

/** Among equally short ways, it keeps going and goes straight, which also keeps open floors cheap. */
function byEstimate(a: Move, b: Move): number {
  return a.estimate - b.estimate || b.cost - a.cost || a.turned - b.turned;
}

/** For each cell that has been come to, the heading by which it was. */
class Trail {
  private readonly floors = new Map<number, Map<number, Uint8Array>>();

  get({ x, y, z }: Place): number {
    return this.floors.get(z)?.get(chunkKeyAt(x, y))?.[cellIndex(x, y)] ?? 0;
  }

  set({ x, y, z }: Place, heading: number): void {
    const chunks = getOrCreate(this.floors, z, () => new Map<number, Uint8Array>());
    const cells = getOrCreate(chunks, chunkKeyAt(x, y), () => new Uint8Array(CHUNK_CELLS));
    cells[cellIndex(x, y)] = heading;
  }
}

function retrace(map: WalkMap, trail: Trail, goal: Place): Place[] {
  const cells: Place[] = [];
  let at = goal;
  for (let heading = trail.get(at); heading !== START; heading = trail.get(at)) {
    cells.push({ x: at.x, y: at.y, z: at.z });
    const entered = map.gate(map.nodeAt(at))?.partner;
    if (entered) cells.push({ x: at.x, y: at.y, z: entered.z });
    const step = DIRECTIONS[heading - 1]!;
    at = { x: at.x - step.x, y: at.y - step.y, z: (entered ?? at).z };
  }
  return cells.reverse();
}

export interface Walker {
  readonly keys: ReadonlySet<string>;
  /** The cells that hold a crate, by `placeKey`. */
  readonly crates: ReadonlySet<string>;
}

/**
 * A short walk between two cells, without the first; the goal must be in reach. A stair that is taken
 * shows as its two ends in a row. Stairs keep x and y, so the distance in plan guides the search (A*).
 */
export function* findWalk(map: WalkMap, from: Place, goal: Place, walker: Walker): Steps<Place[]> {
  const trail = new Trail();
  const first = {
    x: from.x,
    y: from.y,
    z: from.z,
    cost: 0,
    estimate: 0,
    heading: START,
    turned: 0,
  };
  const queue = new TinyQueue<Move>([first], byEstimate);

  function tryStep(at: Move, heading: number): void {
    const step = DIRECTIONS[heading - 1]!;
    const x = at.x + step.x;
    const y = at.y + step.y;
    const node = map.nodeAt({ x, y, z: at.z });
    if (node === NOWHERE || !map.locks(node).every((color) => walker.keys.has(color))) return;
    const next = { x, y, z: map.gate(node)?.partner?.z ?? at.z };
    if (trail.get(next)) return;
    const pushes = walker.crates.size > 0 && walker.crates.has(placeKey(next));
    const cost = at.cost + (pushes ? CRATE_COST : 1);
    const estimate = cost + DISTANCE_WEIGHT * (Math.abs(goal.x - x) + Math.abs(goal.y - y));
    queue.push({
      x,
      y,
      z: next.z,
      cost,
      estimate,
      heading,
      turned: Number(heading !== at.heading),
    });
  }

  const due = onceEvery(512);
  for (let at = queue.pop(); at; at = queue.pop()) {
    if (trail.get(at)) continue;
    trail.set(at, at.heading);
    if (at.x === goal.x && at.y === goal.y && at.z === goal.z) return retrace(map, trail, goal);
    for (let heading = 1; heading <= DIRECTIONS.length; heading++) tryStep(at, heading);
    if (due()) yield;
  }
  throw new Error(`No way leads to cell ${placeKey(goal)}, which was found to be in reach.`);
}
