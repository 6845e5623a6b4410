import type { Outline } from '../../formats/tiled/model';
import { tidy, turned } from '../../formats/tiled/points';
import type { Node } from '../../importing/node';
import { cellOf, type Point, type Rect, type Size } from '../../math/geometry';
import { CHUNK_SIZE } from '../../world/chunk';

// The shapes of objects, and the cells that they claim.

const ELLIPSE_POINTS = 32;
/** Area over perimeter. Below this a polygon could slip between cells' centres; one cell has 0.25. */
const THIN = 0.24;

export function mapOutline({ points, isOpen }: Outline, move: (point: Point) => Point): Outline {
  return { points: points.map(move), isOpen };
}

export function rectOutline({ x, y, width, height }: Rect): Outline {
  const [right, bottom] = [x + width, y + height];
  return {
    points: [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ],
  };
}

/** Before it is turned and placed. A rectangle grows to a cell each way, so that a thin wall holds. */
function ownOutline(node: Node, cell: Size): Outline | undefined {
  const isOpen = node.has('polyline');
  if (isOpen || node.has('polygon')) {
    const points = node
      .list(isOpen ? 'polyline' : 'polygon')
      .map((point) => ({ x: point.number('x'), y: point.number('y') }));
    return points.length > 0 ? { points, isOpen } : undefined;
  }
  const [across, down] = [node.number('width', 0), node.number('height', 0)];
  if ((across <= 0 && down <= 0) || node.has('text')) return undefined;
  const [width, height] = [Math.max(across, cell.width), Math.max(down, cell.height)];
  if (!node.flag('ellipse'))
    return rectOutline({ x: (across - width) / 2, y: (down - height) / 2, width, height });
  const points = Array.from({ length: ELLIPSE_POINTS }, (_, n) => {
    const { x, y } = turned({ x: 0.5, y: 0 }, (n * 360) / ELLIPSE_POINTS);
    return { x: across / 2 + x * across, y: down / 2 + y * down };
  });
  return { points };
}

/** In the pixels that an object's position counts in. Undefined for a point or text. */
export function outlineOf(node: Node, cell: Size): Outline | undefined {
  const outline = ownOutline(node, cell);
  const [left, top, rotation] = ['x', 'y', 'rotation'].map((key) => node.number(key, 0));
  return (
    outline &&
    mapOutline(outline, (point) => {
      const { x, y } = turned(point, rotation!);
      return { x: x + left!, y: y + top! };
    })
  );
}

function edgesOf({ points, isOpen }: Outline): [Point, Point][] {
  return points.map((point, i) => [point, points[i + 1] ?? (isOpen ? point : points[0]!)]);
}

function lengthOf(edges: readonly [Point, Point][]): number {
  return edges.reduce((sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y), 0);
}

function extentOf(points: readonly Point[], axis: 'x' | 'y'): [least: number, most: number] {
  const values = points.map((point) => point[axis]);
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** About how many cells `forEachClaimed` reaches. A line takes whole chunks for a few of them. */
export function costOf(outline: Outline): number {
  const { points, isOpen } = outline;
  const [[left, right], [top, bottom]] = [extentOf(points, 'x'), extentOf(points, 'y')];
  return (
    CHUNK_SIZE * lengthOf(edgesOf(outline)) +
    (isOpen ? 1 : (right - left + points.length) * (bottom - top + 1))
  );
}

/** No two of its cells meet only at a corner, so nothing slips through. */
function trace([from, to]: [Point, Point], visit: (x: number, y: number) => void): void {
  const steps = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y)) || 1;
  let last: Point | undefined;
  for (let step = 0; step < steps; step++) {
    const share = (step + 0.5) / steps;
    const cell = cellOf({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    if (last) visit(last.x, cell.y);
    visit(cell.x, cell.y);
    last = cell;
  }
}

/** Visits the cells whose centres a polygon holds, or those along a line or a thin polygon. In tiles. */
export function forEachClaimed(outline: Outline, visit: (x: number, y: number) => void): void {
  const edges = edgesOf(outline);
  const [top, bottom] = extentOf(outline.points, 'y');
  let count = 0;
  for (let y = Math.ceil(top - 0.5); y + 0.5 < bottom && !outline.isOpen; y++) {
    const middle = y + 0.5;
    const crossings = edges
      .filter(([a, b]) => a.y <= middle !== b.y <= middle)
      .map(([a, b]) => tidy(a.x + ((middle - a.y) / (b.y - a.y)) * (b.x - a.x)))
      .sort((a, b) => a - b);
    for (let i = 0; i < crossings.length; i += 2)
      for (let x = Math.ceil(crossings[i]! - 0.5); x + 0.5 < crossings[i + 1]!; x++, count++)
        visit(x, y);
  }
  const [{ x, y }] = edges[0]!;
  const area =
    Math.abs(
      edges.reduce((sum, [a, b]) => sum + (a.x - x) * (b.y - y) - (b.x - x) * (a.y - y), 0),
    ) / 2;
  const isThin = area / lengthOf(edges) < THIN;
  if (outline.isOpen || (isThin && lengthOf(edges) > 4))
    edges.forEach((edge) => trace(edge, visit));
  else if (count === 0) {
    const [left, right] = extentOf(outline.points, 'x');
    visit(Math.floor((left + right) / 2), Math.floor((top + bottom) / 2));
  }
}
