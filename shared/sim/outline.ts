import { contains, type Point, type Rect } from '../math/geometry';

/** A line between open and blocked cells, with the blocked ones on its left as the screen shows it. */
export interface Outline {
  /** Corners alone, in tiles. A loop does not repeat its first point. */
  readonly points: readonly Point[];
  /** Where the line goes on outside the traced area, at each end. A loop has neither. */
  readonly before?: Point;
  readonly after?: Point;
}

export type Blocked = (x: number, y: number) => boolean;

/** One side of an open cell: 0 is the top, walked east, and the others follow clockwise. */
interface Edge extends Point {
  readonly side: number;
}

const ALONG_X = [1, 0, -1, 0];
const ALONG_Y = [0, 1, 0, -1];

function cornerOf({ x, y, side }: Edge, turns = 0): Point {
  const corner = (side + turns) & 3;
  return { x: x + (corner === 1 || corner === 2 ? 1 : 0), y: y + (corner >> 1) };
}

function blockedBeyond(blocked: Blocked, x: number, y: number, side: number): boolean {
  return blocked(x + ALONG_Y[side]!, y - ALONG_X[side]!);
}

/** The next edge, or with `way` -1 the one before. Cells that meet at a corner alone stay apart. */
function neighbour(blocked: Blocked, edge: Edge, way: 1 | -1): Edge {
  const { side } = edge;
  const x = edge.x + way * ALONG_X[side]!;
  const y = edge.y + way * ALONG_Y[side]!;
  if (blocked(x, y)) return { x: edge.x, y: edge.y, side: (side + way) & 3 };
  if (blockedBeyond(blocked, x, y, side)) return { x, y, side };
  return { x: x + ALONG_Y[side]!, y: y - ALONG_X[side]!, side: (side - way) & 3 };
}

function edgesIn(blocked: Blocked, area: Rect): Edge[] {
  const edges: Edge[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (blocked(x, y)) continue;
      for (let side = 0; side < 4; side++) {
        if (blockedBeyond(blocked, x, y, side)) edges.push({ x, y, side });
      }
    }
  }
  return edges;
}

/**
 * Merges the blocked sides of an area's open cells into lines. It reads one cell beyond the area, and
 * the lines of areas that lie side by side join end to end.
 */
export function traceOutlines(blocked: Blocked, area: Rect): Outline[] {
  const traced = new Uint8Array(area.width * area.height * 4);
  const slot = ({ x, y, side }: Edge): number =>
    ((y - area.y) * area.width + x - area.x) * 4 + side;
  const inside = (edge: Edge): boolean => contains(area, edge.x, edge.y);

  const follow = (first: Edge): Outline => {
    const points = [cornerOf(first)];
    for (let edge = first; ;) {
      traced[slot(edge)] = 1;
      const next = neighbour(blocked, edge, 1);
      if (!inside(next)) {
        const before = cornerOf(neighbour(blocked, first, -1));
        return { points: [...points, cornerOf(next)], before, after: cornerOf(next, 1) };
      }
      if (traced[slot(next)]) return { points: next.side === edge.side ? points.slice(1) : points };
      if (next.side !== edge.side) points.push(cornerOf(next));
      edge = next;
    }
  };

  const edges = edgesIn(blocked, area);
  const outlines = edges.filter((edge) => !inside(neighbour(blocked, edge, -1))).map(follow);
  for (const edge of edges) if (!traced[slot(edge)]) outlines.push(follow(edge));
  return outlines;
}
