import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Passage, Prize, Progression } from '@shared/check/progression';
import { unionOf, type Point, type Rect, type Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';

/** In CSS pixels, as the style sheet has them. */
const [LETTER, HEADER, ROW, TAG] = [6.4, 26, 18, 18];
const MARGIN = 14;

export interface GraphLayout extends Size {
  readonly rooms: readonly Rect[];
  readonly passages: readonly { readonly path: string; readonly middle: Point }[];
  /** The boxes of all that is drawn: rooms, tags, and the corners of lines. */
  readonly boxes: readonly Rect[];
}

export function prizeText({ label, count }: Prize): string {
  return count > 1 ? `${label} ×${count}` : label;
}

export function passageText({ lock, via }: Passage): string {
  return lock || (via ?? '');
}

/** Straight from each end, and round each corner. */
function curveThrough(points: readonly Point[]): string {
  const [first, ...rest] = points;
  const bends = rest.slice(0, -1).map(({ x, y }, index) => {
    const next = rest[index + 1]!;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const [second, last] = [rest[0]!, rest.at(-1)!];
  const lead = `L${(first!.x + second.x) / 2} ${(first!.y + second.y) / 2}`;
  return `M${first!.x} ${first!.y}${lead}${bends.join('')}L${last.x} ${last.y}`;
}

function boxRound({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rect>): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** From left to right: each passage runs from the room that opens earlier. */
export function layOut({ rooms, passages }: Progression, titles: readonly string[]): GraphLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({
    rankdir: 'LR',
    nodesep: 12,
    edgesep: 8,
    ranksep: 36,
    marginx: MARGIN,
    marginy: 10,
  });
  rooms.forEach(({ prizes, isStart }, index) => {
    const letters = Math.max(
      titles[index]!.length + 1,
      ...prizes.map((each) => prizeText(each).length),
    );
    const rows = prizes.length + Number(isStart);
    const [width, height] = [
      clamp(38 + letters * LETTER, 80, 220),
      HEADER + rows * ROW + (rows && 4),
    ];
    graph.setNode(String(index), { width, height });
  });
  const edges = passages.map((passage, index) => {
    const { from, to } = passage;
    const edge = {
      v: String(Math.min(from, to)),
      w: String(Math.max(from, to)),
      name: String(index),
    };
    const { length } = passageText(passage);
    const size = length > 0 && { width: Math.min(180, 26 + length * LETTER), height: TAG };
    graph.setEdge(edge, { ...size, labelpos: 'c' });
    return edge;
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const cards = rooms.map((_, index) => boxRound(graph.node(String(index))));
  return {
    width,
    height,
    rooms: cards,
    boxes: [
      ...cards,
      ...edges
        .map((edge) => graph.edge(edge))
        .flatMap((edge) => [...(edge.width ? [edge] : []), ...(edge.points ?? [])].map(boxRound)),
    ],
    passages: passages.map(({ from, to }, index) => {
      const { points = [], x = 0, y = 0 } = graph.edge(edges[index]!);
      return { path: curveThrough(from < to ? points : points.toReversed()), middle: { x, y } };
    }),
  };
}

/** Breaks a long graph into bands, as text is broken into lines. No room or tag is cut. */
export function bandsOf({ width, boxes, rooms }: GraphLayout, most: number): Rect[] {
  const cuts = rooms
    .map(({ x }) => x - MARGIN)
    .filter((cut) => !boxes.some((box) => box.x < cut && cut < box.x + box.width))
    .sort((a, b) => a - b);
  const bands: Rect[] = [];
  for (let left = 0; left < width;) {
    const ahead = [...cuts.filter((cut) => cut > left + MARGIN), width];
    const right = ahead.findLast((cut) => cut <= left + most) ?? ahead[0]!;
    const { y, height } = unionOf(boxes.filter(({ x }) => x >= left && x <= right))!;
    bands.push({ x: left, y: y - MARGIN, width: right - left, height: height + 2 * MARGIN });
    left = right;
  }
  return bands;
}
