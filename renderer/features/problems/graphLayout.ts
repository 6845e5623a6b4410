import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Passage, Prize, Progression } from '@shared/check/progression';
import type { Point, Rect, Size } from '@shared/math/geometry';
import { clamp } from '@shared/math/numbers';

/** In CSS pixels, as the style sheet has them. */
const [LETTER, HEADER, ROW, TAG] = [6.4, 26, 18, 18];

export interface GraphLayout extends Size {
  readonly rooms: readonly Rect[];
  readonly passages: readonly { readonly path: string; readonly middle: Point }[];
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

/** From left to right: each passage runs from the room that opens earlier. */
export function layOut({ rooms, passages }: Progression, titles: readonly string[]): GraphLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 12, edgesep: 8, ranksep: 36, marginx: 12, marginy: 10 });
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
  return {
    width,
    height,
    rooms: rooms.map((_, index) => {
      const { x = 0, y = 0, width, height } = graph.node(String(index));
      return { x: x - width / 2, y: y - height / 2, width, height };
    }),
    passages: passages.map(({ from, to }, index) => {
      const { points = [], x = 0, y = 0 } = graph.edge(edges[index]!);
      return { path: curveThrough(from < to ? points : points.toReversed()), middle: { x, y } };
    }),
  };
}
