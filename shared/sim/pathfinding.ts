import TinyQueue from 'tinyqueue';
import { HERO_RADIUS, TOUCH_GAP } from '../logic/rules';
import { cellOf, contains, type Point, type Rect } from '../math/geometry';
import { clamp } from '../math/numbers';
import { centreOf, firstCellAlong, inSameCell } from './cells';
import type { Blocked } from './outline';
import { distance, lengthOf, toward } from './vectors';

/** Where a walker may go. */
export interface WalkArea {
  readonly area: Rect;
  readonly blocked: Blocked;
  /** Cells to keep off unless there is no other way. */
  readonly avoided: Blocked;
  /** Whether a cell cannot be entered by a step from the one beside it. */
  readonly barred: (x: number, y: number, stepX: number, stepY: number) => boolean;
}

interface Node extends Point {
  readonly cost: number;
  readonly estimate: number;
  readonly parent?: Node;
}

const CLEARANCE = HERO_RADIUS + TOUCH_GAP;
const AVOIDED_COST = 1000;

/** A*. It ends at the goal, or else at the cell nearest to it that can be reached. */
function search({ area, blocked, avoided, barred }: WalkArea, start: Point, goal: Point): Node {
  const done = new Uint8Array(area.width * area.height);
  const slot = (x: number, y: number): number => (y - area.y) * area.width + x - area.x;
  const open = (x: number, y: number): boolean => contains(area, x, y) && !blocked(x, y);
  const plain = (x: number, y: number): boolean => open(x, y) && !avoided(x, y);
  const canStep = (x: number, y: number, dx: number, dy: number): boolean => {
    if (dx === 0 || dy === 0) return !barred(x, y, dx, dy);
    const across = plain(x, y - dy) && !barred(x, y - dy, dx, 0) && !barred(x, y, 0, dy);
    return across && plain(x - dx, y) && !barred(x - dx, y, 0, dy) && !barred(x, y, dx, 0);
  };
  let best: Node = { ...start, cost: 0, estimate: 0 };
  const queue = new TinyQueue([best], (a, b) => a.estimate - b.estimate);
  for (let node = queue.pop(); node; node = queue.pop()) {
    if (done[slot(node.x, node.y)]) continue;
    done[slot(node.x, node.y)] = 1;
    if (node.x === goal.x && node.y === goal.y) return node;
    if (node.cost < AVOIDED_COST && distance(node, goal) < distance(best, goal)) best = node;
    for (let y = node.y - 1; y <= node.y + 1; y++) {
      for (let x = node.x - 1; x <= node.x + 1; x++) {
        if (!open(x, y) || done[slot(x, y)]) continue;
        if (!canStep(x, y, x - node.x, y - node.y)) continue;
        const step = lengthOf(x - node.x, y - node.y) + (avoided(x, y) ? AVOIDED_COST : 0);
        const cost = node.cost + step;
        queue.push({ x, y, cost, estimate: cost + distance({ x, y }, goal), parent: node });
      }
    }
  }
  return best;
}

/** Whether the hero, with his width, can walk a straight line. */
function isStraight(walkArea: WalkArea, from: Point, to: Point): boolean {
  const inTheWay = (x: number, y: number, stepX: number, stepY: number): boolean =>
    walkArea.barred(x, y, stepX, stepY) ||
    !contains(walkArea.area, x, y) ||
    walkArea.blocked(x, y) ||
    (walkArea.avoided(x, y) && !inSameCell({ x, y }, to) && !inSameCell({ x, y }, from));
  const along = toward(from, to, HERO_RADIUS);
  return [0, 1, -1].every((side) => {
    const shift = ({ x, y }: Point): Point => ({ x: x - side * along.y, y: y + side * along.x });
    return !firstCellAlong(shift(from), shift(to), inTheWay);
  });
}

/** The nearest position in a target's cell where the hero has room to stand. */
function withRoom({ blocked }: WalkArea, target: Point): Point {
  const { x, y } = cellOf(target);
  const [dx, dy] = [target.x < x + 0.5 ? -1 : 1, target.y < y + 0.5 ? -1 : 1];
  const corner = blocked(x + dx, y + dy);
  const inset = (value: number, cell: number, tight: boolean): number =>
    tight ? clamp(value, cell + CLEARANCE, cell + 1 - CLEARANCE) : value;
  return {
    x: inset(target.x, x, blocked(x + dx, y) || (corner && !blocked(x, y + dy))),
    y: inset(target.y, y, blocked(x, y + dy) || (corner && !blocked(x + dx, y))),
  };
}

/** The corners of a walk to a target, or to as near as it is possible to get. */
export function findPath(walkArea: WalkArea, from: Point, target: Point): Point[] {
  const end = search(walkArea, cellOf(from), cellOf(target));
  const steps = [withRoom(walkArea, inSameCell(end, target) ? target : centreOf(end))];
  if (isStraight(walkArea, from, steps[0]!)) return steps;
  for (let node: Node | undefined = end; node; node = node.parent) steps.unshift(centreOf(node));
  const corners: Point[] = [];
  for (let next = 0; next < steps.length; next++) {
    const here = corners.at(-1) ?? from;
    while (next + 1 < steps.length && isStraight(walkArea, here, steps[next + 1]!)) next++;
    corners.push(steps[next]!);
  }
  return corners;
}
