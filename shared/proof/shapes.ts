import { compareText, getOrCreate } from '../collections';
import { isInert, type Footprints } from './footprints';
import type { Edge } from './graph';
import { Fate } from './ledger';

/** Pockets with the same `text` are the same but for their names: their `nodes` then match one to one. */
export interface Shape {
  readonly text: string;
  readonly nodes: readonly number[];
}

/** Of the edges of a pocket, seen from the first. `things` are the slots that are its own. */
export function shapeOf(
  first: Edge,
  edges: readonly Edge[],
  core: Uint8Array,
  things: ReadonlySet<number>,
  prints: Footprints,
): Shape | undefined {
  if (
    edges.some(
      ({ link: { deed } }) =>
        deed.unless ?? deed.blocks.length + deed.writes.length + deed.plates.length > 0,
    )
  )
    return undefined;

  const nodes = new Map<number, number>();
  const nodeName = (node: number): number =>
    core[node] ? 0 : getOrCreate(nodes, node, () => nodes.size + 1);
  const names = new Map<number, number>();
  const textOf = ({ link }: Edge, thingName: (slot: number) => number): string => {
    const { verb, needs, barriers, fires } = link.deed;
    if (prints.of(link).fate === Fate.Always && isInert(prints.of(link))) return '';
    const parts = [barriers, fires].map((list) =>
      list.map(({ slot, needs, does, bars }) => [
        things.has(slot) ? `#${thingName(slot)}` : slot,
        needs,
        does,
        bars,
      ]),
    );
    return JSON.stringify([verb, needs, parts]);
  };
  const inOrder = (list: readonly Edge[]): Edge[] =>
    list.toSorted((a, b) =>
      compareText(
        textOf(a, () => 0),
        textOf(b, () => 0),
      ),
    );
  const queue = new Set([first, ...inOrder(edges.filter(({ from }) => core[from]))]);
  const lines = new Set<string>();
  for (const edge of queue) {
    lines.add(
      `${nodeName(edge.from)} ${nodeName(edge.to)} ${textOf(edge, (slot) => getOrCreate(names, slot, () => names.size))}`,
    );
    for (const next of core[edge.to] ? [] : inOrder(edges.filter(({ from }) => from === edge.to)))
      queue.add(next);
  }
  return {
    text: [...lines]
      .slice(0, 1)
      .concat([...lines].sort())
      .join('\n'),
    nodes: [...nodes.keys()],
  };
}
